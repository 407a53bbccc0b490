"""Card sizes. Every length in cardkit is in millimetres."""

import re
from dataclasses import dataclass

from cardkit.diagnostics import Diagnostics, Place, quoted, suggest
from cardkit.files.units import MILLIMETRES

POINT = MILLIMETRES["pt"]

_SHORTEST, _LONGEST = 20, 400
_SIDE = r"(\d{1,4}(?:[.,]\d{1,6})?) *(mm|cm|in)?"


@dataclass(frozen=True)
class Size:
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def oriented(self, orientation: str | None) -> "Size":
        is_landscape = self.width > self.height
        return self.turned() if orientation and is_landscape != (orientation == "landscape") else self

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"


NAMED_SIZES = {
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "mini": Size(44.45, 63.5),
    "tarot": Size(69.85, 120.65),
}


def parse_size(text: str, place: Place, diagnostics: Diagnostics) -> Size | None:
    typed = text.strip().lower()
    if typed in NAMED_SIZES:
        return NAMED_SIZES[typed]
    sides = re.fullmatch(f"{_SIDE} *[x×] *{_SIDE}", typed)
    if sides is None:
        otherwise = f"use {', '.join(NAMED_SIZES)}, or width and height such as 70 x 120 mm"
        diagnostics.error(
            "size", place, f"{quoted(text)} is not a size", suggest(typed, NAMED_SIZES, otherwise)
        )
        return None
    width = float(sides[1].replace(",", ".")) * MILLIMETRES[sides[2] or sides[4] or "mm"]
    height = float(sides[3].replace(",", ".")) * MILLIMETRES[sides[4] or sides[2] or "mm"]
    size = Size(round(width, 3), round(height, 3))
    if not _SHORTEST <= min(width, height) <= max(width, height) <= _LONGEST:
        hint = f"each side must be from {_SHORTEST} to {_LONGEST} mm; for inches, end with in"
        diagnostics.error("size", place, f"a card cannot be {size}", hint)
        return None
    return size
