"""What the studio holds between requests."""

from dataclasses import dataclass
from pathlib import Path

from flask import abort, current_app

from cardkit.studio.services.deck_list import DeckList
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.game_session import GameSession
from cardkit.studio.services.history import History
from cardkit.studio.services.jobs import Jobs

EXTENSION_NAME = "cardkit"  # under which the Flask app keeps its state


@dataclass(frozen=True)
class OpenDeck:
    """A deck that a page has asked for, with the changes to it that can be undone."""

    session: DeckSession
    history: History


class StudioState:
    """The decks, the jobs and the games of one running studio."""

    def __init__(self, recent_file: Path, scratch: Path) -> None:
        self.deck_list = DeckList(recent_file)
        self.jobs = Jobs(scratch)
        self.games: dict[str, GameSession] = {}
        self._open_decks: dict[str, OpenDeck] = {}

    def open_deck(self, key: str) -> OpenDeck:
        """Returns the deck that has this key. An unknown key ends the request with "not found"."""
        if key not in self._open_decks:
            folder = self.deck_list.decks().get(key)
            if folder is None:
                abort(404)
            session = DeckSession(folder)
            session.refresh()
            # Another thread may have opened it meanwhile, and all must share one history.
            self._open_decks.setdefault(key, OpenDeck(session, History(session)))
        return self._open_decks[key]


def studio_state() -> StudioState:
    """Returns the state of the studio that is answering the request."""
    state: StudioState = current_app.extensions[EXTENSION_NAME]
    return state


def deck_session(key: str) -> DeckSession:
    """Returns the session of the deck that has this key."""
    return studio_state().open_deck(key).session


def deck_history(key: str) -> History:
    """Returns the history of the deck that has this key."""
    return studio_state().open_deck(key).history
