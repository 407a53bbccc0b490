"""Sets a rulebook's paragraphs, lists, notes and tables as strips."""

from dataclasses import replace

from cardkit.deck.rulebook_blocks import Align, Prose, Table
from cardkit.deck.texts.markup import Span
from cardkit.deck.texts.placeholders import spans_of
from cardkit.deck.values import AlreadyReportedError, FieldError, Wording
from cardkit.deck.writing_systems import is_right_to_left
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import WHITE, Ink, contrasting, tint
from cardkit.graphics.shapes import Path, Shape, placed
from cardkit.output.rulebook.pagination import Strip, joined
from cardkit.template.errors import placeholder_diagnostic
from cardkit.template.expressions import Expression
from cardkit.template.painter import Painter
from cardkit.template.styles import Style

_SPACE_BEFORE_PARAGRAPH = 2.2
_SPACE_BEFORE_SUBHEADING = 3.6
_SPACE_BEFORE_TABLE = 4
_MOST_UNBROKEN_LINES = 8  # a longer paragraph may be split between columns

_LIST_INDENT = 6.6
_DEEPEST_INDENT = 4  # lists within lists
_BULLET_RADIUS = 0.8
_NUMBER_RADIUS = 2.2
_MARKER_HALF_WIDTH = 2.3

_NOTE_PADDING = 3
_NOTE_BAR_WIDTH = 0.9
_CELL_PADDING = 1


class ProseSetter:
    """Sets a rulebook's text in the template's styles. What goes wrong is left in the painter's `pending`."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._scope = painter.deck.scope
        self._is_right_to_left = is_right_to_left(painter.deck.language)
        self._body_style = painter.template.styles["book-text"]
        self._subheading_style = painter.template.styles["book-subheading"]
        self._accent = self._body_style.icon_ink.ink(self._scope, painter.template.palette)

    def strips(self, block: Prose, width: float) -> list[Strip]:
        """Returns the strips of any prose but the headings that the template draws."""
        if block.role == "subheading":
            return [self._subheading(block, width)]
        if block.role == "note":
            return self._note(block, width)
        return self._paragraph(block, width)

    def caption(self, text: Wording, width: float) -> list[Strip]:
        """Returns a strip for each line of a picture's caption."""
        if not text.markup:
            return []
        style = replace(self._body_style, size=self._body_style.size * 0.9, italic=True, align="centre")
        return self._lines(text, style, 0, width)

    def _subheading(self, block: Prose, width: float) -> Strip:
        """Returns the strip of a heading within a column."""
        lines = self._lines(block.text, self._subheading_style, 0, width)
        return replace(joined(lines), space_before=_SPACE_BEFORE_SUBHEADING, keep_with_next=True)

    def _paragraph(self, block: Prose, width: float) -> list[Strip]:
        """Returns the strips of a paragraph, or of an item in a list."""
        indent = _LIST_INDENT * min(block.level, _DEEPEST_INDENT)
        left, right = self._sides(indent, width, width)
        lines = self._lines(block.text, self._body_style, left, right)
        if not lines:
            return []
        if block.marker:
            marker = self._list_marker(block, indent - _LIST_INDENT, width, lines[0].height)
            lines[0] = replace(lines[0], shapes=(*marker, *lines[0].shapes))
        return _with_space_before(_joined_if_short(lines))

    def _note(self, block: Prose, width: float) -> list[Strip]:
        """Returns the strips of a note, which stands on a tinted panel with a bar down its first side."""
        left, right = self._sides(_NOTE_PADDING + 1, width - _NOTE_PADDING, width)
        lines = self._lines(block.text, self._body_style, left, right)
        if not lines:
            return []
        strips = _joined_if_short(lines)
        padding = Strip((), _NOTE_PADDING * 0.8)
        strips[0] = joined([padding, strips[0]])
        strips[-1] = joined([strips[-1], padding])
        return _with_space_before([self._on_note_panel(strip, width) for strip in strips])

    def table(self, table: Table, width: float) -> list[Strip]:
        """Returns a strip for each row of a table, whose columns are equally wide."""
        header, *rows = table.rows
        header_strip = self._table_row(header, table.aligns, width, is_header=True)
        strips = [replace(header_strip, space_before=_SPACE_BEFORE_TABLE, keep_with_next=True)]
        for row in rows:
            strips.append(self._table_row(row, table.aligns, width, is_header=False))
        return strips

    def _table_row(
        self, row: tuple[Wording, ...], aligns: tuple[Align, ...], width: float, is_header: bool
    ) -> Strip:
        cell_width = width / len(row)
        cells = []
        for column, text in enumerate(row):
            style = replace(self._body_style, bold=is_header, align=aligns[column])
            if self._is_right_to_left and style.align == "right":
                style = replace(style, align="end")
            start = column * cell_width + _CELL_PADDING
            end = (column + 1) * cell_width - _CELL_PADDING
            left, right = self._sides(start, end, width)
            cells.append(joined(self._lines(text, style, left, right)))
        height = max(cell.height for cell in cells) + 2 * _CELL_PADDING
        shapes: list[Shape] = [placed(cell.shapes, 0, _CELL_PADDING) for cell in cells]
        rule_width = 0.4 if is_header else 0.1
        shapes.append(
            Path(outlines.line((0, height), (width, height)), stroke=self._accent, width=rule_width)
        )
        return Strip(tuple(shapes), height, is_wide=True)

    def _sides(self, start: float, end: float, width: float) -> tuple[float, float]:
        """Returns the left and right of a stretch that is measured from the side where reading starts."""
        if self._is_right_to_left:
            return width - end, width - start
        return start, end

    def _lines(self, text: Wording, style: Style, left: float, right: float) -> list[Strip]:
        """Returns a strip for each line of a text, or none if its placeholders cannot be filled."""
        painter = self._painter
        try:
            spans = spans_of(text)
        except FieldError as error:
            painter.pending.append(placeholder_diagnostic(error, text.place, text.about))
            return []
        except AlreadyReportedError:
            return []
        running = painter.running_text(spans, style, left, right, self._scope, text)
        return [Strip(tuple(shapes), running.line_height) for shapes in running.lines]

    def _list_marker(self, block: Prose, start: float, width: float, line_height: float) -> list[Shape]:
        """Returns a bullet, or the item's number in a disc."""
        left, _ = self._sides(start, start + 2 * _MARKER_HALF_WIDTH, width)
        centre = Box(left + _MARKER_HALF_WIDTH, line_height / 2, 0, 0)
        if block.marker == "-":
            return [Path(outlines.ellipse(centre.grown(_BULLET_RADIUS)), self._accent)]
        fill = WHITE if self._painter.low_ink else self._accent
        disc = Path(outlines.ellipse(centre.grown(_NUMBER_RADIUS)), fill, self._accent, 0.2)
        ink = _as_expression(contrasting(fill))
        style = Style(bold=True, size=8.5, min_size=4, align="centre", valign="middle", ink=ink)
        box = centre.grown(_MARKER_HALF_WIDTH)
        number = self._painter.text((Span(block.marker),), style, box, {}, block.text)
        return [disc, *number]

    def _on_note_panel(self, strip: Strip, width: float) -> Strip:
        panel: list[Shape] = []
        if not self._painter.low_ink:
            panel.append(Path(outlines.rectangle(Box(0, 0, width, strip.height)), tint(self._accent, 0.92)))
        left, _ = self._sides(0, _NOTE_BAR_WIDTH, width)
        panel.append(Path(outlines.rectangle(Box(left, 0, _NOTE_BAR_WIDTH, strip.height)), self._accent))
        return replace(strip, shapes=(*panel, *strip.shapes))


def _as_expression(ink: Ink) -> Expression:
    """A style takes its ink as a template would write it."""
    digits = "".join(f"{round(channel * 255):02x}" for channel in ink)
    return Expression(f"#{digits}")


def _with_space_before(strips: list[Strip]) -> list[Strip]:
    first, *others = strips
    return [replace(first, space_before=_SPACE_BEFORE_PARAGRAPH), *others]


def _joined_if_short(lines: list[Strip]) -> list[Strip]:
    if len(lines) <= _MOST_UNBROKEN_LINES:
        return [joined(lines)]
    return lines
