"""Reads a sheet as a table of columns, and says what it assumed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from cardkit.diagnostics import Diagnostics, Place, deck_error, quoted, suggest, whole_file
from cardkit.files.tables.formatting import cell_in_language
from cardkit.files.tables.sheet import Row, Sheet, check_sheet_format, column_letters
from cardkit.files.tables.special_cells import ErrorCell, PictureCell
from cardkit.sheets.card_cells import FORMAT, FORMAT_NOTE
from cardkit.sheets.cell_pictures import with_pictures
from cardkit.sheets.column_roles import NONE, Choices, Column, assign_roles, named_column
from cardkit.sheets.excess_columns import crowded_out
from cardkit.sheets.header_row import is_like_header, shaped_header, worded_header
from cardkit.sheets.headings import MARKUP, is_heading, role_of, without_markup
from cardkit.sheets.list_joining import Headers, joined
from cardkit.sheets.unprinted_columns import keep_unshown_columns_off, roles_lost_to_skipping


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: Row | None
    rows: Sequence[Row]
    columns: list[Column]
    stamps: int | None = None  # the column that "export" adds
    skipped_roles: Collection[str] = ()  # those that a column had before the user skipped it

    def column(self, role: str) -> Column | None:
        return next((column for column in self.columns if column.role == role), None)

    def cell(self, row: Row, role: str) -> str:
        """Gives the row's cell in the column with that role, which is empty if there is no such column."""
        column = self.column(role)
        return row.cells.get(column.index, "") if column else ""

    @property
    def place(self) -> Place:
        return self.sheet.place(self.header or self.sheet.rows[0])


def find_header(sheet: Sheet, choices: Choices) -> Row | None:
    if sheet.has_keys:
        return sheet.rows[0]
    if choices.header is not None:
        return next((row for row in sheet.rows if row.number == choices.header), None)
    named = {name.casefold() for name in choices.roles.values() if len(name) > 2 and not name.isdecimal()}
    return worded_header(sheet, named) or shaped_header(sheet)


def read_table(
    sheet: Sheet,
    choices: Choices,
    keys: frozenset[str],
    diagnostics: Diagnostics,
    imported: Collection[str] = (),
) -> Table:
    """`keys` are those that the deck's cards may have, and `imported` those that this sheet gave before."""
    header, stamps = find_header(sheet, choices), None
    if header:
        check_sheet_format(sheet, header, FORMAT_NOTE, FORMAT)
        rows = with_pictures(sheet, sheet.rows[sheet.rows.index(header) + 1 :], header.number, diagnostics)
        headers = header.cells
        stamps = next((at for at, cell in headers.items() if cell.lower().startswith(FORMAT_NOTE)), None)
        if stamps is None and not sheet.has_keys:
            headers, rows = joined(sheet, header, rows, diagnostics)
    elif choices.header == 0:
        rows = with_pictures(sheet, sheet.rows, 0, diagnostics)
        headers = dict.fromkeys(sorted({at for row in rows for at in row.cells}), "")
    else:
        raise _no_header(sheet, choices)
    cells: dict[int, list[str]] = {at: [] for at in headers}
    for row in rows:
        for at, cell in row.cells.items():
            cells.setdefault(at, []).append(cell)
    headers = _with_unheaded_columns(headers, cells, len(rows))
    columns = [
        Column(
            at,
            without_markup(cell),
            [each for each in cells[at] if not isinstance(each, ErrorCell)],
            is_markup=cell.lower().endswith(MARKUP),
            is_hidden=_is_hidden(sheet, rows, at),
            has_faulty_header=isinstance(cell, ErrorCell),
        )
        for at, cell in headers.items()
        if at != stamps
    ]
    table = Table(sheet, header, rows, columns, stamps)
    _warn_of_strays(table, cells.keys() - headers.keys(), diagnostics)
    assign_roles(columns, rows, choices, keys, is_export=stamps is not None)
    if stamps is None:
        keep_unshown_columns_off(columns, rows, choices, keys, imported)
        table = replace(
            table, skipped_roles=roles_lost_to_skipping(columns, rows, choices, keys) & set(imported)
        )
    if header and any(column.has_faulty_header for column in columns):
        _warn_of_faulty_headers(sheet, header, diagnostics)
    if header and choices.header is None:
        _warn_of_header(sheet, header, diagnostics)
    if stamps is None:
        _keep_off_the_cards(table, diagnostics)
    if stamps is None and "copies" not in choices.roles:
        _warn_of_copies(table, diagnostics)
    return table


def in_language(table: Table, language: str) -> Table:
    """Gives the table with its numbers and dates written as the language writes them."""
    if table.sheet.source.text:  # a text file holds what its sheet showed
        return table
    rows = [
        row._replace(cells={at: cell_in_language(cell, language) for at, cell in row.cells.items()})
        for row in table.rows
    ]
    return replace(table, rows=rows)


def _with_unheaded_columns(headers: Headers, cells: dict[int, list[str]], rows: int) -> Headers:
    """A first column with no header most often holds the names, and a column of pictures needs none."""
    unheaded = [at for at in sorted(cells) if at >= 0 and at not in headers]
    pictures = [at for at in unheaded if all(isinstance(cell, PictureCell) for cell in cells[at])]
    first = min(at for at in cells if at >= 0 and at not in pictures)
    has_names = "name" in map(role_of, headers.values())
    if first in unheaded and len(cells[first]) > 0.8 * rows and not has_names:
        headers = {first: "", **headers}
    return headers | dict.fromkeys(pictures, "")


def _is_hidden(sheet: Sheet, rows: Sequence[Row], column: int) -> bool:
    if not sheet.hidden_columns:
        return False
    return (sheet.source_columns(rows, column) or {column}) <= sheet.hidden_columns


def _warn_of_faulty_headers(sheet: Sheet, header: Row, diagnostics: Diagnostics) -> None:
    header_rows = [row for row in sheet.rows if row is header or is_like_header(row, header)]
    for row in header_rows:
        for at, cell in row.cells.items():
            if isinstance(cell, ErrorCell):
                message = f"the header in {sheet.cell_name(row, at)} is the error {quoted(cell)}"
                hint = "correct it and import again; until then it labels nothing on the cards"
                diagnostics.warn("header-error", sheet.place(row), message, hint)


def _no_header(sheet: Sheet, choices: Choices) -> Exception:
    if choices.header:
        message = f"row {choices.header}{sheet.within} is empty, so it cannot be the header"
        return deck_error(
            "no-header", whole_file(sheet.source.path), message, "give its number as the sheet shows it"
        )
    first = sheet.rows[0]
    shown = ", ".join(f"{column_letters(at)} is {quoted(cell)}" for at, cell in list(first.cells.items())[:8])
    message = f"there seems to be no header row{sheet.within}; in row {first.number}, {shown}"
    hint = (
        "if that is a card, add --no-header, and give letters for --name, --copies and --text. "
        f"If it is the header, add --header {first.number}"
    )
    return deck_error("no-header", sheet.place(first), message, hint)


def _warn_of_strays(table: Table, strays: set[int], diagnostics: Diagnostics) -> None:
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
        diagnostics.warn("stray-cell", table.sheet.place(row), message, hint)


def _warn_of_header(sheet: Sheet, header: Row, diagnostics: Diagnostics) -> None:
    above = sheet.rows[: sheet.rows.index(header)]
    if full := [row for row in above if len(row.cells) >= max(2, 2 / 3 * len(header.cells))]:
        message = f"row {full[0].number}{sheet.within} is left out, with all else above the header"
        hint = f"if those are cards, move them below row {header.number}; --header chooses another row"
        diagnostics.warn("skipped-row", sheet.place(full[0]), message, hint)
    if not sheet.has_keys and not any(map(is_heading, header.cells.values())):
        message = f"row {header.number}{sheet.within} was taken as the header, though its words are not known"
        hint = f"if it is a card, add --no-header; if not, --header {header.number} confirms it"
        diagnostics.warn("no-header", sheet.place(header), message, hint)


def _keep_off_the_cards(table: Table, diagnostics: Diagnostics) -> None:
    if crowded := crowded_out(table.columns, table.rows):
        for column in crowded:
            column.is_printed = False
        message = f"these columns{table.sheet.within} are kept, but do not fit on a card: "
        hint = 'to print one, take "print: false" off its field in deck.yaml, and make room with --skip'
        diagnostics.warn("crowded", table.place, message + ", ".join(map(str, crowded)), hint)


def _warn_of_copies(table: Table, diagnostics: Diagnostics) -> None:
    copies, within = table.column("copies"), table.sheet.within
    counts = [
        each for each in table.columns if each.role in ("", "value") and each.is_counts and not each.is_hidden
    ]
    if copies is None:
        if counts:
            message = f"found no quantity column{within}, so each row is one card"
            hint = f"if one of these is the quantity, name it with --copies: {', '.join(map(str, counts))}"
            diagnostics.warn("no-copies", table.place, message, hint)
    elif rivals := [str(each) for each in counts if role_of(each.header) == "copies"]:
        message = f"took {copies}{within} as the quantity, and not {' or '.join(rivals)}"
        diagnostics.warn("unsure-copies", table.place, message, "name the right column with --copies")
    elif role_of(copies.header) == "count":
        hint = "confirm it with --copies, or else give --copies none"
        diagnostics.warn("unsure-copies", table.place, f"took {copies}{within} as the quantity", hint)


def check_choices(tables: Sequence[Table], choices: Choices) -> None:
    """A column that the user named must be on at least one of the sheets."""
    for flag, name in (*choices.roles.items(), *(("skip", name) for name in choices.skip)):
        if name.lower() != NONE and not any(named_column(table.columns, name) for table in tables):
            labels = [column.label for table in tables for column in table.columns]
            raise deck_error(
                "unknown-column",
                tables[0].place,
                f"there is no column {quoted(name)} for --{flag}",
                suggest(name, labels),
            )


def describe(table: Table) -> str:
    parts = [f"the header is row {table.header.number}" if table.header else "there is no header"]
    if table.sheet.has_keys:
        parts = ["each entry is a card"]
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
            f"{each} (hidden)" if each.is_hidden else str(each)
            for each in table.columns
            if not each.role and each.is_printed == is_printed and each.cells
        ]:
            parts.append(f"{words}: {', '.join(own)}")
    return "; ".join(parts)
