"""Warns of the rows and cells that will print otherwise than the sheet's author may expect."""

from collections.abc import Sequence

from cardkit.deck.error_cells import ERROR_CELL
from cardkit.diagnostics import Diagnostics, quoted
from cardkit.files.tables.sheet import Row, column_letters
from cardkit.files.tables.special_cells import SHEET_PICTURE, DoubtfulText, ErrorCell
from cardkit.sheets.column_roles import Column
from cardkit.sheets.columns import Table
from cardkit.sheets.rows import CardRow

_MOST_NAMED = 12  # rows or cells, in one warning


def warn_of_hidden_rows(table: Table, rows: Sequence[CardRow], diagnostics: Diagnostics) -> None:
    sheet = table.sheet
    hidden = [row for each in rows for row in each.all_rows if row.number in sheet.hidden_rows]
    if not hidden:
        return
    numbers = sorted({row.number for row in hidden})
    if len(numbers) == 1:
        message = f"row {numbers[0]}{sheet.within} is hidden, but its card will print"
    else:
        message = (
            f"rows {_listed(list(map(str, numbers)))}{sheet.within} are hidden, but their cards will print"
        )
    hint = "--skip-hidden leaves out hidden rows, and --keep-hidden confirms them"
    diagnostics.warn("hidden-row", sheet.place(hidden[0]), message, hint)


def warn_of_hidden_column(
    table: Table, column: Column, rows: Sequence[CardRow], diagnostics: Diagnostics
) -> None:
    """Warns if a column that prints is hidden, in any of the sheet's lists."""
    sheet = table.sheet
    if not sheet.hidden_columns:
        return
    all_rows = (row for each in rows for row in each.all_rows)
    hidden = sheet.source_columns(all_rows, column.index) & sheet.hidden_columns
    if hidden:
        letters = _listed([column_letters(each) for each in sorted(hidden)])
        message = f"column {letters}{sheet.within} is hidden, but prints as {quoted(column.label)}"
        hint = "to keep it off the cards, name it with --skip; or else unhide it"
        if column.role == "name":
            hint = "unhide it, or choose another column with --name"
        diagnostics.warn("hidden-column", table.place, message, hint)


def warn_of_decimal_point(
    table: Table, row: Row, column: Column, shown: str, diagnostics: Diagnostics
) -> None:
    cell = table.sheet.cell_name(row, column.index)
    message = f"{cell} will print as {quoted(shown)}: before three decimals, a comma could mean thousands"
    diagnostics.warn(
        "cell-format", table.sheet.place(row), message, "show it with two decimals, or with four"
    )


def warn_of_further_pictures(table: Table, column: Column, diagnostics: Diagnostics) -> None:
    message = f"the pictures under {column}{table.sheet.within} are not printed: a card has room for one"
    hint = "to print these instead, name their column with --picture"
    diagnostics.warn(SHEET_PICTURE, table.place, message, hint)


def warn_of_picture_among_texts(table: Table, row: Row, column: Column, diagnostics: Diagnostics) -> None:
    message = f"the picture in {table.sheet.cell_name(row, column.index)} is among texts, so it was left out"
    diagnostics.warn(SHEET_PICTURE, table.sheet.place(row), message, "move it to a column of pictures")


def warn_of_cells(table: Table, column: Column, rows: Sequence[CardRow], diagnostics: Diagnostics) -> None:
    """Names each error in a column that prints, and each cell that may not be as the sheet showed it."""
    sheet = table.sheet
    doubted: dict[str, list[Row]] = {}
    for row in (row for each in rows for row in each.all_rows):
        cell = row.cells.get(column.index)
        if isinstance(cell, ErrorCell):
            message = f"{sheet.cell_name(row, column.index)} holds the error {quoted(cell)}"
            hint = "correct its formula and import again; until then only a draft prints its card"
            if sheet.separator:
                hint += ". If it is meant as text, put an apostrophe before it"
            diagnostics.warn(ERROR_CELL, sheet.place(row), message, hint)
        elif isinstance(cell, DoubtfulText) and cell.doubt:
            doubted.setdefault(cell.doubt, []).append(row)

    for doubt, (first, *others) in doubted.items():
        shown = quoted(first.cells[column.index])
        message = f"{sheet.cell_name(first, column.index)} will print as {shown}, which may be wrong: {doubt}"
        if others:
            addresses = [str(sheet.address(row, column.index)) for row in others]
            message += f". The same goes for {_listed(addresses)}"
        hint = "look at the card; to be sure of what prints, type it in the cell with an apostrophe before it"
        diagnostics.warn("cell-format", sheet.place(first), message, hint)


def _listed(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        return f"{', '.join(names[:_MOST_NAMED])} and {len(names) - _MOST_NAMED} more"
    if len(names) == 1:
        return names[0]
    return f"{', '.join(names[:-1])} and {names[-1]}"
