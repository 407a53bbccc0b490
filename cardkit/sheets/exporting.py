"""Writes a deck's cards as a spreadsheet that "import" reads back."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardkit.deck.error_cells import error_marker, error_words
from cardkit.deck.markup import as_literal
from cardkit.deck.model import Card, Deck
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.reading import read_bytes
from cardkit.files.tables import read_sheets, write_sheet
from cardkit.files.tables.special_cells import ErrorCell
from cardkit.files.yaml.parsing import as_number
from cardkit.sheets.card_cells import (
    FORMAT,
    FORMAT_NOTE,
    CardShape,
    Cells,
    cell_hash,
    cell_hashes,
    read_stamp,
    stamp_of,
)
from cardkit.sheets.column_roles import Choices
from cardkit.sheets.columns import in_language, read_table
from cardkit.sheets.headings import MARKUP, is_heading

_FIRST = ("id", "name", "kind", "copies")
_ALWAYS = ("id", "name", "copies")


def write_card_sheet(path: Path, deck: Deck) -> bytes:
    shape = CardShape(deck.schema)
    cards = [_cells_of(card, shape) for card in deck.cards.values()]
    used = {
        **dict.fromkeys(key for cells in cards for key in cells),
        **dict.fromkeys(deck.source.section("fields")),
    }
    paths = [key for key in dict.fromkeys([*_FIRST, *used, "picture"]) if key in (*used, *_ALWAYS, "picture")]
    marked = {
        key for key in paths if shape.is_text(key) and any(_has_markup(cells.get(key, "")) for cells in cards)
    }
    header = [*(f"{key} {MARKUP}" if key in marked else key for key in paths), f"{FORMAT_NOTE} {FORMAT}"]
    return write_sheet(path, "cards", [header, *(list(_row(cells, paths, marked, shape)) for cells in cards)])


def holds_edits(path: Path, deck: Deck) -> bool:
    """Whether a cell is neither as exported nor as the deck has it. Any other file counts as edited."""
    shape = CardShape(deck.schema)
    try:
        sheet, *others = read_sheets(read_bytes(path), path, is_heading, Diagnostics())
        table = read_table(sheet, Choices(header=1), deck.field_names, Diagnostics())
    except (DeckError, ValueError):
        return True
    table = in_language(table, deck.language)
    key = table.column("id")
    if others or table.stamps is None or key is None:
        return True
    for row in table.rows:
        card, stamp = (
            deck.cards.get(row.cells.get(key.index, "")),
            read_stamp(row.cells.get(table.stamps, "")),
        )
        ours = _cells_of(card, shape) if card else {}
        for column in table.columns:
            cell = shape.typed(column.role, row.cells.get(column.index, ""), column.is_markup)
            if cell != ours.get(column.role, "") and cell_hash(cell) != stamp.get(column.role, ""):
                return True
    return False


def _cells_of(card: Card, shape: CardShape) -> Cells:
    return shape.row(card.source) | {error.key: error_marker(error.words) for error in card.sheet_errors}


def _has_markup(cell: str) -> bool:
    return as_literal(cell) is None and not error_words(cell)


def _row(cells: Cells, paths: Sequence[str], marked: set[str], shape: CardShape) -> Iterator[str | float]:
    for path in paths:
        cell = cells.get(path, "")
        if words := error_words(cell):
            yield ErrorCell(words)
        elif shape.is_text(path):
            yield cell if path in marked else as_literal(cell) or ""
        else:
            is_whole = path != "id" and isinstance(as_number(cell), int)
            yield int(cell) if is_whole else cell
    yield stamp_of(cell_hashes(cells))
