"""Picks the cards out of a table's rows: not its totals or its remarks."""

from dataclasses import dataclass, field

from cardkit.exchange.columns import Table
from cardkit.exchange.header_row import is_numeric
from cardkit.exchange.headings import is_total
from cardkit.source import limits
from cardkit.source.diagnostics import Problems, quoted
from cardkit.source.tables.sheet import Row, as_count, check_letters

_REMARKS = ("#", "//", "--", "==")


@dataclass(slots=True)
class CardRow:
    row: Row
    copies: int
    is_counted: bool = field(default=False)  # by identical rows


def card_rows(table: Table, problems: Problems) -> list[CardRow]:
    """Identical rows are copies of one card."""
    sheet, name, copies = table.sheet, table.column("name"), table.column("copies")
    read = [column.index for column in table.columns if column is not copies]
    found: dict[tuple[str, ...], CardRow] = {}
    sums = [0, 0]  # of all rows, and of those since the last total
    for number, row in enumerate(table.rows):
        if number == limits.SHEET_ROWS:
            raise sheet.too_many_rows(row)
        typed = row.cells.get(copies.index, "") if copies else ""
        count, place = as_count(typed) if typed else 1, sheet.place(row)
        cells = tuple(row.cells.get(at, "") for at in read)
        words = next((cell for cell in cells if cell), typed)
        if not words:
            continue
        if table.stamps is None and _is_total(table, row, count in sums and sums[0] > 0):
            message = f"skipped row {row.number}{sheet.within}, which is a total and not a card"
            differs = f". It says {count}, and the rows above add up to {sums[1]}" * bool(
                typed and count not in sums
            )
            problems.warn("skipped-row", place, message + differs, "if it is a card, give it a text")
            sums[1] = 0
        elif (name and name.index not in row.cells) or _is_remark(table, row):
            why = "is a remark" if _is_remark(table, row) else "has no name"
            message = f"skipped row {row.number}{sheet.within}, {quoted(words)}, which {why}"
            hint = "if it is a card, fill in its name and its copies; --name chooses another column"
            problems.warn("skipped-row", place, message, hint)
        elif copies and count is None:
            message = f"{sheet.cell_name(row, copies.index)} must be a number of copies, not {quoted(typed)}"
            problems.error(
                "wrong-type", place, message, "write a whole number, or choose another column with --copies"
            )
        elif count is not None:
            check_letters(" ".join(cells), place, f"row {row.number}{sheet.within}", problems)
            sums = [total + count for total in sums]
            if cells in found:
                found[cells].copies += count
                found[cells].is_counted = True
            else:
                found[cells] = CardRow(row, count)
    return list(found.values())


def _is_total(table: Table, row: Row, adds_up: bool) -> bool:
    """A card may be called Total too, but then it has words of its own."""
    words = [cell for cell in row.cells.values() if not is_numeric(cell)]
    name = table.column("name")
    if not words:
        return name is not None and name.index not in row.cells and adds_up
    if not is_total(words[0]):
        return (
            adds_up
            and len(words) == 1
            and is_total(words[0].split()[0])
            and table.column("copies") is not None
        )
    is_last = row is table.rows[-1]
    return len(row.cells) > len(words) if len(words) == 1 else adds_up and is_last and len(table.rows) > 3


def _is_remark(table: Table, row: Row) -> bool:
    first = next(iter(row.cells.values()))
    return (
        len(row.cells) == 1
        and len(table.columns) > 1
        and first.startswith(_REMARKS)
        and not first[1:2].isdigit()
    )
