"""Finds the row that heads a sheet's columns."""

import re
from collections import Counter
from collections.abc import Collection

from cardkit.exchange.headings import is_heading
from cardkit.source.tables.sheet import HEADER_ROOM, Row, Sheet

_NUMERIC = re.compile(r"[-+x×$€£]? ?\d[\d.,: ]*[%x×€]?")
_SAMPLED_ROWS = 200
_LONGEST_HEADER = 40


def is_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


def worded_header(sheet: Sheet, named: Collection[str] = ()) -> Row | None:
    """The row with the most known words. `named` are headers that the user gave, in lower case."""
    width, best, most = _usual_width(sheet), None, 0
    for number, row in enumerate(sheet.rows[:HEADER_ROOM]):
        below = [each for each in sheet.rows[number + 1 :][:_SAMPLED_ROWS] if each.cells != row.cells]
        known = sum(
            (is_heading(cell) and len(cell) > 1 and all(each.cells.get(column) != cell for each in below))
            + 2 * (cell.casefold() in named)
            for column, cell in row.cells.items()
        )
        # One known word may be a card's name, or a title.
        is_plausible = known > 1 or (_is_labels(row) and _is_top(sheet, row, width))
        if known > most and is_plausible:
            best, most = row, known
    return best


def shaped_header(sheet: Sheet) -> Row | None:
    """For headers in no known words: the first full row, if it has words over a column of numbers."""
    width = _usual_width(sheet)
    for number, row in enumerate(sheet.rows[:HEADER_ROOM]):
        if _is_top(sheet, row, width):
            below = sheet.rows[number + 1 :][:_SAMPLED_ROWS]
            for column, cell in row.cells.items():
                cells = [each.cells[column] for each in below if column in each.cells]
                is_over_numbers = bool(cells) and sum(map(is_numeric, cells)) >= 0.8 * len(cells)
                if (
                    is_over_numbers
                    and sum(map(str.isalpha, cell)) > 1
                    and cell not in cells
                    and _is_labels(row)
                ):
                    return row
    return None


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
