"""Routes for choosing a deck, and for looking at one."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from cardkit.api.auditing import audit
from cardkit.api.importing import ImportOptions
from cardkit.diagnostics import DeckError, in_words
from cardkit.sheets.choices import Choices
from cardkit.studio.requests import listed, sent, width
from cardkit.studio.services.deck_list import deck_key
from cardkit.studio.services.deck_summary import about, outline, spine
from cardkit.studio.services.uploads import thumbnail
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("decks", __name__)


@routes.get("/decks")
def decks() -> ResponseReturnValue:
    deck_list = studio_state().deck_list
    return {
        "home": str(deck_list.home),
        "decks": [{"key": key, **spine(deck_session(key))} for key in deck_list.decks()],
    }


@routes.post("/decks/<key>/copies")
def copy(key: str) -> ResponseReturnValue:
    return {
        "key": deck_key(
            studio_state().deck_list.copy(
                deck_session(key).folder, sent("title", str), sent("lang", str, "") or None
            )
        )
    }


@routes.post("/imports")
def from_files() -> ResponseReturnValue:
    files = {file.filename or "": file.read() for file in request.files.getlist("files")}
    roles = {
        role: column for role in ("name", "text", "copies") if (column := request.form.get(role, "").strip())
    }
    skip_hidden = True if request.form.get("skip_hidden") == "true" else None
    choices = Choices(roles, header=request.form.get("header", type=int), skip_hidden=skip_hidden)
    result = studio_state().deck_list.from_files(
        files, request.form.get("title", ""), ImportOptions(choices=choices)
    )
    counts = {"distinct": result.distinct, "total": result.total}
    return {
        "key": deck_key(result.folder),
        **counts,
        "assumed": [in_words(line) for line in result.assumed],
        "problems": listed(result.diagnostics),
    }


@routes.get("/decks/<key>/version")
def version(key: str) -> ResponseReturnValue:
    return {"version": deck_session(key).refresh()}


@routes.get("/decks/<key>")
def deck(key: str) -> ResponseReturnValue:
    opened = deck_session(key)
    studio_state().deck_list.remember(opened.folder)
    known = {"key": key, **about(opened)}
    try:
        return {**known, **outline(opened)}
    except DeckError as error:
        return {**known, "title": opened.folder.name, "broken": listed(error.diagnostics)}


@routes.get("/decks/<key>/problems")
def diagnostics(key: str) -> ResponseReturnValue:
    return listed(deck_session(key).diagnostics())


@routes.get("/decks/<key>/face")
def face(key: str) -> ResponseReturnValue:
    previewer = deck_session(key).previewer(request.args.get("lang") or None)
    png = previewer.face(request.args.get("card", ""), "back" in request.args, width())
    return Response(png or abort(404), mimetype="image/png")


@routes.get("/decks/<key>/picture")
def picture(key: str) -> ResponseReturnValue:
    content = thumbnail(deck_session(key).folder, request.args.get("name", "")) or abort(404)
    return Response(content, mimetype="image/png" if content.startswith(b"\x89PNG") else "image/jpeg")


@routes.get("/decks/<key>/audit")
def composition(key: str) -> ResponseReturnValue:
    result = audit(deck_session(key).folder)
    return {**asdict(result), "diagnostics": listed(result.diagnostics), "ok": result.ok}
