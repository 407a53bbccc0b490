"""Writes the sheet on which a physical box is counted, and reads it back however it was saved."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.auditing.catalogue_audit import card_name
from cardkit.deck.model import Deck
from cardkit.deck.placeholders import plain
from cardkit.diagnostics import Diagnostics, Place, SourceFile, deck_error, quoted, suggest
from cardkit.files.reading import read_bytes
from cardkit.files.tables import read_sheets
from cardkit.files.tables.delimited import write_csv
from cardkit.files.tables.sheet import Row, as_count, check_sheet_format

_FORMAT = 1
_FORMAT_NOTE = "cardkit counting sheet"
_HEADER = ("id", "name", "kind", "details", "expected", "counted")
_NAMED_UNCOUNTED = 5


@dataclass(frozen=True)
class Tally:
    copies: int
    place: Place


def counting_sheet(deck: Deck, expected: Mapping[str, int]) -> bytes:
    rows: list[list[str | float]] = [[*_HEADER, f"{_FORMAT_NOTE} {_FORMAT}"]]
    for key, copies in expected.items():
        card = deck.cards.get(key)
        kind = plain(card.scope["kind"]) if card and card.kind else ""
        rows.append([key, card_name(deck, key), kind, deck.details_of(card) if card else "", copies, "", ""])
    return write_csv(rows)


def read_counts(path: Path, expected: Mapping[str, int], diagnostics: Diagnostics) -> dict[str, Tally]:
    known = {key.casefold(): key for key in expected}
    tallies: dict[str, Tally] = {}
    seen: dict[str, Place] = {}
    blank: list[str] = []
    rows = _rows(path, diagnostics)
    if rows and not any(row.id.casefold() in known for row in rows):
        message = "none of the cards on this sheet is in the deck"
        raise deck_error(
            "unknown-card", rows[0].place, message, "name the deck that the sheet was written for"
        )
    for row in rows:
        key = row.id if row.id in expected else known.get(row.id.casefold())
        if key is None:
            if row.id and row.counted and not row.id.casefold().startswith(("total", "sum", "#")):
                diagnostics.error(
                    "unknown-card",
                    row.place,
                    f"the deck has no card {quoted(row.id)}",
                    suggest(row.id, expected),
                )
        elif key in seen:
            message = f"{key} is counted twice: here and on line {seen[key].line}"
            diagnostics.error("counted-twice", row.place, message, "add the two up in one row")
        elif (number := as_count(row.counted)) is not None:
            tallies[key] = Tally(number, row.place)
        elif row.counted:
            message = f"the count of {key} must be a whole number, not {quoted(row.counted)}"
            diagnostics.error("wrong-type", row.place, message, "write how many you have, or 0")
        else:
            blank.append(key)
        if key:
            seen.setdefault(key, row.place)

    if uncounted := blank + [key for key, copies in expected.items() if copies and key not in seen]:
        more = f" and {len(uncounted) - _NAMED_UNCOUNTED} more" if len(uncounted) > _NAMED_UNCOUNTED else ""
        message = f"there is no count for {', '.join(uncounted[:_NAMED_UNCOUNTED])}{more}"
        hint = 'give every card a row with a number under "counted"; write 0 if you have none'
        diagnostics.error("not-counted", seen.get(uncounted[0], Place(SourceFile(path), 1)), message, hint)
    diagnostics.stop_on_error()
    return tallies


@dataclass(frozen=True)
class _Row:
    id: str
    counted: str
    place: Place


def _rows(path: Path, diagnostics: Diagnostics) -> list[_Row]:
    """The header is the first row that names both columns."""
    for sheet in read_sheets(read_bytes(path), path, lambda cell: _folded(cell) in _HEADER, diagnostics):
        for number, header in enumerate(sheet.rows, 1):
            columns = {_folded(cell): column for column, cell in header.cells.items()}
            if "id" in columns and "counted" in columns:
                check_sheet_format(sheet, header, _FORMAT_NOTE, _FORMAT)
                rows = [
                    _Row(_cell(row, columns["id"]), _cell(row, columns["counted"]), sheet.place(row))
                    for row in sheet.rows[number:]
                ]
                return [row for row in rows if (_folded(row.id), _folded(row.counted)) != ("id", "counted")]
    hint = 'keep the header row as "audit --counting-sheet" wrote it'
    raise deck_error(
        "no-header", Place(SourceFile(path), 1), 'no row names the columns "id" and "counted"', hint
    )


def _cell(row: Row, column: int) -> str:
    return row.cells.get(column, "").strip("'")


def _folded(cell: str) -> str:
    return cell.strip().strip("'").casefold()
