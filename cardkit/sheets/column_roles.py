"""Decides what each column holds: by the user's word, by its header, and last by its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean, median

from cardkit.deck.folder import is_picture_name
from cardkit.diagnostics import quoted
from cardkit.files.naming import slug
from cardkit.files.tables.sheet import Row, as_count, column_letters
from cardkit.files.tables.special_cells import PictureCell
from cardkit.files.yaml.parsing import as_number
from cardkit.sheets.choices import Choices
from cardkit.sheets.colour_names import suit_of
from cardkit.sheets.header_row import is_numeric
from cardkit.sheets.headings import mentions, rank_of, role_of, without_markup

NONE = "none"

_INK = re.compile("#([0-9a-fA-F]{3}){1,2}")
_USUAL_NAME, _LONGEST_NAME = 40, 80
_SHORTEST_NUMBERING = 4
_USUAL_COPIES = 15
_MOST_KINDS = 12


@dataclass
class Column:
    index: int
    header: str
    cells: list[str]  # the filled ones, but for errors
    role: str = ""  # a card's key or a dotted path; empty for a field of the deck's own
    is_markup: bool = False
    is_printed: bool = True
    is_hidden: bool = False
    has_faulty_header: bool = False  # a formula's error, which must not print as a label

    @property
    def is_unshown(self) -> bool:
        """Whether it stays off the cards for as long as the sheet has it as it is now."""
        return self.is_hidden or self.has_faulty_header

    @property
    def label(self) -> str:
        return self.header or column_letters(self.index)

    def __str__(self) -> str:
        return quoted(self.header) if self.header else f"column {column_letters(self.index)}"

    @property
    def holds_pictures(self) -> bool:
        """Whether the column has mostly pictures that the workbook holds, rather than names of files."""
        return sum(isinstance(cell, PictureCell) for cell in self.cells) * 2 > len(self.cells)

    @property
    def is_counts(self) -> bool:
        return bool(self.cells) and all(as_count(cell) is not None for cell in self.cells)


def named_column(columns: Sequence[Column], name: str) -> Column | None:
    wanted = without_markup(name)
    for matches in (
        lambda column: column.header.casefold() == wanted.casefold(),
        lambda column: bool(slug(wanted)) and slug(column.header) == slug(wanted),
        lambda column: wanted.upper() in (column_letters(column.index), str(column.index + 1)),
    ):
        if found := next(filter(matches, columns), None):
            return found
    return None


def assign_roles(
    columns: Sequence[Column], rows: Sequence[Row], choices: Choices, keys: frozenset[str], is_export: bool
) -> None:
    """`keys` are those that the deck's cards may have: a header that is one of them means just that."""
    free, settled = list(columns), set(choices.roles)

    def give(column: Column, role: str) -> None:
        column.role = role
        free.remove(column)
        settled.add(role)

    for name in choices.skip:
        if column := named_column(free, name):
            give(column, "")
            column.is_printed = False
    for role, name in choices.roles.items():
        if column := named_column(free, name):
            give(column, role)
        elif name.lower() != NONE:
            settled.remove(role)
    for column in list(free):
        key = column.header if column.header in keys else column.header.lower()
        if key.partition(".")[0] in keys and (is_export or not role_of(key)) and key not in settled:
            give(column, key)
    # Of two columns for one role, the plainer header wins: "Text" over "Description".
    for column in sorted(free, key=lambda each: (not each.cells, rank_of(each.header))):
        role = _role_by_header(column, columns, rows)
        if role == "notes":
            give(column, "")
            column.is_printed = False
        elif role and role not in settled:
            give(column, role)
    for role, guess in (("picture", _pictures), ("name", _names), ("text", _texts), ("kind", _kinds)):
        if role not in settled and (column := guess(free, len(rows))):
            give(column, role)
    for column in free:
        column.is_printed = bool(column.header) or not _is_numbering(column)
    if not settled & {"name", "text", "id"}:  # else each card would be titled with its row's number
        for role in ("kind", "value"):
            if role not in choices.roles and (found := [each for each in columns if each.role == role]):
                found[0].role = "name"
                break


def _role_by_header(column: Column, columns: Sequence[Column], rows: Sequence[Row]) -> str:
    role, cells = role_of(column.header), column.cells
    others = [role_of(each.header) for each in columns if each is not column]
    if role not in ("picture", "back") and column.holds_pictures:
        return ""
    match role:
        case "copies":
            is_counts = sum(as_count(cell) is not None for cell in cells) >= 0.8 * len(cells)
            return role if is_counts or slug(column.header) not in ("frequency", "freq", "repeat") else ""
        case "count":
            return "copies" if _may_be_copies(column, columns, rows) else ""
        case "value":
            return role if all(as_number(cell) is not None and len(cell) < 5 for cell in cells) else ""
        case "colour":
            return "ink" if all(map(_INK.fullmatch, cells)) else role if all(map(suit_of, cells)) else ""
        case "back":
            return role if _pictures([column], 0) else ""
        case "id":
            return role if len(set(cells)) == len(cells) > 0.5 * len(rows) else ""
        case "name" if not cells or (all(map(is_numeric, cells)) and "name" in others):
            return ""
        case "name" if max(map(len, cells)) > _LONGEST_NAME and "text" not in others:
            return "text" if mean(map(len, cells)) > _USUAL_NAME else role
    return role


def _may_be_copies(column: Column, columns: Sequence[Column], rows: Sequence[Row]) -> bool:
    """A header such as "Number" may as well stand over a numbering, a rank, a price or a position."""
    counts = [count for cell in column.cells if (count := as_count(cell)) is not None]
    if not counts or len(counts) < 0.8 * len(column.cells) or median(counts) > _USUAL_COPIES:
        return False
    others = [each for each in columns if each is not column]
    match slug(column.header):
        case "x" if any(slug(each.header) == "y" for each in others):
            return False
        case "total" if any(each.is_counts for each in others):
            return False
        case "" | "card-number" | "card-num" if len(set(counts)) == len(counts):
            return False
    is_rising = len(counts) >= _SHORTEST_NUMBERING and all(low < high for low, high in pairwise(counts))
    rest = {tuple(row.cells.get(each.index) for each in others) for row in rows}
    tells_cards_apart = len(rest) < 0.8 * len({tuple(row.cells.items()) for row in rows})
    return not is_rising and not tells_cards_apart


def _is_numbering(column: Column) -> bool:
    numbers = [as_count(cell) or 0 for cell in column.cells]
    return len(numbers) >= _SHORTEST_NUMBERING and numbers == list(
        range(numbers[0], numbers[0] + len(numbers))
    )


def _worded(columns: Sequence[Column]) -> list[Column]:
    def has_letters(cell: str) -> bool:
        return any(map(str.isalpha, cell)) and not is_numeric(cell) and not isinstance(cell, PictureCell)

    return [each for each in columns if sum(map(has_letters, each.cells)) * 2 > len(each.cells)]


def _pictures(columns: Sequence[Column], _: int) -> Column | None:
    for column in columns:
        if sum(map(is_picture_name, column.cells)) * 2 > len(column.cells):
            return column
    return None


def _names(columns: Sequence[Column], rows: int) -> Column | None:
    """One whose header speaks of a name, or else the first that has about as many different words as any."""
    short = [
        each
        for each in _worded(columns)
        if len(each.cells) >= 0.8 * rows
        and mean(map(len, each.cells)) <= _USUAL_NAME
        and max(map(len, each.cells)) <= _LONGEST_NAME
    ]
    short = [each for each in short if mentions(each.header, "name")] or short
    phrases = _texts(short, rows) if len(short) > 1 else None
    short = [each for each in short if each is not phrases or each is short[0]]
    most = max((len(set(each.cells)) for each in short), default=0)
    return next((each for each in short if len(set(each.cells)) > 0.75 * most), None)


def _texts(columns: Sequence[Column], _: int) -> Column | None:
    spaces = {
        each.index: mean(cell.count(" ") + len(cell) / 40 for cell in each.cells) for each in _worded(columns)
    }
    return max(
        (each for each in columns if spaces.get(each.index, 0) > 2.5),
        key=lambda each: spaces[each.index],
        default=None,
    )


def _kinds(columns: Sequence[Column], rows: int) -> Column | None:
    """With no header to label them, a few repeated words serve better as kinds than as a field."""
    for column in _worded([each for each in columns if not each.header]):
        words = {cell.casefold() for cell in column.cells}
        is_few = 1 < len(words) <= min(_MOST_KINDS, 0.6 * len(column.cells))
        is_words = all(1 < len(word) <= _USUAL_NAME for word in words) and words != {"true", "false"}
        if is_few and is_words and len(column.cells) >= 0.8 * rows:
            return column
    return None
