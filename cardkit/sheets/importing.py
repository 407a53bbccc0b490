"""Brings the sheets of one file into a catalogue's values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations

from cardkit.deck.markup import escape
from cardkit.diagnostics import Diagnostics, deck_error, quoted
from cardkit.files.tables.sheet import Row
from cardkit.sheets.card_cells import cell_hash, cell_hashes, read_stamp, stamp_of
from cardkit.sheets.cell_warnings import warn_of_hidden_rows
from cardkit.sheets.column_roles import Choices
from cardkit.sheets.columns import Table, check_choices, describe, in_language, read_table
from cardkit.sheets.headings import language_of
from cardkit.sheets.import_memory import Imported
from cardkit.sheets.merging import Merger
from cardkit.sheets.row_conversion import Listed, Lister
from cardkit.sheets.rows import CardRow, card_rows
from cardkit.sheets.sheet_choice import Chosen

_SEPARATORS = {"\t": "tabs", ";": "semicolons (;)", ",": "commas", "|": "bars (|)"}


@dataclass
class Reading:
    tables: list[Table]
    language: str
    assumed: list[str] = field(default_factory=list)
    distinct: int = 0
    total: int = 0


def import_sheets(
    chosen: Sequence[Chosen],
    choices: Choices,
    memories: Sequence[Imported],
    lister: Lister,
    merger: Merger,
    is_one_of_many: bool,
    language: str | None,
) -> Reading:
    """`language` is the deck's. If it is not known yet, it is guessed from the headers."""
    diagnostics, keys = lister.diagnostics, lister.schema.with_own(lister.data.get("fields", {})).field_names
    tables = []
    for each in chosen:
        imported = each.imported_paths if each.sheet.hidden_columns or each.memory.skip else set()
        tables.append(read_table(each.sheet, each.choices, keys, diagnostics, imported))
    check_choices(tables, choices)
    language = language or language_of(column.header for table in tables for column in table.columns)
    reading = Reading([in_language(table, language) for table in tables], language)

    sheets = []
    for table, memory in zip(reading.tables, (each.memory for each in chosen), strict=True):
        rows = _rows_of(table, memory, diagnostics)
        sheets.append((memory, lister.listed(table, rows, memory, is_one_of_many and table.stamps is None)))
        reading.distinct += len(rows)
        reading.total += sum(row.copies for row in rows)
        reading.assumed += _assumed(table, rows, memory)

    _follow_moved_rows(sheets)
    for table, (memory, listed) in zip(reading.tables, sheets, strict=True):
        others = {key for each in memories if each is not memory and not each.export for key in each.cards}
        skipped = _hidden_rows(table) if memory.skip_hidden else []
        if table.stamps is None:
            hidden = {cell_hash(escape(table.cell(row, "name"))) for row in skipped}
            memory.cards = merger.merge(listed, memory.cards, others, lister.shape, table.place, hidden)
        else:
            # The deck is the master of an exported sheet, so the cards of skipped rows stay as they are.
            _start_from_stamps(memory, listed, lister, merger)
            ids = {table.cell(row, "id") for row in skipped}
            left_alone = {key: memory.cards.pop(key) for key in list(memory.cards) if key in ids}
            memory.cards = left_alone | merger.merge(listed, memory.cards, (), lister.shape, table.place)
    return reading


def _rows_of(table: Table, memory: Imported, diagnostics: Diagnostics) -> list[CardRow]:
    _refuse_foreign_export(table)
    rows = card_rows(table, bool(memory.skip_hidden), diagnostics)
    diagnostics.stop_on_error()
    if not rows:
        message, hint = f"there are no cards under this header{table.sheet.within}", "add a row for each card"
        if memory.skip_hidden and _hidden_rows(table):
            hint = "its rows are hidden: show them, or give --keep-hidden"
        raise deck_error("no-cards", table.place, message, hint)
    # An exported sheet's cards are in the deck already, and it is often filtered to edit a few of them.
    if memory.skip_hidden is None and table.stamps is None:
        warn_of_hidden_rows(table, rows, diagnostics)
    return rows


def _assumed(table: Table, rows: Sequence[CardRow], memory: Imported) -> Iterator[str]:
    if separator := _SEPARATORS.get(table.sheet.separator):
        yield f"The separator is {separator}."
    start = f"Sheet {quoted(table.sheet.name)}: " if table.sheet.name else ""
    words = describe(table)
    yield f"{start}{words[0].upper()}{words[1:]}."
    if repeated := sum(bool(row.identical) for row in rows):
        yield f"{start}Identical rows are counted as copies, for {repeated} of the cards."
    if memory.skip_hidden and (hidden := _hidden_rows(table)):
        yield f"{start}Hidden rows left out: {len(hidden)}; --keep-hidden takes them."


def _hidden_rows(table: Table) -> list[Row]:
    return [row for row in table.rows if row.number in table.sheet.hidden_rows]


def _follow_moved_rows(sheets: Sequence[tuple[Imported, Sequence[Listed]]]) -> None:
    """A name that has left one sheet and come to another is the same card."""
    names = [{cell_hash(row.cells.get("name", "")) for row in listed} for _, listed in sheets]
    before = [
        {read_stamp(stamp).get("name"): key for key, stamp in memory.cards.items()} for memory, _ in sheets
    ]
    for old, new in permutations(range(len(sheets)), 2):
        for name in (before[old].keys() - names[old]) & (names[new] - before[new].keys()):
            if (key := before[old][name]) in sheets[old][0].cards:
                sheets[new][0].cards[key] = sheets[old][0].cards.pop(key)


def _start_from_stamps(memory: Imported, listed: Sequence[Listed], lister: Lister, merger: Merger) -> None:
    """An exported sheet says what the deck held then. Once it is imported, the memory knows better."""
    stamps = {
        row.id: row.stamp for row in reversed(listed) if row.stamp and f"id:{cell_hash(row.id)}" in row.stamp
    }
    if memory.export and set(memory.export.split()).issuperset(map(cell_hash, stamps.values())):
        return
    shape = lister.shape
    memory.export = " ".join(sorted(map(cell_hash, stamps.values()))) or "none"
    if stamps.keys().isdisjoint(merger.cards):  # it comes from another deck
        return
    memory.cards = {
        key: stamp_of(cell_hashes(shape.row(card))) for key, card in merger.cards.items()
    } | stamps


def _refuse_foreign_export(table: Table) -> None:
    dotted = [column for column in table.columns if "." in column.header and not column.role]
    if table.stamps is not None and dotted:
        message = (
            f"this sheet was exported from a deck with settings that this one lacks, such as {dotted[0]}"
        )
        hint = 'import it into that deck, or into a copy made with "new DIR --from DECK"'
        raise deck_error("other-deck", table.place, message, hint)
