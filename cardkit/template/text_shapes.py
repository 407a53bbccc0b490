"""Turns the lines of a fitted text into shapes, aligned in their box."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from cardkit.diagnostics import Place
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import Ink
from cardkit.graphics.shapes import Shape, Text
from cardkit.text.fonts import USUAL_CAP_HEIGHT
from cardkit.text.glyphs import ICON_WIDTH, Run
from cardkit.text.line_breaking import Line
from cardkit.text.shaping import ShapedText
from cardkit.text.style import TextStyle

DrawIcon = Callable[[str, Box], Shape | None]  # given an icon's name; None if it cannot be drawn

# The share of a line's spare width that lies on its left, by the style's `align`.
_SPARE_ON_THE_LEFT = {"left": 0, "justify": 0, "centre": 0.5, "right": 1, "end": 1}
_SPARE_ON_THE_LEFT_IF_RIGHT_TO_LEFT = {"left": 1, "justify": 1, "centre": 0.5, "right": 1, "end": 0}
_BULLET_WIDTH = 0.74  # as a share of the indent
_BULLET_TOP = 0.82  # in ems above the baseline
_ICON_TOP = 0.92


class LinePlacer(NamedTuple):
    """Makes the shapes of lines that have one style, size and ink."""

    style: TextStyle
    size: float
    ink: Ink
    draw_icon: DrawIcon
    layer: Place | None = None

    def place_lines(self, text: ShapedText, lines: list[Line], box: Box) -> list[Shape]:
        """Returns the shapes of a text's lines, aligned across and down a box."""
        if not lines:
            return []
        first_baseline = self._first_baseline(text, lines, box)
        shapes: list[Shape] = []
        for line in lines:
            shapes += self.place_line(line, box.x, box.width, first_baseline + line.top * self.size)
        return shapes

    def place_line(self, line: Line, left: float, width: float, baseline: float) -> list[Shape]:
        """Returns the shapes of one line, aligned in the width that starts at `left`."""
        shapes = self._bullet(line, left, width, baseline)
        runs = line.runs()
        # The tracking after the last letter is not seen, so it does not count when the line is aligned.
        unseen = self.style.tracking if runs[-1].is_icon else runs[-1].tracking
        spare_width = width - (line.indent + line.width - unseen) * self.size
        if line.direction.starts_at_the_right:
            share_on_the_left = _SPARE_ON_THE_LEFT_IF_RIGHT_TO_LEFT[self.style.align]
        else:
            share_on_the_left = _SPARE_ON_THE_LEFT[self.style.align]
            left += line.indent * self.size

        is_justified = self.style.align == "justify" and not line.ends_paragraph and len(line.words) > 1
        if is_justified:
            return shapes + self._justified(line, runs, left, spare_width, baseline)
        return shapes + self._runs(runs, left + spare_width * share_on_the_left, baseline)

    def _runs(self, runs: list[Run], x: float, baseline: float) -> list[Shape]:
        """Neighbouring runs of one typeface and size become one shape."""
        size = self.size
        shapes: list[Shape] = []
        for (typeface, scale), neighbours in groupby(runs, key=attrgetter("typeface", "scale")):
            if typeface is None:
                for icon in neighbours:
                    shapes += self._icon(icon.text, x, baseline - _ICON_TOP * size, ICON_WIDTH * size)
                    x += icon.width * size
            else:
                alike = tuple(neighbours)
                width = size * sum([run.width for run in alike])
                tracking = self.style.tracking
                shapes.append(
                    Text(x, baseline, alike, typeface, size * scale, self.ink, tracking, width, self.layer)
                )
                x += width
        return shapes

    def _justified(
        self, line: Line, runs: list[Run], x: float, spare_width: float, baseline: float
    ) -> list[Shape]:
        """Shares the spare width among the places where the line may be stretched."""
        stretches = _stretches(line, runs)
        gap = spare_width / max(1, len(stretches) - 1)
        shapes: list[Shape] = []
        for stretch in stretches:
            shapes += self._runs(stretch, x, baseline)
            x += self.size * sum([run.width for run in stretch]) + gap
        return shapes

    def _bullet(self, line: Line, left: float, width: float, baseline: float) -> list[Shape]:
        if not line.bullet:
            return []
        side = line.indent * self.size * _BULLET_WIDTH
        if line.direction.starts_at_the_right:
            left += width - side
        return self._icon(line.bullet, left, baseline - _BULLET_TOP * self.size, side)

    def _first_baseline(self, text: ShapedText, lines: list[Line], box: Box) -> float:
        first_to_last = lines[-1].top * self.size
        highest = box.y + text.ascent * self.size
        lowest = box.bottom - text.descent * self.size - first_to_last
        if self.style.valign == "top":
            return highest
        if self.style.valign == "bottom":
            return lowest
        # The eye centres capitals and figures, and not the font's whole height.
        _, middle = box.centre
        centred = middle + (_cap_height(lines[0]) * self.size - first_to_last) / 2
        if text.is_tall and highest <= lowest:
            return min(max(centred, highest), lowest)  # tall letters must still stay in the box
        return centred

    def _icon(self, name: str, left: float, top: float, side: float) -> list[Shape]:
        icon = self.draw_icon(name, Box(left, top, side, side))
        if icon is None:
            return []
        return [icon]


def _stretches(line: Line, runs: list[Run]) -> list[list[Run]]:
    """Splits a line's runs after each space. Chinese, Japanese and Thai are split between their words."""
    spaces = sum(1 for word in line.words[:-1] if word.space)
    is_mostly_unspaced = spaces < len(line.words) / 3
    if is_mostly_unspaced and not line.direction.is_mixed:
        remaining = list(runs)
        stretches = []
        for word in line.words[:-1]:
            count = len(word.runs) + (1 if word.space else 0)
            stretches.append(remaining[:count])
            del remaining[:count]
        return [*stretches, remaining]

    stretches = [[]]
    for run in runs:
        stretches[-1].append(run)
        if run.text == " ":
            stretches.append([])
    return stretches


def _cap_height(line: Line) -> float:
    for run in line.runs():
        if run.typeface:
            return run.typeface.font.cap_height
    return USUAL_CAP_HEIGHT
