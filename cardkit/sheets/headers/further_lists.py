"""Joins the lists that stand on one sheet, one under another or side by side, into a single list.

The sheet is cut into blocks at each row that looks like its header, and each block into lists at each
gap in its header. The cells of every list are then moved under the headings of the first. A heading
that the first list lacks gets a new column, to the right of all that the sheet uses.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardkit.diagnostics import Diagnostics, Message
from cardkit.files.tables.sheet import Row, Sheet
from cardkit.sheets.headers.header_detection import is_like_header
from cardkit.sheets.headers.headings import mentions, role_of

Headings = dict[int, str]  # by the column's index


@dataclass(frozen=True)
class HeadedRows:
    """Rows, with the headings of their columns."""

    headings: Headings
    rows: list[Row]


@dataclass(frozen=True)
class _Block:
    header: Row
    rows: list[Row]


def join_lists(sheet: Sheet, header: Row, rows: Sequence[Row], diagnostics: Diagnostics) -> HeadedRows:
    """Returns all the lists in the rows below a header as one list, and warns of each further one."""
    joined = HeadedRows(_side_by_side(header)[0], [])
    first_unused = 1 + max(max(row.cells) for row in (header, *rows))
    for block in _stacked(header, rows):
        lists = _side_by_side(block.header)
        has_own_headings = not block.header.cells.items() <= header.cells.items()
        if len(lists) > 1 or has_own_headings:
            _warn_of_further_list(sheet, block.header, diagnostics)
        for headings in lists:
            destinations = _place_columns(headings, joined.headings, first_unused)
            # A cell under no heading at all goes with the block's first list, to be warned of later.
            keeps_strays = headings is lists[0]
            for row in block.rows:
                strays: set[int] = set()
                if keeps_strays:
                    strays = row.cells.keys() - block.header.cells.keys()
                moved = _moved(row, destinations, strays, joined.headings)
                if moved.cells:
                    joined.rows.append(moved)
    return joined


def _stacked(header: Row, rows: Sequence[Row]) -> list[_Block]:
    blocks = [_Block(header, [])]
    for row in rows:
        if not is_like_header(row, header):
            blocks[-1].rows.append(row)
        elif _only_repeats(row, header):
            blocks.append(_Block(header, []))
        else:
            blocks.append(_Block(row, []))
    return blocks


def _only_repeats(row: Row, header: Row) -> bool:
    return all(header.cells.get(index, "").lower() == cell.lower() for index, cell in row.cells.items())


def _side_by_side(header: Row) -> list[Headings]:
    """Lists that stand side by side have an empty column between them, and start with the same heading."""
    first_heading = next(iter(header.cells.values()))
    lists: list[Headings] = [{}]
    for index, heading in header.cells.items():
        follows_a_gap = index - 1 not in header.cells
        if lists[0] and follows_a_gap and heading == first_heading:
            lists.append({})
        lists[-1][index] = heading
    return lists


def _place_columns(headings: Headings, joined: Headings, first_unused: int) -> dict[int, int]:
    """Returns the column of the joined list that each of a list's columns goes to, adding any it needs."""
    destinations = {index: index for index, heading in headings.items() if joined.get(index) == heading}
    _place_alike(headings, joined, destinations, _are_spelt_the_same)
    _place_alike(headings, joined, destinations, _mean_the_same)
    for index in sorted(headings.keys() - destinations.keys()):
        new_index = max(first_unused, max(joined) + 1)
        joined[new_index] = headings[index]
        destinations[index] = new_index
    return destinations


def _place_alike(
    headings: Headings, joined: Headings, destinations: dict[int, int], are_alike: Callable[[str, str], bool]
) -> None:
    """Gives each column that has no destination yet the first free one whose heading is alike."""
    for index, heading in headings.items():
        if index in destinations:
            continue
        for joined_index, joined_heading in joined.items():
            if joined_index not in destinations.values() and are_alike(heading, joined_heading):
                destinations[index] = joined_index
                break


def _are_spelt_the_same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _mean_the_same(one: str, other: str) -> bool:
    if mentions(one, "name") and mentions(other, "name"):
        return True
    if {role_of(one), role_of(other)} == {"copies", "count"}:
        return True
    return role_of(one) != "" and role_of(one) == role_of(other)


def _moved(row: Row, destinations: dict[int, int], strays: set[int], joined: Headings) -> Row:
    """Returns one list's part of a row, with its cells in the columns of the joined list."""
    origins = {}
    for index in row.cells:
        if index in destinations:
            origins[destinations[index]] = index
        elif index in strays and index in joined:
            # It must not slip under another list's heading, so it gets an index that no column has.
            origins[-1 - index] = index
        elif index in strays:
            origins[index] = index
    cells = {index: row.cells[origin] for index, origin in origins.items()}
    return Row(row.number, cells, origins)


def _warn_of_further_list(sheet: Sheet, header: Row, diagnostics: Diagnostics) -> None:
    message = Message(
        "{row} heads a further list of cards, which was read too", row=sheet.row_name(header.number)
    )
    hint = Message("if those are not cards, move them to another sheet")
    diagnostics.warn("further-list", sheet.place(header), message, hint)
