"""Routes that start a translation, and list, preview and save its texts."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from cardkit.api.texts import add_language
from cardkit.studio.requests import picture_width, sent
from cardkit.studio.responses import preview_json, saved_json
from cardkit.studio.services.names_language import names_language
from cardkit.studio.services.translating import save_text, text_rows
from cardkit.studio.state import deck_history, deck_session

routes = Blueprint("translating", __name__)


@routes.post("/decks/<key>/languages")
def start_translation(key: str) -> ResponseReturnValue:
    """Adds a language to the deck."""
    new = add_language(sent("lang", str), deck_history(key).own_folder())
    return {"lang": new.language, "version": deck_session(key).refresh()}


@routes.get("/decks/<key>/names-language")
def choose_names_language(key: str) -> ResponseReturnValue:
    """Gives the deck's language in which this reader is shown the names of cards, kinds and colours."""
    return {"lang": names_language(deck_session(key))}


@routes.get("/decks/<key>/texts/<lang>")
def list_texts(key: str, lang: str) -> ResponseReturnValue:
    """Gives each of the deck's texts beside its translation."""
    return text_rows(deck_session(key).folder, lang)


@routes.post("/decks/<key>/texts/<lang>")
def save_translation(key: str, lang: str) -> ResponseReturnValue:
    """Saves one text's translation, or approves the one that it has."""
    new = None
    if not sent("approve", bool, False):
        new = sent("new", str)
    return saved_json(key, save_text(deck_history(key), lang, sent("key", str), sent("old", str), new))


@routes.post("/decks/<key>/texts/<lang>/preview")
def preview_translation(key: str, lang: str) -> ResponseReturnValue:
    """Draws a text's card with the translation that is being typed."""
    previewer = deck_session(key).previewer(lang)
    return preview_json(previewer.preview_text(sent("key", str), sent("new", str), picture_width()))
