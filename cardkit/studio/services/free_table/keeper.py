"""Keeps one deck's free table: reads it in step with the deck, and makes each change to it once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cardkit.files.locking import folder_lock
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.following import DeckChanges, follow_deck
from cardkit.studio.services.free_table.starting import Setting, set_table
from cardkit.studio.services.free_table.steps import Steps
from cardkit.studio.services.free_table.table import Table
from cardkit.studio.services.free_table.table_json import table_json


@dataclass(frozen=True)
class Moment:
    """A table as it is now, and what can be undone."""

    table: Table | None  # None until one is set
    deck_changes: DeckChanges  # since the table itself was last changed
    revision: int
    can_undo: bool
    can_redo: bool
    is_damaged: bool  # so that `table` is the nearest that could be read, if any could


class TableKeeper:
    """Every call reads the table's files, so several tabs and studios can share it.

    A change takes the id of its request. One that comes again, even after a restart, does nothing.
    """

    def __init__(self, storage: Path, session: DeckSession) -> None:
        self._folder = storage / "free-table"
        self._session = session
        self._decks: dict[str | None, DeckCards] = {}  # by language

    def deck(self, language: str | None) -> DeckCards:
        """Returns the deck as its files are now. Raises DeckError if it cannot be read."""
        self._session.refresh()
        previewer = self._session.previewer(language)
        deck = self._decks.get(language)
        if deck is None or deck.previewer is not previewer:
            deck = DeckCards(previewer)
            self._decks[language] = deck
        return deck

    def revision(self) -> int:
        """Returns the number by which a page notices that another has changed the table."""
        return Steps(self._folder).revision

    def now(self, deck: DeckCards) -> Moment:
        """Returns the table with the cards that the deck has now."""
        with self._steps() as steps:
            table = steps.present()
            is_damaged = steps.is_damaged()
        deck_changes = DeckChanges()
        if table:
            deck_changes = follow_deck(table, deck)
        return Moment(table, deck_changes, steps.revision, steps.can_undo, steps.can_redo, is_damaged)

    def start(self, setting: Setting, deck: DeckCards, request_id: str | None) -> None:
        """Sets a new table. This can be undone like any other change."""
        with self._steps() as steps:
            if not steps.has_answered(request_id):
                steps.add(set_table(setting, deck, steps.present()), request_id)

    def change(self, alter: Callable[[Table], None], deck: DeckCards, request_id: str | None) -> None:
        """Has `alter` change the table. If it raises, or changes nothing, nothing is stored."""
        with self._steps() as steps:
            if steps.has_answered(request_id):
                return
            table = steps.present()
            if table is None:
                raise ConflictError
            follow_deck(table, deck)
            before = table_json(table)
            alter(table)
            table.clear_empty_piles()
            if table_json(table) != before:
                steps.add(table, request_id)

    def undo(self, request_id: str | None) -> None:
        """Takes back the last change, whichever tab made it."""
        with self._steps() as steps:
            if not steps.has_answered(request_id):
                steps.undo(request_id)

    def redo(self, request_id: str | None) -> None:
        """Makes again the last change that was taken back."""
        with self._steps() as steps:
            if not steps.has_answered(request_id):
                steps.redo(request_id)

    @contextmanager
    def _steps(self) -> Iterator[Steps]:
        with folder_lock(self._folder):
            yield Steps(self._folder)
