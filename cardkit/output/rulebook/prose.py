"""Sets a rulebook's paragraphs, lists, notes and tables as strips."""

from dataclasses import replace

from cardkit.deck.markup import Span
from cardkit.deck.placeholders import spans_of
from cardkit.deck.rulebook import Prose, Table
from cardkit.deck.sizes import POINT
from cardkit.deck.values import AlreadyReportedError, FieldError, Wording
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import WHITE, Ink, contrasting, tint
from cardkit.graphics.shapes import Path, Shape, placed
from cardkit.output.rulebook.pagination import Strip
from cardkit.template.errors import placeholder_diagnostic
from cardkit.template.expressions import Expression
from cardkit.template.painter import Painter, overflow_diagnostic
from cardkit.template.styles import Style
from cardkit.text.fitting import Fit, break_lines, place_line

_INDENT = 6.6
_PARAGRAPH_SPACE = 2.2
_PADDING = 3
_UNBROKEN_LINES = 8


class ProseSetter:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.scope = painter.deck.scope
        self.body = painter.template.styles["book-text"]
        self.subheading = painter.template.styles["book-subheading"]
        self.accent = (self.body.accent or self.body.ink).ink(self.scope, painter.template.palette)

    def prose(self, block: Prose, width: float) -> list[Strip]:
        if block.role == "subheading":
            return [
                replace(_joined(self._lines(block.text, self.subheading, 0, width)), before=3.6, leads=True)
            ]
        indent = _PADDING + 1 if block.role == "note" else _INDENT * min(block.level, 4)
        lines = self._lines(block.text, self.body, indent, width - (_PADDING if block.role == "note" else 0))
        if not lines:
            return []
        if block.marker:
            lines[0] = replace(lines[0], shapes=(*self._marker(block, indent - _INDENT), *lines[0].shapes))
        strips = [_joined(lines)] if len(lines) <= _UNBROKEN_LINES else lines
        if block.role == "note":
            padding = Strip((), _PADDING * 0.8)
            strips[0] = _joined([padding, strips[0]])
            strips[-1] = _joined([strips[-1], padding])
            strips = [
                replace(strip, shapes=(*self._wash(width, strip.height), *strip.shapes)) for strip in strips
            ]
        return [replace(strips[0], before=_PARAGRAPH_SPACE), *strips[1:]]

    def table(self, table: Table, width: float) -> list[Strip]:
        strips = []
        for number, row in enumerate(table.rows):
            share, style = width / len(row), replace(self.body, bold=not number)
            cells = [
                _joined(
                    self._lines(
                        cell,
                        replace(style, align=table.aligns[column]),
                        column * share + 1,
                        (column + 1) * share - 1,
                    )
                )
                for column, cell in enumerate(row)
            ]
            height = max(cell.height for cell in cells) + 2
            rule = Path(
                outlines.line((0, height), (width, height)), stroke=self.accent, width=0.1 if number else 0.4
            )
            shapes: tuple[Shape, ...] = (*(placed(cell.shapes, 0, 1) for cell in cells), rule)
            strips.append(Strip(shapes, height, 0 if number else 4, is_wide=True, leads=not number))
        return strips

    def _lines(self, text: Wording, style: Style, left: float, right: float) -> list[Strip]:
        try:
            spans = spans_of(text)
        except FieldError as error:
            self.painter.pending.append(placeholder_diagnostic(error, text.place, text.about))
            return []
        except AlreadyReportedError:
            return []
        size = style.size * POINT
        lines = break_lines(self.painter.words(spans, style, text), style, (right - left) / size)
        if wide := next((line for line in lines if line.width * size > right - left + 0.01), None):
            self.painter.pending.append(
                overflow_diagnostic(Fit(lines, size, wide.words[0], False), style.size, text)
            )
        ink, icons = (
            self.painter.text_ink(style, self.scope),
            self.painter.inline_icons(style, self.scope, text),
        )
        box = Box(left, size * (style.leading / 2 + 0.32), right - left, 0)
        return [
            Strip(tuple(place_line(line, style, box, size, ink, icons)), size * style.leading)
            for line in lines
        ]

    def _marker(self, block: Prose, left: float) -> list[Shape]:
        middle = Box(left + 2.3, self.body.size * POINT * self.body.leading / 2, 0, 0)
        if block.marker == "-":
            return [Path(outlines.ellipse(middle.grown(0.8)), self.accent)]
        fill = WHITE if self.painter.low_ink else self.accent
        style = Style(
            bold=True, size=8.5, min_size=4, align="centre", valign="middle", ink=_as_term(contrasting(fill))
        )
        number = self.painter.text((Span(block.marker),), style, middle.grown(2.3), {}, block.text)
        return [Path(outlines.ellipse(middle.grown(2.2)), fill, self.accent, 0.2), *number]

    def _wash(self, width: float, height: float) -> list[Shape]:
        bar = Path(outlines.rectangle(Box(0, 0, 0.9, height)), self.accent)
        if self.painter.low_ink:
            return [bar]
        return [Path(outlines.rectangle(Box(0, 0, width, height)), tint(self.accent, 0.92)), bar]


def _as_term(ink: Ink) -> Expression:
    return Expression("#" + "".join(f"{round(part * 255):02x}" for part in ink))


def _joined(strips: list[Strip]) -> Strip:
    shapes, height = [], 0.0
    for strip in strips:
        shapes.append(placed(strip.shapes, 0, height))
        height += strip.height
    return Strip(tuple(shapes), height)
