"""Makes a sheet of the entries of a JSON or YAML list."""

from collections.abc import Iterator, Sequence

from cardkit.diagnostics import SourceFile
from cardkit.files import limits
from cardkit.files.tables.lists.errors import too_deep
from cardkit.files.tables.lists.shapes import Entry, as_card
from cardkit.files.tables.sheet import Sheet
from cardkit.files.yaml.tree import Map

_DEEPEST_COLUMN = 2  # a map that is nested deeper within a card stays in one cell


def sheet_of_entries(source: SourceFile, name: str, entries: Sequence[object]) -> Sheet:
    """Returns a sheet with a row for each entry. Unless the entries are lists, their keys are its header."""
    rows = [entry for entry in entries if isinstance(entry, list)]
    if len(rows) == len(entries):
        return _sheet_of_rows(source, name, rows)
    return _sheet_of_cards(source, name, [as_card(entry) for entry in entries])


def _sheet_of_rows(source: SourceFile, name: str, rows: Sequence[Sequence[object]]) -> Sheet:
    sheet = Sheet(source, name)
    for number, row in enumerate(rows, 1):
        cells = {column: _cell_text(value, source, depth=0) for column, value in enumerate(row)}
        sheet.add(number, cells)
    return sheet


def _sheet_of_cards(source: SourceFile, name: str, cards: Sequence[Entry]) -> Sheet:
    columns: dict[str, int] = {}  # by key in lower case, so that "Qty" and "qty" are one
    header: dict[int, str] = {}
    rows = []
    for card in cards:
        cells = {}
        for key, text in _keys_and_texts(card, source, depth=0):
            column = columns.setdefault(key.casefold(), len(columns))
            header.setdefault(column, key)
            cells[column] = text
        rows.append(cells)

    sheet = Sheet(source, name, has_keys=True)
    sheet.add(1, header)
    for card, cells in zip(cards, rows, strict=True):
        sheet.add(_line_of(card), cells)
    return sheet


def _line_of(card: Entry) -> int:
    if isinstance(card, Map):
        return card.place.line
    return 1


def _keys_and_texts(entry: Entry, source: SourceFile, depth: int) -> Iterator[tuple[str, str]]:
    """Yields a card's cells. `cost: {wood: 1, stone: 2}` gives two, under "cost wood" and "cost stone"."""
    for key, value in entry.items():
        if isinstance(value, dict) and depth < _DEEPEST_COLUMN:
            for inner_key, text in _keys_and_texts(value, source, depth + 1):
                yield f"{key} {inner_key}", text
        else:
            yield key, _cell_text(value, source, depth)


def _cell_text(value: object, source: SourceFile, depth: int) -> str:
    if depth > limits.YAML_LEVELS:
        raise too_deep(source)
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_cell_text(inner, source, depth + 1)}" for key, inner in value.items())
    if isinstance(value, list):
        return _joined([_cell_text(inner, source, depth + 1) for inner in value])
    return str(value)


def _joined(parts: list[str]) -> str:
    """Puts sentences on lines of their own, and commas between mere words."""
    if any(part.endswith(".") or "," in part for part in parts):
        return "\n".join(parts)
    return ", ".join(parts)
