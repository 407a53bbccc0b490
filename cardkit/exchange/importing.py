"""Brings the sheets of one file into a catalogue's values."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations

from cardkit.exchange.cells import cell_hash, cell_hashes, read_stamp, stamp_of
from cardkit.exchange.choosing import Chosen
from cardkit.exchange.columns import Table, check_choices, describe, read_table
from cardkit.exchange.listing import Listed, Lister
from cardkit.exchange.memory import Imported
from cardkit.exchange.merging import Merger
from cardkit.exchange.roles import Choices
from cardkit.exchange.rows import card_rows
from cardkit.source.diagnostics import quoted, refusal

_SEPARATORS = {"\t": "tabs", ";": "semicolons (;)", ",": "commas", "|": "bars (|)"}


@dataclass
class Reading:
    tables: list[Table]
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
) -> Reading:
    problems, keys = lister.problems, lister.schema.with_own(lister.data.get("fields", {})).field_names
    reading = Reading([read_table(each.sheet, each.choices, keys, problems) for each in chosen])
    check_choices(reading.tables, choices)
    sheets = []
    for table, memory in zip(reading.tables, (each.memory for each in chosen), strict=True):
        _refuse_foreign_export(table)
        rows = card_rows(table, problems)
        problems.stop_on_error()
        if not rows:
            message = f"there are no cards under this header{table.sheet.within}"
            raise refusal("no-cards", table.place, message, "add a row for each card")
        sheets.append((memory, lister.listed(table, rows, memory, is_one_of_many and table.stamps is None)))
        reading.distinct += len(rows)
        reading.total += sum(row.copies for row in rows)
        if separator := _SEPARATORS.get(table.sheet.separator):
            reading.assumed.append(f"The separator is {separator}.")
        start = f"Sheet {quoted(table.sheet.name)}: " if table.sheet.name else ""
        reading.assumed.append(start + (words := describe(table))[0].upper() + words[1:] + ".")
        if repeated := sum(row.is_counted for row in rows):
            reading.assumed.append(
                f"{start}Identical rows are counted as copies, for {repeated} of the cards."
            )

    _follow_moved_rows(sheets)
    for table, (memory, listed) in zip(reading.tables, sheets, strict=True):
        others = {key for each in memories if each is not memory and not each.export for key in each.cards}
        if table.stamps is not None:
            others = set()
            _start_from_stamps(memory, listed, lister, merger)
        memory.cards = merger.merge(listed, memory.cards, others, lister.shape, table.place)
    return reading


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
        raise refusal("other-deck", table.place, message, hint)
