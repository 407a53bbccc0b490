"""Joins the lists that stand on one sheet, one under another or side by side, into a single list."""

from collections.abc import Iterator

from cardkit.diagnostics import Diagnostics
from cardkit.files.tables.sheet import Row, Sheet
from cardkit.sheets.header_row import is_like_header
from cardkit.sheets.headings import mentions, role_of

Headers = dict[int, str]  # by column


def joined(sheet: Sheet, header: Row, rows: list[Row], diagnostics: Diagnostics) -> tuple[Headers, list[Row]]:
    """The cells of each further list are moved under the first list's headers, which grow as needed."""
    headers, found = _lists_in(header)[0], []
    spare = 1 + max(max(row.cells) for row in (header, *rows))  # the first column that nothing uses
    for own, below in _stacked(header, rows):
        lists = _lists_in(own)
        if len(lists) > 1 or not own.cells.items() <= header.cells.items():
            message = f"row {own.number}{sheet.within} heads a further list of cards, which was read too"
            hint = "if those are not cards, move them to another sheet"
            diagnostics.warn("further-list", sheet.place(own), message, hint)
        for part in lists:
            moves = _moves(part, headers, spare)
            others = own.cells.keys() - part.keys()
            strays = set() if part is lists[0] else {at for row in below for at in row.cells} - part.keys()
            left_out = others | strays
            found += [moved for row in below if (moved := _moved(row, moves, headers, left_out)).cells]
    return headers, found


def _stacked(header: Row, rows: list[Row]) -> Iterator[tuple[Row, list[Row]]]:
    own, below = header, list[Row]()
    for row in rows:
        if is_like_header(row, header):
            yield own, below
            is_repeat = all(
                header.cells.get(at, "").lower() == cell.lower() for at, cell in row.cells.items()
            )
            own, below = header if is_repeat else row, []
        else:
            below.append(row)
    yield own, below


def _lists_in(header: Row) -> list[Headers]:
    """Lists side by side have an empty column between them, and start with the same header."""
    lists: list[Headers] = [{}]
    first = next(iter(header.cells.values()))
    for at, cell in header.cells.items():
        if lists[0] and at - 1 not in header.cells and cell == first:
            lists.append({})
        lists[-1][at] = cell
    return lists


def _moves(own: Headers, headers: Headers, spare: int) -> dict[int, int]:
    """Each column goes to one with the same header, or else to one for the same thing, or to a new one."""
    moves = {at: at for at, cell in own.items() if headers.get(at) == cell}
    for is_alike in (lambda one, other: one.casefold() == other.casefold(), _mean_the_same):
        for at, cell in own.items():
            free = (to for to in headers if to not in moves.values() and is_alike(cell, headers[to]))
            if at not in moves and (to := next(free, None)) is not None:
                moves[at] = to
    for at in sorted(own.keys() - moves.keys()):
        moves[at] = max(spare, max(headers) + 1)
        headers[moves[at]] = own[at]
    return moves


def _mean_the_same(one: str, other: str) -> bool:
    roles = {role_of(one), role_of(other)}
    is_name = mentions(one, "name") and mentions(other, "name")
    return is_name or roles == {"copies", "count"} or (len(roles) == 1 and roles != {""})


def _moved(row: Row, moves: dict[int, int], headers: Headers, left_out: set[int]) -> Row:
    origins = {}
    for at in row.cells:
        if at in moves:
            origins[moves[at]] = at
        elif at not in left_out:
            # Under no header of its own list, it must not slip under one of the first.
            origins[-1 - at if at in headers else at] = at
    return Row(row.number, {to: row.cells[at] for to, at in origins.items()}, origins)
