"""Finds the row that heads a sheet's columns."""

import re
from collections import Counter
from collections.abc import Collection

from cardkit.files.tables.sheet import HEADER_ROOM, Row, Sheet
from cardkit.sheets.headings import role_of

_NUMERIC = re.compile(r"[-+x×$€£]? ?\d[\d.,: ]*[%x×€]?")
_WORD = re.compile("[A-Za-z]+")
_SAMPLED_ROWS = 200
_LONGEST_HEADER = 40


def is_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


def worded_header(sheet: Sheet, named: Collection[str] = ()) -> Row | None:
    """The row with the most known words. `named` are headers that the user gave, in lower case."""
    width, best, most = _usual_width(sheet), None, 0
    for number, row in enumerate(sheet.rows[:HEADER_ROOM]):
        below = _columns_below(sheet, number)
        known = sum(
            _heads(cell, below[column]) + 2 * (cell.casefold() in named) for column, cell in row.cells.items()
        )
        # One known word may be a card's name, or a title.
        is_plausible = known > 1 or (_is_labels(row) and _is_top(sheet, row, width) and _is_apart(row, below))
        if known > most and is_plausible:
            best, most = row, known
    if best is None:
        return None
    # Of several lists on one sheet, the first may have the stranger words.
    return next(row for row in sheet.rows if row is best or is_like_header(row, best))


def shaped_header(sheet: Sheet) -> Row | None:
    """For headers in no known words: the first full row, if it has words over a column of numbers."""
    width = _usual_width(sheet)
    for number, row in enumerate(sheet.rows[:HEADER_ROOM]):
        if _is_top(sheet, row, width) and _is_labels(row):
            below = _columns_below(sheet, number)
            is_over_numbers = any(
                sum(map(is_numeric, cells)) >= 0.8 * len(cells) > 0
                and sum(map(str.isalpha, row.cells[at])) > 1
                for at, cells in below.items()
            )
            return row if is_over_numbers and _is_apart(row, below) else None
    return None


def is_like_header(row: Row, header: Row) -> bool:
    """Whether it heads another list of the same sort."""
    words = {cell.casefold() for cell in header.cells.values()}
    shared = {at: cell for at, cell in row.cells.items() if cell.casefold() in words}
    if not shared or not _is_labels(row):
        return False
    telling = {at for at, cell in row.cells.items() if role_of(cell) in ("name", "copies")}
    in_place = [at for at, cell in shared.items() if header.cells.get(at, "").casefold() == cell.casefold()]
    return len(in_place) > 1 or (bool(telling) and len(telling | shared.keys()) > 1)


def _columns_below(sheet: Sheet, number: int) -> dict[int, list[str]]:
    row = sheet.rows[number]
    rows = sheet.rows[number + 1 : number + 1 + _SAMPLED_ROWS]
    rows = [each for each in rows if not _is_labels(row) or not _repeats(each, row)]
    return {at: [each.cells[at] for each in rows if at in each.cells] for at in row.cells}


def _repeats(row: Row, header: Row) -> bool:
    return row.cells == header.cells or (
        any(role_of(cell) in ("name", "copies") for cell in row.cells.values())
        and is_like_header(row, header)
    )


def _heads(cell: str, below: list[str]) -> bool:
    role = role_of(cell)
    if role in ("text", "flavour") and below and all(_WORD.fullmatch(each) for each in below):
        return cell.casefold() == role  # "Ability" over "Item" is a card's kind
    return bool(role) and len(cell) > 1 and (cell not in below or (role == "name" and below.count(cell) == 1))


def _is_apart(row: Row, below: dict[int, list[str]]) -> bool:
    """A card shares words with the cards below it, as a header does not."""
    return all(cell not in below[at] or role_of(cell) == "name" for at, cell in row.cells.items())


def _usual_width(sheet: Sheet) -> int:
    widths = Counter(len(row.cells) for row in sheet.rows[:_SAMPLED_ROWS])
    return max(widths, key=lambda width: (widths[width] * width, width), default=0)


def _is_top(sheet: Sheet, row: Row, width: int) -> bool:
    """Whether it is the first row that is too full to be a title."""
    return row is next(each for each in sheet.rows if len(each.cells) * 3 >= width * 2)


def _is_labels(row: Row) -> bool:
    return not any(
        is_numeric(cell) or len(cell) > _LONGEST_HEADER or (cell[-1] in ".!" and cell.count(" ") > 1)
        for cell in row.cells.values()
    )
