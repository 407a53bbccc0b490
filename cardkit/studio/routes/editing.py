"""Routes that preview a change, save it, or take it back."""

import base64
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from cardkit.api.texts import add_language
from cardkit.diagnostics import ArgumentError
from cardkit.studio.requests import listed, sent, width
from cardkit.studio.services.edits import Edit, new_id
from cardkit.studio.services.preview import Preview
from cardkit.studio.services.translating import save_text, text_rows
from cardkit.studio.services.uploads import store_font, store_picture
from cardkit.studio.state import deck_history, deck_session

routes = Blueprint("edits", __name__)


@routes.post("/decks/<key>/preview")
def preview(key: str) -> ResponseReturnValue:
    return _shown(deck_session(key).previewer().preview(sent("values", dict), width()))


@routes.post("/decks/<key>/edits")
def edit(key: str) -> ResponseReturnValue:
    return _saved(key, deck_history(key).edit([_edit(each) for each in sent("edits", list)]))


@routes.post("/decks/<key>/undo")
def undo(key: str) -> ResponseReturnValue:
    return _saved(key, deck_history(key).undo(sent("ticket", str)))


@routes.post("/decks/<key>/ids")
def free_id(key: str) -> ResponseReturnValue:
    return {"id": new_id(deck_session(key).previewer().deck, sent("section", str), sent("name", str))}


@routes.post("/decks/<key>/uploads/<any(picture, font):sort>")
def upload(key: str, sort: str) -> ResponseReturnValue:
    store = store_picture if sort == "picture" else store_font
    name = store(deck_history(key).own_folder(), request.args.get("name", ""), request.get_data())
    return {"name": name, "version": deck_session(key).refresh()}


@routes.post("/decks/<key>/languages")
def start_language(key: str) -> ResponseReturnValue:
    path, _ = add_language(sent("lang", str), deck_history(key).own_folder())
    return {"lang": path.stem, "version": deck_session(key).refresh()}


@routes.get("/decks/<key>/texts/<lang>")
def texts(key: str, lang: str) -> ResponseReturnValue:
    return text_rows(deck_session(key), lang)


@routes.post("/decks/<key>/texts/<lang>")
def translate(key: str, lang: str) -> ResponseReturnValue:
    new = None if sent("approve", bool, False) else sent("new", str)
    return _saved(
        key, save_text(deck_session(key), deck_history(key), lang, sent("key", str), sent("old", str), new)
    )


@routes.post("/decks/<key>/texts/<lang>/preview")
def preview_text(key: str, lang: str) -> ResponseReturnValue:
    return _shown(deck_session(key).previewer(lang).preview_text(sent("key", str), sent("new", str), width()))


def _edit(given: Any) -> Edit:
    steps = given.get("steps") if isinstance(given, dict) else None
    if not isinstance(steps, list) or not all(isinstance(step, str) for step in steps):
        raise ArgumentError("an edit needs steps")
    return Edit(tuple(steps), given.get("old"), given.get("new"), given.get("after"))


def _saved(key: str, ticket: str | None) -> ResponseReturnValue:
    return {"ticket": ticket, "version": deck_session(key).refresh()}


def _shown(preview: Preview) -> ResponseReturnValue:
    image = preview.png and "data:image/png;base64," + base64.b64encode(preview.png).decode()
    return {"image": image, "problems": listed(preview.diagnostics)}
