"""Decides what each column of a sheet holds, and says what it assumed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import mean

from cardkit.exchange.cells import FORMAT, FORMAT_NOTE
from cardkit.exchange.header_row import is_numeric, shaped_header, worded_header
from cardkit.exchange.headings import MARKUP, role_of, without_markup
from cardkit.exchange.suits import suit_of
from cardkit.source.diagnostics import Place, Problems, quoted, refusal, suggest, whole_file
from cardkit.source.naming import slug
from cardkit.source.strict_yaml import as_number
from cardkit.source.tables.sheet import Row, Sheet, as_count, check_sheet_format, column_letters

NONE = "none"
PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp")

_INK = re.compile("#([0-9a-fA-F]{3}){1,2}")
_LONGEST_NAME = 40
_SHORTEST_NUMBERING = 4


@dataclass(frozen=True)
class Choices:
    """What the user said. A column is named by its header, its letter or its number."""

    roles: Mapping[str, str] = field(default_factory=dict)
    skip: tuple[str, ...] = ()
    header: int | None = None  # its row; 0 if there is none


@dataclass
class Column:
    index: int
    header: str
    cells: list[str]  # the filled ones
    role: str = ""  # a card's key or a dotted path; empty for a field of the deck's own
    is_markup: bool = False
    is_printed: bool = True

    @property
    def label(self) -> str:
        return self.header or column_letters(self.index)

    def __str__(self) -> str:
        return quoted(self.header) if self.header else f"column {column_letters(self.index)}"


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: Row | None
    rows: Sequence[Row]
    columns: list[Column]
    stamps: int | None = None  # the column that "export" adds

    def column(self, role: str) -> Column | None:
        return next((column for column in self.columns if column.role == role), None)

    @property
    def place(self) -> Place:
        return self.sheet.place(self.header or self.sheet.rows[0])


def find_header(sheet: Sheet, choices: Choices) -> Row | None:
    if choices.header is not None:
        return next((row for row in sheet.rows if row.number == choices.header), None)
    if sheet.has_keys:
        return sheet.rows[0]
    named = {name.casefold() for name in choices.roles.values() if len(name) > 2 and not name.isdecimal()}
    return worded_header(sheet, named) or shaped_header(sheet)


def read_table(sheet: Sheet, choices: Choices, keys: frozenset[str], problems: Problems) -> Table:
    """`keys` are those that the deck's cards may have: a header that is one of them means just that."""
    header = find_header(sheet, choices)
    if header is None and choices.header != 0:
        raise _no_header(sheet, choices)
    rows = [
        row for row in sheet.rows if not header or (row.number > header.number and not _repeats(row, header))
    ]
    headers = (
        dict(header.cells) if header else dict.fromkeys(sorted({at for row in rows for at in row.cells}), "")
    )
    stamps = next((at for at, cell in headers.items() if cell.lower().startswith(FORMAT_NOTE)), None)
    if header:
        check_sheet_format(sheet, header, FORMAT_NOTE, FORMAT)
    cells: dict[int, list[str]] = {at: [] for at in headers}
    for row in rows:
        for at, cell in row.cells.items():
            cells.setdefault(at, []).append(cell)
    # A first column with no header of its own most often holds the names.
    first = min(cells, default=0)
    if (
        first not in headers
        and len(cells[first]) > 0.8 * len(rows)
        and "name" not in map(role_of, headers.values())
    ):
        headers = {first: "", **headers}
    columns = [
        Column(at, without_markup(cell), cells[at], is_markup=cell.lower().endswith(MARKUP))
        for at, cell in headers.items()
        if at != stamps
    ]
    table = Table(sheet, header, rows, columns, stamps)
    _warn_of_strays(table, cells.keys() - headers.keys(), problems)
    _assign(table, choices, keys, problems)
    return table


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


def _repeats(row: Row, header: Row) -> bool:
    return len(row.cells) > 1 and all(
        header.cells.get(at, "").casefold() == cell.casefold() for at, cell in row.cells.items()
    )


def _no_header(sheet: Sheet, choices: Choices) -> Exception:
    if choices.header:
        message = f"row {choices.header}{sheet.within} is empty, so it cannot be the header"
        return refusal(
            "no-header", whole_file(sheet.source.path), message, "give its number as the sheet shows it"
        )
    first = sheet.rows[0]
    shown = ", ".join(f"{column_letters(at)} is {quoted(cell)}" for at, cell in list(first.cells.items())[:8])
    message = f"there seems to be no header row{sheet.within}; in row {first.number}, {shown}"
    hint = (
        "if that is a card, add --no-header, and give letters for --name, --copies and --text. "
        f"If it is the header, add --header {first.number}"
    )
    return refusal("no-header", sheet.place(first), message, hint)


def _warn_of_strays(table: Table, strays: set[int], problems: Problems) -> None:
    found = [(row, at) for row in table.rows for at in sorted(row.cells.keys() & strays)] if strays else []
    if found:
        row, at = found[0]
        more = f", with {len(found) - 1} more such cells" if len(found) > 1 else ""
        message = (
            f"{table.sheet.cell_name(row, at)}, {quoted(row.cells[at])}, is under no header: left out{more}"
        )
        hint = "give its column a header" + (
            ", or put a text that holds the separator in quotes" * bool(table.sheet.separator)
        )
        problems.warn("stray-cell", table.sheet.place(row), message, hint)


def _assign(table: Table, choices: Choices, keys: frozenset[str], problems: Problems) -> None:
    free, settled = list(table.columns), set(choices.roles)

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
    for column in list(free) if table.stamps is not None or keys else ():
        key = column.header if column.header in keys else column.header.lower()
        is_key = key.partition(".")[0] in keys and (table.stamps is not None or not role_of(key))
        if is_key and key not in settled:
            give(column, key)
    # Of two columns for one role, the plainer header wins: "Text" over "Description".
    for column in sorted(
        free, key=lambda each: (slug(each.header) != role_of(each.header), role_of(each.header) == "count")
    ):
        role = _role_by_header(column, table)
        if role == "notes":
            give(column, "")
            column.is_printed = False
        elif role and role not in settled:
            give(column, role)
    for role, guess in (("picture", _pictures), ("name", _names), ("text", _texts)):
        if role not in settled and (column := guess(free, len(table.rows))):
            give(column, role)
    for column in free:
        column.is_printed = bool(column.header) or not _is_numbering(column)
    if "copies" not in settled and table.stamps is None:
        _warn_of_no_copies(table, free, problems)


def _role_by_header(column: Column, table: Table) -> str:
    role, cells = role_of(column.header), column.cells
    match role:
        case "copies" | "count":
            is_counts = sum(as_count(cell) is not None for cell in cells) >= 0.8 * len(cells)
            is_sure = role == "copies" and (
                is_counts or slug(column.header) not in ("frequency", "freq", "repeat")
            )
            is_likely = is_counts and column.header != "#" and not _is_numbering(column)
            return "copies" if is_sure or (is_likely and slug(column.header) != "amount") else ""
        case "value":
            return role if all(as_number(cell) is not None and len(cell) < 5 for cell in cells) else ""
        case "colour":
            return "ink" if all(map(_INK.fullmatch, cells)) else role if all(map(suit_of, cells)) else ""
        case "back":
            return role if _pictures([column], 0) else ""
        case "id":
            return role if len(set(cells)) == len(cells) > 0.5 * len(table.rows) else ""
        case "name":
            rivals = (each for each in table.columns if each is not column and role_of(each.header) == "name")
            return "" if cells and all(map(is_numeric, cells)) and any(rivals) else role
    return role


def _is_numbering(column: Column) -> bool:
    numbers = [as_count(cell) or 0 for cell in column.cells]
    return len(numbers) >= _SHORTEST_NUMBERING and numbers == list(
        range(numbers[0], numbers[0] + len(numbers))
    )


def _worded(columns: Sequence[Column]) -> list[Column]:
    return [each for each in columns if sum(map(is_numeric, each.cells)) * 2 < len(each.cells)]


def _pictures(columns: Sequence[Column], _: int) -> Column | None:
    for column in columns:
        if sum(cell.lower().endswith(PICTURE_ENDINGS) for cell in column.cells) * 2 > len(column.cells):
            return column
    return None


def _names(columns: Sequence[Column], rows: int) -> Column | None:
    short = [each for each in _worded(columns) if mean(map(len, each.cells)) <= _LONGEST_NAME]
    full = [each for each in short if len(each.cells) >= 0.8 * rows]
    return next(
        (each for each in full if len(set(each.cells)) * 2 > len(each.cells)), full[0] if full else None
    )


def _texts(columns: Sequence[Column], _: int) -> Column | None:
    spaces = {
        each.index: mean(cell.count(" ") + len(cell) / 40 for cell in each.cells) for each in _worded(columns)
    }
    return max(
        (each for each in columns if spaces.get(each.index, 0) > 2.5),
        key=lambda each: spaces[each.index],
        default=None,
    )


def _warn_of_no_copies(table: Table, free: Sequence[Column], problems: Problems) -> None:
    counts = [each for each in free if each.cells and all(as_count(cell) is not None for cell in each.cells)]
    if counts:
        message = f"found no quantity column{table.sheet.within}, so each row is one card"
        hint = f"if one of these is the quantity, name it with --copies: {', '.join(map(str, counts))}"
        problems.warn("no-copies", table.place, message, hint)


def check_choices(tables: Sequence[Table], choices: Choices) -> None:
    """A column that the user named must be on at least one of the sheets."""
    for flag, name in (*choices.roles.items(), *(("skip", name) for name in choices.skip)):
        if name.lower() != NONE and not any(named_column(table.columns, name) for table in tables):
            labels = [column.label for table in tables for column in table.columns]
            raise refusal(
                "unknown-column",
                tables[0].place,
                f"there is no column {quoted(name)} for --{flag}",
                suggest(name, labels),
            )


def describe(table: Table) -> str:
    parts = [f"the header is row {table.header.number}" if table.header else "there is no header"]
    parts += [
        f"{column.role} from {column}"
        for column in table.columns
        if column.role and column.role != column.header
    ]
    if table.stamps is None:
        parts += [
            f"{role} from {column}"
            for role in ("name", "text", "copies")
            if (column := table.column(role)) and column.header == role
        ]
        parts += ["no quantity column"] * (table.column("copies") is None)
    for is_printed, words in ((True, "printed as fields"), (False, "kept off the cards")):
        if own := [
            str(each)
            for each in table.columns
            if not each.role and each.is_printed == is_printed and each.cells
        ]:
            parts.append(f"{words}: {', '.join(own)}")
    return "; ".join(parts)
