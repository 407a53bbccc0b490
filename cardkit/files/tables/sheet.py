"""A sheet's filled cells, and the limits on them."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardkit.diagnostics import Diagnostics, Place, SourceFile, check_format_version, deck_error, quoted
from cardkit.files import limits
from cardkit.files.encodings import DecodedText
from cardkit.files.tables.special_cells import NumberCell, SheetPicture

FORMULA_STARTS = ("=", "+", "-", "@", "'")

_BREAKS = re.compile("\r\n|[\r\x0b\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COUNT = re.compile(r"[x×]?\s*(\d{1,6})(?:[.,]0{1,2})?\s*[x×]?", re.IGNORECASE)
HEADER_ROOM = 30  # rows, for titles and a header
WIDEST_SHEET = 16_384  # columns, in any spreadsheet program


class Address(NamedTuple):
    row: int  # from 1
    column: int  # from 0

    def __str__(self) -> str:
        return f"{column_letters(self.column)}{self.row}"


class Merge(NamedTuple):
    """Cells that were merged into one, from the row `top` down to `bottom`."""

    column: int
    top: int
    bottom: int


class Row(NamedTuple):
    number: int  # from 1, as the user sees it
    cells: dict[int, str]  # the filled ones, by column from 0
    origins: Mapping[int, int] | None = None  # where the sheet has each cell, if they were moved


@dataclass
class Sheet:
    source: SourceFile
    name: str = ""  # none for a file that can only hold one
    separator: str = ""
    decoded: DecodedText | None = None  # how a text file was read; none for a workbook
    is_hidden: bool = False
    has_keys: bool = False  # its first row is certain to be the header
    rows: list[Row] = field(default_factory=list)
    row_at_line: dict[int, int] = field(default_factory=dict)  # in a CSV, one row may take several lines
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    filled_down: set[Address] = field(default_factory=set)  # the lower parts of merged cells
    blanked_numbers: dict[Address, float] = field(default_factory=dict)  # their formats show nothing
    pictures: dict[Address, list[SheetPicture]] = field(default_factory=dict)
    loose_pictures: int = 0  # those that are tied to no cell
    _left: int | None = None
    _right: int = 0
    _widest: Row | None = None

    def add(self, number: int, cells: dict[int, str]) -> None:
        filled = {}
        for column, cell in cells.items():
            if type(cell) is str:  # a special cell is made clean, and must keep its class
                cell = clean(cell)
            if cell:
                filled[column] = cell
            elif isinstance(cell, NumberCell):
                self.blanked_numbers[Address(number, column)] = cell.value
        if not filled:
            return
        self.rows.append(Row(number, filled))
        if len(self.rows) > limits.SHEET_ROWS + HEADER_ROOM:
            raise self.too_many_rows(self.rows[-1])
        row = self.rows[-1]
        self._left = min(filled) if self._left is None else min(self._left, *filled)
        if self._widest is None or max(filled) > self._right:
            self._right, self._widest = max(filled), row
        height = len(self.rows) if self.has_keys else number - self.rows[0].number + 1
        if height * (self._right - self._left + 1) > limits.SHEET_CELLS:
            stray = row if height > 2 * len(self.rows) else self._widest
            cell = self.cell_name(stray, max(stray.cells))
            message = f"with {cell} the sheet spans more than the limit of {limits.SHEET_CELLS:,} cells"
            raise deck_error("limit", self.place(stray), message, "if it is a stray cell, delete it")

    def add_picture(self, address: Address | None, picture: SheetPicture) -> None:
        if address is None:
            self.loose_pictures += 1
        elif picture not in self.pictures.setdefault(address, []):
            self.pictures[address].append(picture)

    def fill_down(self, merges: Iterable[Merge]) -> None:
        """A cell that is merged over several rows is shown beside each of them."""
        numbers = [row.number for row in self.rows]
        for merge in merges:
            rows = self.rows[bisect_left(numbers, merge.top) : bisect_left(numbers, merge.bottom + 1)]
            text = rows[0].cells.get(merge.column) if rows and rows[0].number == merge.top else None
            pictures = self.pictures.get(Address(merge.top, merge.column))
            for row in rows:
                if text and merge.column not in row.cells:
                    row.cells[merge.column] = text
                    self.filled_down.add(Address(row.number, merge.column))
                if pictures:
                    self.pictures.setdefault(Address(row.number, merge.column), pictures)

    def too_many_rows(self, row: Row) -> Exception:
        message = f"the sheet has more than the limit of {limits.SHEET_ROWS:,} filled rows"
        return deck_error("limit", self.place(row), message, "split it into smaller decks")

    def place(self, row: Row) -> Place:
        return Place(self.source, row.number, 1, len(self.source.line(row.number)) if self.separator else 1)

    def address(self, row: Row, column: int) -> Address:
        """Where a spreadsheet program shows that cell of the row."""
        if row.origins:  # an empty cell is taken to have moved as far as the row's first did
            now, before = next(iter(row.origins.items()))
            column = row.origins.get(column, column + before - now)
        return Address(self.row_at_line.get(row.number, row.number), column)

    def source_columns(self, rows: Iterable[Row], column: int) -> set[int]:
        """Gives the sheet's columns that a column's cells came from: several, where lists were joined."""
        return {self.address(row, column).column for row in rows if column in row.cells}

    def cell_name(self, row: Row, column: int) -> str:
        if self.has_keys:
            return f"the {quoted(self.rows[0].cells.get(column, ''))} of this entry{self.within}"
        return f"cell {self.address(row, column)}{self.within}"

    @property
    def within(self) -> str:
        return f" of sheet {quoted(self.name)}" if self.name else ""


def clean(text: str) -> str:
    """A text as a deck holds it: composed accents, plain line ends, and no space around it."""
    if not text.isascii() or not text.isprintable():
        text = unicodedata.normalize("NFC", _BREAKS.sub("\n", text)).strip().strip("\ufeff\u200b")
    return text.strip()


def as_count(cell: str) -> int | None:
    count = _COUNT.fullmatch(cell.lstrip("'"))
    return int(count[1]) if count else None


def column_letters(column: int) -> str:
    above, letter = divmod(column, 26)
    return (column_letters(above - 1) if above else "") + chr(ord("A") + letter)


def check_sheet_format(sheet: Sheet, header: Row, note: str, known: int) -> None:
    """A sheet that cardkit wrote has `note` and its format's version in the header."""
    for cell in header.cells.values():
        if version := re.match(rf"{note} (\d{{1,6}})", cell, re.IGNORECASE):
            check_format_version(int(version[1]), known, sheet.place(header))


def check_letters(text: str, place: Place, about: str, diagnostics: Diagnostics) -> None:
    """Control characters print as nothing, and no workbook can hold them."""
    if found := _CONTROL.search(text):
        message = f"{about} holds the invisible character U+{ord(found[0]):04X}"
        diagnostics.error("control-character", place, message, "type that part of the text again")
