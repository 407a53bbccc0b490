"""Routes for a deck that does not open: going back to the last version that did, and mending its file."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from cardkit.diagnostics import DeckError
from cardkit.studio.requests import sent
from cardkit.studio.responses import saved_json
from cardkit.studio.services.earlier_version import EarlierVersions
from cardkit.studio.services.mending import file_to_mend, save_mended
from cardkit.studio.state import deck_history, deck_session, deck_storage

routes = Blueprint("mending", __name__)


def earlier_versions(key: str) -> EarlierVersions:
    """Returns the versions that are kept of the deck that has this key."""
    return EarlierVersions(deck_session(key).folder, deck_storage(key))


@routes.get("/decks/<key>/mending")
def show_ways_to_mend(key: str) -> ResponseReturnValue:
    """Gives the version to go back to, and the file to mend. Either may be absent."""
    session = deck_session(key)
    session.refresh()
    versions = earlier_versions(key)
    try:
        session.previewer()
    except DeckError as error:
        file = file_to_mend(session.folder, versions, error.diagnostics)
        return {"way_back": versions.way_back(), "file": file}
    return {"way_back": None, "file": None}


@routes.post("/decks/<key>/mending/file")
def save_mended_file(key: str) -> ResponseReturnValue:
    """Saves a file as it was mended in the page."""
    ticket = save_mended(
        deck_history(key), earlier_versions(key), sent("name", str), sent("digest", str), sent("text", str)
    )
    return saved_json(key, ticket)


@routes.post("/decks/<key>/mending/going-back")
def go_back(key: str) -> ResponseReturnValue:
    """Puts back the last version that opened."""
    return saved_json(key, earlier_versions(key).go_back(deck_history(key)))


@routes.post("/decks/<key>/mending/set-aside")
def settle_set_aside(key: str) -> ResponseReturnValue:
    """Returns to the broken version that was set aside, or lets go of it."""
    versions = earlier_versions(key)
    if sent("bring_back", bool):
        return saved_json(key, versions.bring_back_set_aside(deck_history(key)))
    versions.forget_set_aside()
    return saved_json(key, None)
