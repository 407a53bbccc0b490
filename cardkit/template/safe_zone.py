"""Checks that no text lies where a careless cut would reach it."""

from cardkit.deck.sizes import Size
from cardkit.diagnostics import PendingDiagnostic, Place
from cardkit.graphics.geometry import Box, enclosing
from cardkit.graphics.shapes import Group, Shape, Text

SAFE_MARGIN = 3.2

_TOLERANCE = 0.1
_INWARDS = "move its box inwards"


class SafeZone:
    """Remembers the groups that it has measured, since cards share most of theirs."""

    def __init__(self) -> None:
        self._extents: dict[Group, Box | None] = {}

    def check(self, art: Group, size: Size, place: Place) -> list[PendingDiagnostic]:
        text = self._measure(art)
        margin = (
            min(text.x, text.y, size.width - text.right, size.height - text.bottom) if text else SAFE_MARGIN
        )
        if margin < 0:
            return [PendingDiagnostic("off-the-card", place, "text lies past the edge of the card", _INWARDS)]
        if margin < SAFE_MARGIN - _TOLERANCE:
            return [
                PendingDiagnostic(
                    "near-the-cut", place, f"text lies within {SAFE_MARGIN} mm of the cut", _INWARDS
                )
            ]
        return []

    def _extent(self, shape: Shape) -> Box | None:
        if isinstance(shape, Text):
            height = shape.typeface.font.cap_height * shape.size
            return Box(shape.x, shape.y - height, shape.width, height)
        if not isinstance(shape, Group):
            return None
        if shape not in self._extents:
            self._extents[shape] = self._measure(shape)
        return self._extents[shape]

    def _measure(self, group: Group) -> Box | None:
        boxes = [box for box in map(self._extent, group.shapes) if box]
        if not boxes:
            return None
        whole = enclosing(boxes)
        return group.transform.around(whole) if group.transform else whole
