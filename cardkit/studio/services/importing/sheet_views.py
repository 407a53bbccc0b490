"""Describes for the page how an import has read each sheet of a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

from cardkit.files.tables.sheet import HEADER_ROOM, Row, Sheet, column_letters
from cardkit.sheets.columns.table import Column, Table, name_for_choices
from cardkit.sheets.reading_so_far import ReadingSoFar
from cardkit.studio.services.importing.pending_import import NOT_PRINTED, PRINTED

_ROWS_SHOWN = 10
_MOST_COLUMNS = 200
_LONGEST_CELL = 160
_LONGEST_HEADER_CHOICE = 50


@dataclass(frozen=True)
class ColumnView:
    """One column. It has no `name` and no `use` while its sheet's header is unknown."""

    letters: str
    heading: str = ""
    name: str = ""  # by which a choice names it
    use: str = ""  # its role, PRINTED or NOT_PRINTED


@dataclass(frozen=True)
class RowView:
    """One of a sheet's first rows."""

    number: int
    cells: list[str]
    card: str | None  # the id of its card, once the import has got that far
    is_left_out: bool


@dataclass(frozen=True)
class SheetView:
    """A sheet that is taken."""

    name: str
    header: int | None  # the row's number, 0 for no header, or None while that is unknown
    possible_headers: dict[int, str]  # the start of each row that could be it, by number
    columns: list[ColumnView]
    rows: list[RowView]
    further_rows: int
    has_hidden_rows: bool


def sheet_views(reading: ReadingSoFar) -> list[SheetView]:
    """Describes the sheets that are taken. Finished faces come from no sheet that the user knows of."""
    if reading.source is None or reading.source.face_layouts:
        return []
    return [_sheet_view(selected.sheet, reading) for selected in reading.selected]


def _sheet_view(sheet: Sheet, reading: ReadingSoFar) -> SheetView:
    table = reading.tables.get(sheet.name)
    if table is None:
        header = None
        rows: Sequence[Row] = sheet.rows
        indexes = sorted({index for row in rows[:_ROWS_SHOWN] for index in row.cells if index >= 0})
        columns = {index: ColumnView(column_letters(index)) for index in indexes[:_MOST_COLUMNS]}
    else:
        header = table.header.number if table.header else 0
        rows = table.rows
        columns = {column.index: _column_view(column, table) for column in table.columns[:_MOST_COLUMNS]}
    return SheetView(
        sheet.name,
        header,
        _possible_headers(sheet),
        list(columns.values()),
        [_row_view(row, list(columns), sheet, reading) for row in rows[:_ROWS_SHOWN]],
        further_rows=max(0, len(rows) - _ROWS_SHOWN),
        has_hidden_rows=any(row.number in sheet.hidden_rows for row in rows),
    )


def _column_view(column: Column, table: Table) -> ColumnView:
    use = column.role
    if not use:
        use = PRINTED if column.is_printed else NOT_PRINTED
    return ColumnView(column.letters, column.heading, name_for_choices(table.columns, column), use)


def _row_view(row: Row, indexes: Sequence[int], sheet: Sheet, reading: ReadingSoFar) -> RowView:
    cells = [str(row.cells.get(index, ""))[:_LONGEST_CELL] for index in indexes]
    number = sheet.row_at_line.get(row.number, row.number)
    if sheet.name not in reading.card_rows:
        return RowView(number, cells, card=None, is_left_out=False)
    for position, card in enumerate(reading.card_rows[sheet.name]):
        if row == card.row or row in card.identical:
            card_ids = reading.card_ids.get(sheet.name)
            return RowView(number, cells, card_ids[position] if card_ids else None, is_left_out=False)
    return RowView(number, cells, card=None, is_left_out=True)


def _possible_headers(sheet: Sheet) -> dict[int, str]:
    if sheet.has_keys:
        return {}
    starts = {}
    for row in sheet.rows[:HEADER_ROOM]:
        starts[row.number] = shorten(", ".join(row.cells.values()), _LONGEST_HEADER_CHOICE, placeholder="…")
    return starts
