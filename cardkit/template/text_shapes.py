"""Turns the lines of a fitted text into shapes, aligned in their box."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from cardkit.diagnostics import Place
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import Ink
from cardkit.graphics.shapes import Shape, Text
from cardkit.text.fitting import ASCENT
from cardkit.text.fonts import USUAL_CAP_HEIGHT
from cardkit.text.line_breaking import Line
from cardkit.text.shaping import ICON_WIDTH
from cardkit.text.style import TextStyle

DrawIcon = Callable[[str, Box], Shape | None]  # given an icon's name; None if it cannot be drawn

_SPARE_WIDTH_ON_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
_BULLET_WIDTH = 0.74  # as a share of the indent
_BULLET_TOP = 0.82  # in ems above the baseline
_ICON_TOP = 0.92


@dataclass(frozen=True, slots=True)
class LinePlacer:
    """Makes the shapes of lines that have one style, size and ink."""

    style: TextStyle
    size: float
    ink: Ink
    draw_icon: DrawIcon
    layer: Place | None = None

    def place_lines(self, lines: list[Line], box: Box) -> list[Shape]:
        """Returns the shapes of a text's lines, aligned across and down a box."""
        if not lines:
            return []
        first_baseline = self._first_baseline(lines, box)
        shapes: list[Shape] = []
        for line in lines:
            shapes += self.place_line(line, box.x, box.width, first_baseline + line.top * self.size)
        return shapes

    def place_line(self, line: Line, left: float, width: float, baseline: float) -> list[Shape]:
        """Returns the shapes of one line, aligned in the width that starts at `left`."""
        size = self.size
        tracking = self.style.tracking
        shapes: list[Shape] = []
        if line.bullet:
            side = line.indent * size * _BULLET_WIDTH
            shapes += self._icon(line.bullet, left, baseline - _BULLET_TOP * size, side)

        # The tracking after the last letter is not seen, so it does not count when the line is aligned.
        spare_width = width - (line.indent + line.width - tracking) * size
        x = left + line.indent * size + spare_width * _SPARE_WIDTH_ON_THE_LEFT[self.style.align]

        # Neighbouring words of one typeface and size become one shape.
        for (typeface, scale), neighbours in groupby(line.runs(), key=lambda run: (run.typeface, run.scale)):
            runs = list(neighbours)
            if typeface is None:
                for icon in runs:
                    shapes += self._icon(icon.text, x, baseline - _ICON_TOP * size, ICON_WIDTH * size)
                    x += icon.width * size
            else:
                letters = "".join([run.text for run in runs])
                advance = size * sum([run.width for run in runs])
                text = Text(
                    x, baseline, letters, typeface, size * scale, self.ink, tracking, advance, self.layer
                )
                shapes.append(text)
                x += advance
        return shapes

    def _first_baseline(self, lines: list[Line], box: Box) -> float:
        if self.style.valign == "top":
            return box.y + ASCENT * self.size
        first_to_last = lines[-1].top * self.size
        if self.style.valign == "bottom":
            return box.bottom - (1 - ASCENT) * self.size - first_to_last
        # The eye centres capitals and figures, and not the font's whole height.
        _, middle = box.centre
        return middle + (_cap_height(lines[0]) * self.size - first_to_last) / 2

    def _icon(self, name: str, left: float, top: float, side: float) -> list[Shape]:
        icon = self.draw_icon(name, Box(left, top, side, side))
        if icon is None:
            return []
        return [icon]


def _cap_height(line: Line) -> float:
    for run in line.runs():
        if run.typeface:
            return run.typeface.font.cap_height
    return USUAL_CAP_HEIGHT
