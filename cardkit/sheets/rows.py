"""Picks the cards out of a table's rows: not its totals, its remarks or the titles of its parts."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from cardkit.diagnostics import Diagnostics, quoted
from cardkit.files import limits
from cardkit.files.loose_values import as_copies
from cardkit.files.tables.sheet import Row, as_count, check_letters
from cardkit.files.tables.special_cells import ErrorCell, NumberCell, PictureCell
from cardkit.sheets.columns import Table
from cardkit.sheets.header_row import is_numeric
from cardkit.sheets.headings import is_total

_REMARKS = ("#", "//", "--", "==", ":--", "```")
_LONGEST_STAND_IN = 30


@dataclass(slots=True)
class CardRow:
    row: Row
    copies: int
    identical: tuple[Row, ...] = ()  # the further rows that are counted as its copies

    @property
    def all_rows(self) -> tuple[Row, ...]:
        return (self.row, *self.identical)


def card_rows(table: Table, skip_hidden: bool, diagnostics: Diagnostics) -> list[CardRow]:
    """Identical rows are copies of one card."""
    sheet, copies = table.sheet, table.column("copies")
    read = [column.index for column in table.columns if column is not copies]
    groups: dict[tuple[object, ...], list[tuple[Row, int]]] = {}
    if len(table.rows) > limits.SHEET_ROWS:
        raise sheet.too_many_rows(table.rows[limits.SHEET_ROWS])
    for row in _cards(table, skip_hidden, diagnostics):
        typed, count, place = table.cell(row, "copies"), _count(table, row), sheet.place(row)
        is_unknown = isinstance(typed, ErrorCell)
        if copies and typed and count is None and not is_unknown:
            message = f"{sheet.cell_name(row, copies.index)} must be a number of copies, not {quoted(typed)}"
            hint = "write a whole number, or choose another column with --copies"
            diagnostics.error("wrong-type", place, message, hint)
            continue
        cells = tuple(row.cells.get(at, "") for at in read)
        check_letters(" ".join(cells), place, f"row {row.number}{sheet.within}", diagnostics)
        groups.setdefault((cells, is_unknown), []).append((row, 1 if count is None else count))
    cards = []
    for group in groups.values():
        first, *identical = (row for row, _ in group)
        cards.append(CardRow(first, sum(count for _, count in group), tuple(identical)))
    return cards


def _cards(table: Table, skip_hidden: bool, diagnostics: Diagnostics) -> Iterator[Row]:
    sheet, name, starts = table.sheet, table.column("name"), _starts(table)
    headed = {column.index for column in table.columns}
    titles = _titles(table, starts)
    is_laid_out = table.stamps is None and not sheet.has_keys  # by hand, with more than cards in it
    counts: list[int] = []
    last_total = 0
    for number, row in enumerate(table.rows):
        cells = [cell for at, cell in row.cells.items() if at in headed]
        if not cells:
            continue
        place, skipped = sheet.place(row), f"skipped row {row.number}{sheet.within}"
        count, stands_apart = _count(table, row), number in starts or number + 1 in starts
        if skip_hidden and row.number in sheet.hidden_rows:
            counts.append(1 if count is None else count)  # a total below most often counts it still
        elif is_laid_out and counts and _is_total(table, row, count, counts, last_total, stands_apart):
            message = f"{skipped}, which is a total and not a card"
            if count is not None and count not in (sum(counts), above := sum(counts[last_total:])):
                message += f". It says {count}, and the rows above add up to {above}"
            diagnostics.warn("skipped-row", place, message, "if it is a card, give it a text")
            last_total = len(counts)
        elif is_laid_out and (number in titles or _is_remark(table, row, count)):
            message = f"{skipped}, {quoted(cells[0])}, which is a {'title' if number in titles else 'remark'}"
            diagnostics.warn("skipped-row", place, message, "if it is a card, fill in its copies or its text")
        elif name and name.index not in row.cells and not _is_nameless_card(table, count, cells):
            hint = "if it is a card, fill in its name and its copies; --name chooses another column"
            diagnostics.warn("skipped-row", place, f"{skipped}, {quoted(cells[0])}, which has no name", hint)
        else:
            counts.append(1 if count is None else count)
            if name and _is_merged_from_above(table, row, name.index):
                _warn_of_shared_name(table, row, diagnostics)
            yield _named(table, row, cells, diagnostics)


def _count(table: Table, row: Row) -> int | None:
    """Gives the row's number of copies, if it has one. A format may show 0 as a dash, or as nothing."""
    column = table.column("copies")
    if column is None:
        return None
    typed = row.cells.get(column.index, "")
    for read in (as_count, as_copies):
        if (count := read(typed)) is not None:
            return count
    value = None
    if isinstance(typed, NumberCell):
        value = typed.value
    elif not typed:
        value = table.sheet.blanked_numbers.get(table.sheet.address(row, column.index))
    if value is not None and 0 <= value <= limits.PRINTED_CARDS and value % 1 == 0:
        return int(value)
    return None


def _is_merged_from_above(table: Table, row: Row, column: int) -> bool:
    sheet = table.sheet
    return bool(sheet.filled_down) and sheet.address(row, column) in sheet.filled_down


def _warn_of_shared_name(table: Table, row: Row, diagnostics: Diagnostics) -> None:
    message = f"row {row.number}{table.sheet.within} is a card of its own, with the name above it"
    hint = "if they are one card, put it on one row; a cell may hold several lines"
    diagnostics.warn("merged-name", table.sheet.place(row), message, hint)


def _is_words(cell: str) -> bool:
    return not is_numeric(cell) and not isinstance(cell, ErrorCell | PictureCell)


def _starts(table: Table) -> set[int]:
    """The positions of the rows that follow an empty one, and of the table's end."""
    starts, expected = {len(table.rows)}, 0
    for number, row in enumerate(table.rows):
        if number and row.number > expected:
            starts.add(number)
        breaks = sum(cell.count("\n") for cell in row.cells.values()) if table.sheet.separator else 0
        expected = row.number + 1 + breaks
    return starts


def _titles(table: Table, starts: set[int]) -> set[int]:
    """Lone words at the top of each group of rows, where the cards themselves have several cells."""
    lone = {number for number, row in enumerate(table.rows) if len(row.cells) == 1}
    widths = [len(row.cells) for row in table.rows if len(row.cells) > 1]
    least = 2 if table.column("copies") else 3
    if sum(width >= least for width in widths) < 0.8 * len(widths) or not lone & starts:
        return set()
    tops = {number for number in lone & (starts | {0}) if number + 1 not in lone}
    return tops if lone <= tops and len(widths) >= len(lone) else set()


def _is_total(
    table: Table, row: Row, count: int | None, counts: list[int], last_total: int, stands_apart: bool
) -> bool:
    """A card may be called Total too, but then it has words of its own, or stands among the others."""
    typed = table.cell(row, "copies")
    own = [cell for at, cell in row.cells.items() if not _is_merged_from_above(table, row, at)]
    words = [cell for cell in own if _is_words(cell) and (count is None or cell != typed)]
    name = table.column("name")
    if words and not is_total(words[0].split()[0]) and not is_total(words[0]):
        return False
    if not words and (name is None or name.index in row.cells):
        return False
    if len(words) == 1 and is_total(words[0]) and isinstance(typed, ErrorCell):
        return True  # a sum over an error is an error too
    adds_up = count is not None and count in (sum(counts), sum(counts[last_total:]) or None)
    if not words:
        return adds_up
    if len(words) > 1:
        return is_total(words[0]) and adds_up and stands_apart and len(counts) > 2
    return (adds_up or stands_apart) if is_total(words[0]) else (adds_up and len(counts) > 2)


def _is_remark(table: Table, row: Row, count: int | None) -> bool:
    first, typed = next(iter(row.cells.values())), table.cell(row, "copies")
    if isinstance(first, ErrorCell):
        return False
    is_no_card = len(row.cells) == 1 < len(table.columns) or (bool(typed) and count is None)
    is_rule = all(cell.startswith(_REMARKS) and not cell.strip("-=:") for cell in row.cells.values())
    return is_rule or (is_no_card and first.startswith(_REMARKS) and not first[1:2].isdigit())


def _is_nameless_card(table: Table, count: int | None, cells: list[str]) -> bool:
    is_counted = table.column("copies") is None or count is not None
    return table.stamps is None and is_counted and len(cells) > 1 and any(map(_is_words, cells))


def _named(table: Table, row: Row, cells: list[str], diagnostics: Diagnostics) -> Row:
    name = table.column("name")
    if name is None or name.index in row.cells:
        return row
    words = next(filter(_is_words, cells))
    stand_in = shorten(words, _LONGEST_STAND_IN, placeholder="") or words[:_LONGEST_STAND_IN]
    message = f"row {row.number}{table.sheet.within} has no name, so it is called {quoted(stand_in)}"
    diagnostics.warn("no-name", table.sheet.place(row), message, "fill it in; --name chooses another column")
    return row._replace(cells=row.cells | {name.index: stand_in})
