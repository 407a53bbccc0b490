"""Reads an SVG's numbers and lengths, and the size that it gives itself. Lengths are in CSS pixels."""

import math
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardkit.files.units import MILLIMETRES

PIXELS_AN_INCH = 96
MILLIMETRES_A_PIXEL = MILLIMETRES["in"] / PIXELS_AN_INCH

_NUMBER = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*([a-zA-Z]*|%)\s*")
_PIXELS_BY_UNIT = {unit: length / MILLIMETRES_A_PIXEL for unit, length in MILLIMETRES.items()} | {
    "": 1,
    "px": 1,
    "pc": 16,
    "em": 16,
    "rem": 16,
    "ex": 8,
}


class SvgSize(NamedTuple):
    """A width and a height."""

    width: float
    height: float


class ViewBox(NamedTuple):
    """The part of a drawing's coordinates that is shown."""

    x: float
    y: float
    width: float
    height: float


def numbers_in(text: str) -> list[float]:
    """Returns the numbers in a list such as "0 0 24,24"."""
    return [number for number in map(float, re.findall(_NUMBER, text)) if math.isfinite(number)]


def length_of(text: str | None, whole: float = 0, otherwise: float = 0) -> float:
    """Returns a length such as "40mm", or `otherwise` if it is none. A percentage is of `whole`."""
    found = _LENGTH.fullmatch(text or "")
    if found is None:
        return otherwise
    number, unit = float(found[1]), found[2].lower()
    if unit == "%":
        return number * whole / 100
    if unit not in _PIXELS_BY_UNIT or not math.isfinite(number):
        return otherwise
    return number * _PIXELS_BY_UNIT[unit]


def view_box_of(element: Element) -> ViewBox | None:
    """Returns an element's viewBox, if it has a valid one."""
    numbers = numbers_in(element.get("viewBox", ""))
    if len(numbers) != len(ViewBox._fields):
        return None
    view = ViewBox(*numbers)
    if view.width <= 0 or view.height <= 0:
        return None
    return view


def stated_size(root: Element) -> SvgSize | None:
    """Returns an SVG's size by its width, height and viewBox, or None if those do not settle it."""
    width = length_of(root.get("width"))
    height = length_of(root.get("height"))
    if width > 0 and height > 0:
        return SvgSize(width, height)
    view = view_box_of(root)
    if view is None:
        return None
    if width > 0:
        return SvgSize(width, width * view.height / view.width)
    if height > 0:
        return SvgSize(height * view.width / view.height, height)
    return SvgSize(view.width, view.height)
