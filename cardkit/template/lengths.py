"""A template's lengths and boxes, which are measured against the box that encloses them."""

import re
from typing import NamedTuple

from cardkit.files.units import MILLIMETRES
from cardkit.graphics.geometry import Box

_NUMBER = r"\d+\.?\d*|\.\d+"
_PERCENTAGE = rf"(?P<percent>{_NUMBER}) *%"
_AMOUNT = rf"(?P<sign>[+-])? *(?P<amount>{_NUMBER}) *(?P<unit>mm|cm|in|pt)?"
_LENGTH = re.compile(f"(?:{_PERCENTAGE})? *(?:{_AMOUNT})?")
_LONGEST_TEXT = 29  # letters; more digits than that could overflow a number


class Length(NamedTuple):
    """A share of the enclosing box's side, plus some millimetres: "50% - 4" is Length(0.5, -4)."""

    share: float
    millimetres: float

    def of(self, side: float) -> float:
        """Returns the length in millimetres, for an enclosing side of that length."""
        return self.share * side + self.millimetres


class Extent(NamedTuple):
    """Where a box lies along one side of the enclosing box."""

    start: Length
    length: Length

    @property
    def reaches_far_side(self) -> bool:
        """Whether `length` counts back from the far side, and so says where the box ends."""
        return self.length.share == 1 and self.length.millimetres <= 0

    def of(self, origin: float, side: float) -> tuple[float, float]:
        """Returns the box's start and length, along an enclosing side that starts at `origin`."""
        start = self.start.of(side)
        length = self.length.of(side)
        if self.reaches_far_side:
            length -= start
        return origin + start, length


class RelativeBox(NamedTuple):
    """A layer's `box`, as it is written."""

    across: Extent
    down: Extent
    is_from_the_right: bool = False

    def within(self, parent: Box) -> Box:
        """Returns the box in millimetres, inside an enclosing one."""
        x, width = self.across.of(parent.x, parent.width)
        y, height = self.down.of(parent.y, parent.height)
        if self.is_from_the_right:
            return Box(x, y, width, height).mirrored_in(parent)
        return Box(x, y, width, height)


def parse_length(written: str | float) -> Length | None:
    """Reads a length such as 4, -4, "0.25in", "50%" or "50% - 4". Returns None for any other text."""
    if not isinstance(written, str):
        return _bare_amount(written)
    if len(written) > _LONGEST_TEXT:
        return None
    parts = _LENGTH.fullmatch(written.strip())
    if parts is None or not (parts["percent"] or parts["amount"]):
        return None
    if parts["percent"] and parts["amount"] and not parts["sign"]:
        return None

    millimetres = 0.0
    if parts["amount"]:
        millimetres = float(parts["amount"])
    if parts["unit"]:
        millimetres *= MILLIMETRES[parts["unit"]]
    if parts["sign"] == "-":
        millimetres = -millimetres
    if parts["percent"]:
        return Length(float(parts["percent"]) / 100, millimetres)
    return _bare_amount(millimetres)


def _bare_amount(millimetres: float) -> Length:
    """A negative amount counts back from the far side."""
    if millimetres < 0:
        return Length(1, millimetres)
    return Length(0, millimetres)
