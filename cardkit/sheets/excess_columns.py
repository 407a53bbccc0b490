"""Finds the columns that would keep a new deck from building: a card has room for only so much."""

import re
from collections.abc import Sequence

from cardkit.files.tables.sheet import Row
from cardkit.sheets.column_roles import Column

# What the general template holds on a poker card, at its smallest size of type.
_MOST_FIELDS = 12
_MOST_LETTERS = 780
_LETTERS_IN_A_LINE = 45
_LETTERS_FOR_A_LABEL = 35
_UNBROKEN = re.compile(r"\S{40}|https?://")


def crowded_out(columns: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    """The fields further left have the first claim."""
    texts = [column.index for column in columns if column.role in ("text", "flavour")]
    letters = [sum(_room(row.cells.get(at, "")) for at in texts) for row in rows]
    fields, crowded = [0] * len(rows), []
    for column in (each for each in columns if each.is_printed and not each.role):
        cells = {number: cell for number, row in enumerate(rows) if (cell := row.cells.get(column.index))}
        needs = {number: _LETTERS_FOR_A_LABEL + _room(cell) for number, cell in cells.items()}
        # A card whose text alone is too long is at fault itself, and is named when it is drawn.
        is_full = any(
            fields[number] == _MOST_FIELDS or letters[number] <= _MOST_LETTERS < letters[number] + need
            for number, need in needs.items()
        )
        if is_full or any(cell.isascii() and _UNBROKEN.search(cell) for cell in cells.values()):
            crowded.append(column)
            continue
        for number, need in needs.items():
            fields[number] += 1
            letters[number] += need
    return crowded


def _room(cell: str) -> int:
    return len(cell) + cell.count("\n") * _LETTERS_IN_A_LINE // 2
