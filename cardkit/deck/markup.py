r"""Parses the inline markup of every text: **bold**, *italic*, {path|filter}, {icon:name} and \-."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardkit.diagnostics import PendingDiagnostic, quoted

SOFT_HYPHEN = "\xad"

_TOKEN = re.compile(r"\\[\\*{}-]|\*+|\{[^{}\n]*\}|[{}]")
_PATH = re.compile(r"[^\s.:]+(\.[^\s.:]+)*")


class Span(NamedTuple):
    """A stretch of text in one style, or an icon's name. `unit` marks the sign beside an amount."""

    text: str
    bold: bool = False
    italic: bool = False
    unit: bool = False
    icon: bool = False
    pending: PendingDiagnostic | None = None


@dataclass(frozen=True)
class Filter:
    name: str
    argument: str


@dataclass(frozen=True)
class Placeholder:
    path: tuple[str, ...]
    filters: tuple[Filter, ...]
    bold: bool = False
    italic: bool = False


class MarkupError(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


@lru_cache(maxsize=4096)
def parse_markup(source: str) -> tuple[Span | Placeholder, ...]:
    pieces: list[Span | Placeholder] = []
    bold = italic = False
    position = 0
    for token in _TOKEN.finditer(source):
        if token.start() > position:
            pieces.append(Span(source[position : token.start()], bold, italic))
        position = token.end()
        text = token[0]
        if text[0] == "\\":
            pieces.append(Span(SOFT_HYPHEN if text[1] == "-" else text[1], bold, italic))
        elif text[0] != "*":
            pieces.append(_braces(text, bold, italic))
        elif _is_emphasis(source, token, closes=bold if len(text) >= 2 else italic):
            bold ^= len(text) >= 2
            italic ^= len(text) % 2 == 1
        else:
            pieces.append(Span(text, bold, italic))
    if position < len(source):
        pieces.append(Span(source[position:], bold, italic))
    if bold or italic:
        mark = "**" if bold else "*"
        raise MarkupError(f"a {mark} is never closed", f"close it with {mark}; to print a star, write \\*")
    return tuple(pieces)


def parse_filters(parts: list[str]) -> tuple[Filter, ...]:
    split = (part.strip().partition(" ") for part in parts)
    return tuple(Filter(name, argument.strip()) for name, _, argument in split)


def parse_path(text: str) -> tuple[str, ...]:
    if not _PATH.fullmatch(text):
        hint = "a field is named like effect.amount; to print braces, write \\{ and \\}"
        raise MarkupError(f"{quoted(text)} is not the name of a field", hint)
    return tuple(text.split("."))


def escape(text: str) -> str:
    """Markup that prints exactly `text`."""
    return text if as_literal(text) == text else re.sub(r"[\\*{}]", r"\\\g<0>", text)


def as_literal(source: str) -> str | None:
    """What the markup prints, if that is plain text alone."""
    tokens = _TOKEN.findall(source)
    if not tokens:
        return source
    try:
        pieces = parse_markup(source)
    except MarkupError:
        return None
    texts = [piece.text for piece in pieces if isinstance(piece, Span) and piece == Span(piece.text)]
    return "".join(texts) if len(texts) == len(pieces) and "\\-" not in tokens else None


def _is_emphasis(source: str, stars: re.Match[str], closes: bool) -> bool:
    """Stars must touch the words that they mark. Between digits they are multiplication signs."""
    before = source[stars.start() - 1] if stars.start() else " "
    after = source[stars.end() : stars.end() + 1] or " "
    touches = not before.isspace() if closes else not after.isspace() and not before.isdigit()
    return len(stars[0]) <= 3 and touches


def _braces(text: str, bold: bool, italic: bool) -> Span | Placeholder:
    if len(text) == 1:
        raise MarkupError(f"a {text} has no partner", f"pair it; to print it, write \\{text}")
    inside = text[1:-1].strip()
    if inside.startswith("icon:"):
        return Span(inside.removeprefix("icon:").strip(), icon=True)
    path, *filters = inside.split("|")
    return Placeholder(parse_path(path.strip()), parse_filters(filters), bold, italic)
