"""Routes for choosing a deck, or starting one."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from cardkit.api.importing import ImportOptions
from cardkit.diagnostics import in_words
from cardkit.sheets.choices import Choices
from cardkit.studio.requests import sent, sent_deck_language
from cardkit.studio.responses import diagnostics_json
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.services.deck_summary import deck_folder, deck_tile
from cardkit.studio.services.new_decks import copy_deck, import_deck
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("home", __name__)

_COLUMN_ROLES = ("name", "text", "copies")  # those for which the import dialog has a box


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
    deck_list = studio_state().deck_list
    folder = copy_deck(deck_session(key).folder, deck_list.home, sent("title", str), sent_deck_language())
    deck_list.remember(folder)
    return {"key": deck_key(folder)}


@routes.post("/imports")
def import_files() -> ResponseReturnValue:
    """Starts a deck from uploaded files, and gives the import's account of what it assumed."""
    deck_list = studio_state().deck_list
    files = {str(file.filename): file.read() for file in request.files.getlist("files")}
    options = ImportOptions(choices=_import_choices())
    result = import_deck(files, deck_list.home, request.form.get("title", ""), options)
    deck_list.remember(result.folder)
    return {
        "key": deck_key(result.folder),
        "distinct": result.distinct,
        "total": result.total,
        "assumed": [in_words(line) for line in result.assumed],
        "problems": diagnostics_json(result.diagnostics),
    }


def _import_choices() -> Choices:
    roles = {}
    for role in _COLUMN_ROLES:
        column = request.form.get(role, "").strip()
        if column:
            roles[role] = column
    skip_hidden = None  # a box that is left unticked is no choice, so hidden rows are still warned of
    if request.form.get("skip_hidden") == "true":
        skip_hidden = True
    return Choices(roles, header=request.form.get("header", type=int), skip_hidden=skip_hidden)
