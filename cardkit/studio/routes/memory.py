"""Routes for what the studio remembers of a deck, and for noticing what has changed elsewhere."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from cardkit.studio.requests import checked, sent
from cardkit.studio.services.memory import memory_version
from cardkit.studio.state import deck_memory, deck_session, studio_state

routes = Blueprint("memory", __name__)


@routes.get("/running")
def running() -> ResponseReturnValue:
    """Lets a page that has no deck notice that the studio is away, or that it lacks the secret."""
    return {"fonts_download": studio_state().fonts_download.status()}


@routes.get("/decks/<key>/versions")
def versions(key: str) -> ResponseReturnValue:
    """Gives the two words by which the page notices a change to the deck's files, or to its memory."""
    fonts_download = studio_state().fonts_download.status()  # first, so that the deck's version is no older
    memory = memory_version(deck_memory(key).topics())
    return {"deck": deck_session(key).refresh(), "memory": memory, "fonts_download": fonts_download}


@routes.get("/decks/<key>/memory")
def show_memory(key: str) -> ResponseReturnValue:
    """Gives all that is remembered of the deck, by topic."""
    topics = deck_memory(key).topics()
    return {"topics": topics, "version": memory_version(topics)}


@routes.post("/decks/<key>/memory")
def remember(key: str) -> ResponseReturnValue:
    """Sets some values of some topics, and gives all that is then remembered."""
    for topic, values in sent("topics", dict).items():
        deck_memory(key).update(topic, checked(values, dict, "topics"))
    return show_memory(key)
