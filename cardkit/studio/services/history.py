"""Saves changes, and takes them back."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import bundled_deck_error
from cardkit.files.reading import read_bytes
from cardkit.files.saving import change_deck, save_in_deck
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.edits import Edit, edited_catalogue
from cardkit.studio.services.errors import ConflictError

_MOST_BYTES = 50_000_000  # of earlier files


@dataclass(frozen=True)
class _Save:
    path: Path
    before: bytes
    after: bytes
    undoing: Sequence[Edit]


class History:
    """Each save gives a ticket with which to undo it; so does each undoing."""

    def __init__(self, bench: DeckSession) -> None:
        self._bench = bench
        self._saves: OrderedDict[str, _Save] = OrderedDict()

    def edit(self, edits: Sequence[Edit]) -> str | None:
        def change() -> str | None:
            file, files, undoing = edited_catalogue(self.own_folder(), edits)
            return self._write(_Save(file.path, file.saved, files[file.path], undoing)) if files else None

        return change_deck(self.own_folder(), change)

    def record(self, path: Path, change: Callable[[], object]) -> str | None:
        """For a change that writes the file itself. The caller holds the deck's lock."""
        before = read_bytes(path)
        change()
        after = read_bytes(path)
        return self._keep(_Save(path, before, after, ())) if after != before else None

    def undo(self, ticket: str) -> str | None:
        """To the very bytes, if the file has not changed since; else value by value."""

        def change() -> str | None:
            save = self._saves.get(ticket)
            if save and read_bytes(save.path) == save.after:
                redoing = [
                    Edit(each.steps, each.new, each.old, each.after) for each in reversed(save.undoing)
                ]
                return self._write(_Save(save.path, save.after, save.before, redoing))
            if save and save.undoing:
                return self.edit(save.undoing)
            raise ConflictError

        return change_deck(self.own_folder(), change)

    def own_folder(self) -> Path:
        if self._bench.is_bundled:
            raise bundled_deck_error(self._bench.folder)
        return self._bench.folder

    def _write(self, save: _Save) -> str:
        save_in_deck(self.own_folder(), {save.path: save.after})
        return self._keep(save)

    def _keep(self, save: _Save) -> str:
        ticket = secrets.token_hex(8)
        self._saves[ticket] = save
        while sum(len(each.before) + len(each.after) for each in self._saves.values()) > _MOST_BYTES:
            self._saves.popitem(last=False)
        return ticket
