"""Routes for choosing or starting a deck, and for looking at one."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from cardkit.api.auditing import audit
from cardkit.api.importing import ImportOptions
from cardkit.diagnostics import DeckError, in_words
from cardkit.sheets.choices import Choices
from cardkit.studio.requests import picture_width, sent, sent_deck_language
from cardkit.studio.responses import diagnostics_json, located_json
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.services.deck_summary import deck_contents, deck_folder, deck_tile
from cardkit.studio.services.new_decks import copy_deck, import_deck
from cardkit.studio.services.uploads import thumbnail
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("decks", __name__)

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


@routes.get("/decks/<key>/version")
def deck_version(key: str) -> ResponseReturnValue:
    """Gives the word by which the page notices that the deck's files have changed."""
    return {"version": deck_session(key).refresh()}


@routes.get("/decks/<key>")
def show_deck(key: str) -> ResponseReturnValue:
    """Gives all that the screens show of a deck, or the reasons why it cannot be read."""
    session = deck_session(key)
    studio_state().deck_list.remember(session.folder)
    known = {"key": key, **vars(deck_folder(session))}
    try:
        contents = deck_contents(session)
    except DeckError as error:
        return {**known, "title": session.folder.name, "broken": diagnostics_json(error.diagnostics)}
    return {**known, **vars(contents)}


@routes.get("/decks/<key>/problems")
def list_diagnostics(key: str) -> ResponseReturnValue:
    """Gives all that would stop a build, or be wrong on paper."""
    return located_json(deck_session(key).diagnostics())


@routes.get("/decks/<key>/face")
def show_face(key: str) -> ResponseReturnValue:
    """Gives a picture of a card's front, or of its back."""
    previewer = deck_session(key).previewer(request.args.get("lang"))
    png = previewer.face(request.args.get("card", ""), "back" in request.args, picture_width())
    if png is None:
        abort(404)
    return Response(png, mimetype="image/png")


@routes.get("/decks/<key>/picture")
def show_picture(key: str) -> ResponseReturnValue:
    """Gives a small copy of one of the deck's pictures."""
    content = thumbnail(deck_session(key).folder, request.args.get("name", ""))
    if content is None:
        abort(404)
    if content.startswith(b"\x89PNG"):
        return Response(content, mimetype="image/png")
    return Response(content, mimetype="image/jpeg")


@routes.get("/decks/<key>/audit")
def audit_deck(key: str) -> ResponseReturnValue:
    """Gives what the deck holds, and how that differs from its contents list."""
    result = audit(deck_session(key).folder)
    return {**asdict(result), "diagnostics": diagnostics_json(result.diagnostics), "ok": result.ok}
