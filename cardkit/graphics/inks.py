"""Printing colours: mixing them, and keeping text readable on them."""

import re
from functools import lru_cache
from typing import NamedTuple

_READABLE = 4.5  # WCAG's least contrast for body text
_HEX = re.compile(r"#([0-9a-fA-F]{3}){1,2}")


class Ink(NamedTuple):
    red: float
    green: float
    blue: float

    def mixed(self, other: "Ink", share: float) -> "Ink":
        return Ink(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    @property
    def luminance(self) -> float:
        red, green, blue = (
            each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in self
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


WHITE = Ink(1, 1, 1)
BLACK = Ink(0, 0, 0)

_NEAR_BLACK = Ink(0.09, 0.11, 0.22)


@lru_cache(maxsize=1024)
def parse_ink(text: str) -> Ink | None:
    if not _HEX.fullmatch(text):
        return None
    digits = text[1:] if len(text) == 7 else "".join(digit * 2 for digit in text[1:])
    return Ink(*(int(digits[start : start + 2], 16) / 255 for start in (0, 2, 4)))


def tint(ink: Ink, share: float) -> Ink:
    return ink.mixed(WHITE, share)


def shade(ink: Ink, share: float) -> Ink:
    """Darker and fuller: merely adding black would turn pale inks grey."""
    brightest = max(ink) or 1
    return Ink(*(brightest * (1 - share) * (each / brightest) ** (1 + 1.6 * share) for each in ink))


def contrast(one: Ink, other: Ink) -> float:
    darker, lighter = sorted((one.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=1024)
def contrasting(background: Ink) -> Ink:
    """An ink for text on `background`. Black always serves when white does not."""
    return next((ink for ink in (WHITE, _NEAR_BLACK) if contrast(ink, background) >= _READABLE), BLACK)


@lru_cache(maxsize=1024)
def readable(ink: Ink) -> Ink:
    """`ink`, darkened until it can be read on white, on cream and on its own palest tints."""
    shades = (shade(ink, step / 20) for step in range(21))
    return next(each for each in shades if contrast(each, WHITE) >= _READABLE * 1.3)


def outline_ink(fill: Ink) -> Ink:
    """What stands for `fill` in a low-ink print: its own hue where that shows on white."""
    return fill if contrast(fill, WHITE) >= 2 else shade(fill, 0.22 if contrast(fill, WHITE) >= 1.3 else 0.6)
