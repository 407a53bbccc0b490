"""Merges a sheet's rows into a catalogue. What has changed on both sides is listed, and left as it is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from cardkit.deck.error_cells import error_words
from cardkit.diagnostics import Diagnostics, Place, quoted
from cardkit.files.naming import Names, slug
from cardkit.sheets.card_cells import CardShape, Cells, cell_hash, cell_hashes, read_stamp, stamp_of
from cardkit.sheets.matching import match_rows
from cardkit.sheets.row_conversion import REMOVE_OR_KEEP, Listed, Prefer

_ORDER = {"id": 0, "name": 1, "kind": 2, "copies": 3}


@dataclass(frozen=True)
class CardChange:
    """`field` is None for a card that was added (no `old`) or removed (no `new`)."""

    id: str
    field: str | None
    old: str | None
    new: str | None


class Merger:
    def __init__(self, data: dict[str, Any], prefer: Prefer | None, diagnostics: Diagnostics) -> None:
        self.data = data
        self.prefer = prefer
        self.diagnostics = diagnostics
        self.cards: dict[str, dict[str, Any]] = {str(card["id"]): card for card in data["cards"]}
        self.changes: list[CardChange] = []
        self.places: dict[str, Place] = {}  # of the row of each card
        self.with_comments: Collection[str] = ()  # the ids of the cards that have one in the catalogue

    def merge(
        self,
        rows: Sequence[Listed],
        stamps: dict[str, str],
        others: Collection[str],
        shape: CardShape,
        place: Place,
        hidden: Collection[str] = (),
    ) -> dict[str, str]:
        """`stamps` are this sheet's rows as they last were, and are returned as they now are.

        `others` are the cards of other sheets. `hidden` has the hashes of the names in skipped hidden rows.
        """
        bases = {key: read_stamp(stamp) for key, stamp in stamps.items()}
        keys = self._identify(rows, bases, others, shape)
        added: dict[str, list[dict[str, Any]]] = {}  # by the card that they follow
        now, previous = {}, ""
        for row, key in zip(rows, keys, strict=True):
            self.places[key], base = row.place, bases.get(key)
            if key in self.cards:
                now[key], previous = self._update(key, row, base, shape), key
                continue
            now[key] = stamp_of(cell_hashes(row.cells))
            if base is None or self._restores(key, row):
                added.setdefault(previous, []).append(self._add(key, row.cells, shape))
        for key in [key for key in bases if key not in now and key in self.cards]:
            is_hidden = bases[key].get("name") in hidden
            if is_hidden and self._is_as_imported(key, bases[key], shape):
                self._remove(key)
            elif not self._settles_removal(key, place, is_hidden):
                now[key] = stamps[key]
        self._arrange(added, next((key for key in keys if key in bases), None))
        return now

    def _is_as_imported(self, key: str, base: dict[str, str], shape: CardShape) -> bool:
        """Whether the sheet could give the card again, with nothing lost."""
        return key not in self.with_comments and cell_hashes(self._cells(self.cards[key], shape)) == base

    def _identify(
        self,
        rows: Sequence[Listed],
        bases: dict[str, dict[str, str]],
        others: Collection[str],
        shape: CardShape,
    ) -> list[str]:
        keys: dict[int, str] = {}
        unclaimed = {*bases, *self.cards} - {key for key in others if key not in bases} - self.places.keys()
        for number, row in enumerate(rows):
            if key := next((key for key in (row.id, slug(row.id)) if key in unclaimed), None):
                keys[number] = key
                unclaimed.remove(key)
        open_rows = [number for number in range(len(rows)) if number not in keys]
        own = {
            key: base
            for key, base in bases.items()
            if key in unclaimed and not any(row.stamp for row in rows[:1])
        }
        strangers = {
            key: cell_hashes(self._cells(card, shape))
            for key, card in self.cards.items()
            if key in unclaimed and key not in own
        }
        found = match_rows([cell_hashes(rows[number].cells) for number in open_rows], own, strangers)
        names = Names([*self.cards, *bases])
        for position, number in enumerate(open_rows):
            row = rows[number]
            name = row.cells.get("name", "")
            if error_words(name):  # an id lasts, so it must not be made from an error
                name = ""
            wanted = name if row.stamp else row.id or name
            keys[number] = found.get(position) or names.new(wanted or str(number + 1))
        return [keys[number] for number in range(len(rows))]

    def _cells(self, card: dict[str, Any], shape: CardShape) -> Cells:
        cells = shape.row(card)
        del cells["id"]
        return cells

    def _add(self, key: str, cells: Cells, shape: CardShape) -> dict[str, Any]:
        card = self.cards[key] = {"id": key}
        for path, cell in sorted(
            {"name": key, **cells}.items(), key=lambda item: _ORDER.get(item[0], len(_ORDER))
        ):
            if cell and (path, cell) != ("copies", "1"):
                shape.put(card, path, cell)
        self.changes.append(CardChange(key, None, None, str(card["name"])))
        return card

    def _update(self, key: str, row: Listed, base: dict[str, str] | None, shape: CardShape) -> str:
        card, hashes = self.cards[key], dict(base or {})
        ours = self._cells(card, shape)
        for path, theirs in row.cells.items():
            mine, before = ours.get(path, ""), hashes.get(path, "")
            is_new = theirs != mine and cell_hash(theirs) != before
            is_conflict = is_new and base is not None and cell_hash(mine) != before
            if is_conflict and self.prefer is None:
                message = (
                    f"the {path} of card {key} has changed on both sides: "
                    f"the sheet has {quoted(theirs)}, and the deck keeps {quoted(mine)}"
                )
                self.diagnostics.warn(
                    "conflict", row.place, message, "import again with --prefer sheet or --prefer deck"
                )
                continue
            if is_new and not (is_conflict and self.prefer == "deck"):
                shape.put(card, path, theirs)
                self.changes.append(CardChange(key, path, mine, theirs))
            hashes[path] = cell_hash(theirs)
        return stamp_of(hashes)

    def _restores(self, key: str, row: Listed) -> bool:
        if self.prefer is None:
            message = f"card {key} is in the sheet, but was deleted from the deck: it stays deleted"
            self.diagnostics.warn(
                "conflict", row.place, message, "delete its row, or bring it back with --prefer sheet"
            )
        return self.prefer == "sheet"

    def _remove(self, key: str) -> None:
        self.changes.append(CardChange(key, None, str(self.cards.pop(key).get("name")), None))

    def _settles_removal(self, key: str, place: Place, is_hidden: bool) -> bool:
        if self.prefer == "sheet":
            self._remove(key)
        elif self.prefer is None:
            what = (
                "is hidden in the sheet, but was edited here" if is_hidden else "was removed from the sheet"
            )
            message = f"{quoted(self.cards[key].get('name'))} ({key}) {what}; it stays in the deck"
            self.diagnostics.warn("removed-row", place, message, REMOVE_OR_KEEP)
        return self.prefer is not None

    def _arrange(self, added: dict[str, list[dict[str, Any]]], first: str | None) -> None:
        """A new card follows the card of the row above it."""
        cards: list[dict[str, Any]] = []
        leading = added.get("", [])
        for card in self.data["cards"]:
            key = str(card["id"])
            if key == first:
                cards, leading = cards + leading, []
            cards += [card] * (key in self.cards) + added.get(key, [])
        self.data["cards"] = cards + leading
