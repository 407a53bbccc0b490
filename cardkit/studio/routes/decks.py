"""Routes for looking at a deck."""

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from cardkit.diagnostics import DeckError
from cardkit.studio.requests import picture_width
from cardkit.studio.responses import diagnostics_json, located_json
from cardkit.studio.routes.mending import earlier_versions
from cardkit.studio.services.deck_summary import deck_contents, deck_folder
from cardkit.studio.services.uploads import thumbnail
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("decks", __name__)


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
    versions = earlier_versions(key)
    try:
        contents = deck_contents(session)
    except DeckError as error:
        return {**known, "title": session.folder.name, "broken": diagnostics_json(error.diagnostics)}
    versions.keep(session)
    return {**known, **vars(contents), "set_aside": versions.time_set_aside()}


@routes.get("/decks/<key>/problems")
def list_diagnostics(key: str) -> ResponseReturnValue:
    """Gives all that would stop a build, or be wrong on paper."""
    problems = deck_session(key).problems()
    listed = located_json(problem.located for problem in problems)
    return [{**json, "address": problem.address} for json, problem in zip(listed, problems, strict=True)]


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
    return picture_response(thumbnail(deck_session(key).folder, request.args.get("name", "")))


def picture_response(content: bytes | None) -> Response:
    """Answers with a JPEG or a PNG, or with "not found"."""
    if content is None:
        abort(404)
    if content.startswith(b"\x89PNG"):
        return Response(content, mimetype="image/png")
    return Response(content, mimetype="image/jpeg")
