"""Routes for choosing a deck, or starting one as a copy of another."""

from collections.abc import Callable
from pathlib import Path

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from cardkit.studio.repeats import REQUEST_ID_HEADER
from cardkit.studio.requests import checked, sent, sent_deck_language
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.services.deck_summary import deck_folder, deck_tile
from cardkit.studio.services.new_decks import CopyChoices, NewDecks, copy_deck
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("home", __name__)


@routes.get("/decks")
def list_decks() -> ResponseReturnValue:
    """Gives the decks to choose from, and the folder in which new ones are made."""
    deck_list = studio_state().deck_list
    decks = []
    for key in deck_list.decks():
        session = deck_session(key)
        decks.append({"key": key, **vars(deck_folder(session)), **vars(deck_tile(session))})
    return {"home": str(deck_list.home), "decks": decks}


@routes.post("/decks/<key>/copies")
def make_copy(key: str) -> ResponseReturnValue:
    """Starts a deck as a copy of another."""
    choices = CopyChoices(
        title=" ".join(sent("title", str).split()),
        language=sent_deck_language(),
        translations=[checked(code, str, "translations") for code in sent("translations", list, [])],
        scenery=sent("scenery", str, ""),
    )
    source = deck_session(key).folder
    return {"key": start_deck(choices.title, lambda folder: copy_deck(source, folder, choices))}


def start_deck(title: str, make: Callable[[Path], None]) -> str:
    """Has `make` fill a new folder, once for the request however often it comes, and returns its key."""
    state = studio_state()
    new_decks = NewDecks(state.deck_list.home, state.settings)
    folder = new_decks.start(title, request.headers.get(REQUEST_ID_HEADER), make)
    state.deck_list.remember(folder)
    return deck_key(folder)
