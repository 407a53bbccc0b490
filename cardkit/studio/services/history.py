"""Saves changes to a deck, and takes them back."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from cardkit.api.decks import bundled_deck_error
from cardkit.deck.folder import DECK_FILE
from cardkit.files import limits
from cardkit.files.finding import optional_file
from cardkit.files.reading import read_bytes
from cardkit.files.saving import SavedFile, change_deck, noting_saves, save_in_deck
from cardkit.files.yaml.editing import YamlFile
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.edit_checks import reject_new_errors
from cardkit.studio.services.edits import Edit, apply_edit
from cardkit.studio.services.errors import ConflictError

_MOST_BYTES = 50_000_000  # of the files that are kept for undoing


@dataclass(frozen=True)
class _Save:
    path: Path
    before: bytes
    after: bytes
    undoing: Sequence[Edit] = ()  # the edits that take it back, if it was made of edits


_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Recorded(Generic[_Result]):
    """What a change returned, and the ticket that undoes it. The ticket is None if no file changed."""

    result: _Result
    ticket: str | None


class History:
    """The saves of one deck. Each gives a ticket with which to undo it, and so does each undoing."""

    def __init__(self, session: DeckSession) -> None:
        self._session = session
        self._saves: OrderedDict[str, _Save] = OrderedDict()
        self._records: dict[str, Mapping[Path, SavedFile]] = {}

    def own_folder(self) -> Path:
        """Returns the deck's folder, for changing it. Raises DeckError if the deck came with cardkit."""
        if self._session.is_bundled:
            raise bundled_deck_error(self._session.folder)
        return self._session.folder

    def record(self, change: Callable[[], _Result]) -> Recorded[_Result]:
        """Runs a change as `change_deck` does, and gives one ticket for all that it saves in the deck."""
        with noting_saves() as saved:
            result = change_deck(self.own_folder(), change)
        changed = {path: file for path, file in saved.items() if file.before != file.after}
        if not changed:
            return Recorded(result, None)
        ticket = secrets.token_hex(8)
        self._records[ticket] = changed
        return Recorded(result, ticket)

    def edit(self, edits: Sequence[Edit]) -> str | None:
        """Saves edits to deck.yaml, and returns their ticket, or None if they changed nothing."""
        return change_deck(self.own_folder(), lambda: self._edit(edits))

    def undo(self, ticket: str) -> str | None:
        """Takes back a save: to the very bytes if its file has not changed since, or else value by value."""
        if ticket in self._records:
            return self.record(lambda: self._restore(self._records[ticket])).ticket
        return change_deck(self.own_folder(), lambda: self._undo(ticket))

    def _restore(self, files: Mapping[Path, SavedFile]) -> None:
        for path, file in files.items():
            now = read_bytes(path, limits.UPLOAD_BYTES) if path.is_file() else None
            if now != file.after:
                raise ConflictError
        save_in_deck(self.own_folder(), {path: file.before for path, file in files.items()})

    def note_change(self, path: Path, before: bytes) -> str | None:
        """Returns a ticket for a change that the caller has saved itself, and still holds the lock for."""
        after = read_bytes(path)
        if after == before:
            return None
        return self._keep(_Save(path, before, after))

    def _edit(self, edits: Sequence[Edit]) -> str | None:
        folder = self.own_folder()
        path = optional_file(folder, DECK_FILE)
        if path is None:
            path = folder / DECK_FILE  # reading it then reports that it is missing
        file = YamlFile(path)
        undoing = [apply_edit(file.data, edit, folder) for edit in edits]
        content = file.changes().get(file.path)
        if content is None:
            return None
        edited_cards = [edit.card_id for edit in edits if edit.card_id is not None]
        reject_new_errors(file.path, content, folder, edited_cards)
        return self._write(_Save(file.path, file.saved, content, undoing[::-1]))

    def _undo(self, ticket: str) -> str | None:
        save = self._saves.get(ticket)
        if save is None:
            raise ConflictError
        if read_bytes(save.path) == save.after:
            redoing = [edit.inverse() for edit in reversed(save.undoing)]
            return self._write(_Save(save.path, before=save.after, after=save.before, undoing=redoing))
        if not save.undoing:
            raise ConflictError
        return self._edit(save.undoing)

    def _write(self, save: _Save) -> str:
        save_in_deck(self.own_folder(), {save.path: save.after})
        return self._keep(save)

    def _keep(self, save: _Save) -> str:
        ticket = secrets.token_hex(8)
        self._saves[ticket] = save
        while sum(len(kept.before) + len(kept.after) for kept in self._saves.values()) > _MOST_BYTES:
            self._saves.popitem(last=False)
        return ticket
