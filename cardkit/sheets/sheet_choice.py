"""Chooses the sheets of a file that hold cards, and recalls how each was read before."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardkit.deck.markup import escape
from cardkit.diagnostics import deck_error, quoted, suggest, whole_file
from cardkit.files.tables.sheet import HEADER_ROOM, Sheet
from cardkit.sheets.card_cells import FORMAT_NOTE, cell_hash, read_stamp
from cardkit.sheets.column_roles import Choices
from cardkit.sheets.columns import find_header
from cardkit.sheets.google_links import are_other_tabs
from cardkit.sheets.headings import is_aside, role_of
from cardkit.sheets.import_memory import Imported


@dataclass(frozen=True)
class Chosen:
    sheet: Sheet
    memory: Imported

    @property
    def choices(self) -> Choices:
        return Choices(self.memory.roles, tuple(self.memory.skip), self.memory.header)

    @property
    def imported_paths(self) -> set[str]:
        """The keys of a card that this sheet has filled before."""
        return {path for stamp in self.memory.cards.values() for path in read_stamp(stamp)}


def choose_sheets(
    sheets: Sequence[Sheet], file: str, wanted: Sequence[str], choices: Choices, memories: list[Imported]
) -> list[Chosen]:
    """Adds to `memories`, and brings them up to date with `choices`."""
    filled = [sheet for sheet in sheets if sheet.rows]
    recalled: dict[str, Imported] = {}
    for sheet in filled:
        unclaimed = [each for each in memories if all(each is not other for other in recalled.values())]
        if found := _recall(sheet, {each.name for each in filled}, file, unclaimed):
            recalled[sheet.name] = found
    if wanted:
        taken = list({id(sheet): sheet for sheet in (_named(name, filled) for name in wanted)}.values())
    elif any(memory.was_chosen for memory in recalled.values()):
        taken = [sheet for sheet in filled if sheet.name in recalled]
    else:
        holding = _holding_cards(filled, choices, must_find=not recalled)
        taken = [sheet for sheet in filled if sheet.name in recalled or sheet.name in holding]
    chosen = []
    for sheet in taken:
        old = recalled.get(sheet.name)
        new = replace(old, file=file, sheet=sheet.name) if old else Imported(file, sheet.name)
        new.was_chosen |= bool(wanted)
        named = {name.casefold() for name in (*choices.roles.values(), *choices.skip)}
        new.roles = {role: name for role, name in new.roles.items() if name.casefold() not in named} | dict(
            choices.roles
        )
        new.skip = list(
            dict.fromkeys([*(name for name in new.skip if name.casefold() not in named), *choices.skip])
        )
        new.header = new.header if choices.header is None else choices.header
        if choices.skip_hidden is not None:
            new.skip_hidden = choices.skip_hidden
        if old is None:
            memories.append(new)
        else:
            memories[memories.index(old)] = new
        chosen.append(Chosen(sheet, new))
    return chosen


def _named(name: str, sheets: Sequence[Sheet]) -> Sheet:
    for sheet in sorted(sheets, key=lambda sheet: sheet.name != name):
        if sheet.name.strip().casefold() == name.strip().casefold():
            return sheet
    names = [sheet.name for sheet in sheets if sheet.name]
    hint = suggest(name, names) if names else "this file has only one: leave out --sheet"
    raise deck_error(
        "unknown-sheet",
        whole_file(sheets[0].source.path),
        f"there is no sheet {quoted(name)} with rows",
        hint,
    )


def _holding_cards(sheets: Sequence[Sheet], choices: Choices, must_find: bool) -> set[str]:
    """The sheets that look most like lists of cards, and any others that are headed as those are."""
    shown = [sheet for sheet in sheets if not sheet.is_hidden] or sheets
    shown = [sheet for sheet in shown if not is_aside(sheet.name)] or shown
    headers = {sheet.name: _headers(sheet, choices) for sheet in shown}
    named = {name.casefold() for name in choices.roles.values()}
    likeness = {name: _likeness(words, named) for name, words in headers.items()}
    best = max(likeness.values())
    found = {name for name, each in likeness.items() if each == best > 0}
    if not found and must_find:
        found = {max(shown, key=lambda sheet: (bool(headers[sheet.name]), len(sheet.rows))).name}
    return found | {
        name
        for name, words in headers.items()
        if any(len(words & headers[each]) * 2 > len(words | headers[each]) for each in found)
    }


def _headers(sheet: Sheet, choices: Choices) -> set[str]:
    header = find_header(sheet, choices)
    if header is None or sheet.rows[-1] is header:
        return set()
    return {cell.casefold() for cell in header.cells.values()}


def _likeness(headers: set[str], named: set[str]) -> int:
    """A name and little else may as well be a list of testers or of settings."""
    roles = {"copies" if role == "count" else role for role in map(role_of, headers)}
    own = roles & {"name", "copies", "text", "picture"}
    if headers & named or len(own) > 1 or (own and "kind" in roles and len(headers) > 3):
        return 2
    return int("name" in roles and len(headers) > 1)


def _recall(sheet: Sheet, names: set[str], file: str, memories: Sequence[Imported]) -> Imported | None:
    """By its file and its name; or, as those change from one download to the next, by its cards' names."""
    tops = (cell for row in sheet.rows[:HEADER_ROOM] for cell in row.cells.values())
    is_export = any(cell.lower().startswith(FORMAT_NOTE) for cell in tops)
    memories = [each for each in memories if bool(each.export) == is_export]  # an export is not the master
    memories = [each for each in memories if not are_other_tabs(each.file, file)]
    for memory in memories:
        if (memory.file.casefold(), memory.sheet) == (file.casefold(), sheet.name):
            return memory
    cells = (
        {cell_hash(escape(cell)) for row in sheet.rows for cell in row.cells.values()} if memories else set()
    )
    for memory in memories:
        rows = [read_stamp(stamp) for stamp in memory.cards.values()]
        found = sum(row.get("name") in cells and row.get("text", row["name"]) in cells for row in rows)
        named = sum(row.get("name") in cells for row in rows)
        is_other_sheet = memory.sheet != sheet.name and memory.sheet in names
        if named * 2 > len(rows) and (found * 4 > len(rows) or named > 4) and not is_other_sheet:
            return memory
    return None
