"""Routes that preview, add and remove cards, and that take in photos and fonts."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from cardkit.studio.requests import picture_width, sent
from cardkit.studio.responses import preview_json
from cardkit.studio.services.uploads import store_font, store_picture
from cardkit.studio.state import deck_history, deck_session

routes = Blueprint("cards", __name__)


@routes.post("/decks/<key>/preview")
def preview_card(key: str) -> ResponseReturnValue:
    """Checks and draws a card with the values that are being typed."""
    previewer = deck_session(key).previewer()
    return preview_json(previewer.preview(sent("values", dict), picture_width()))


@routes.post("/decks/<key>/uploads/<any(picture, font):sort>")
def upload_file(key: str, sort: str) -> ResponseReturnValue:
    """Stores a picture or a font in the deck, and gives the name by which deck.yaml can use it."""
    folder = deck_history(key).own_folder()
    uploaded_name = request.args.get("name", "")
    if sort == "picture":
        name = store_picture(folder, uploaded_name, request.get_data())
    else:
        name = store_font(folder, uploaded_name, request.get_data())
    return {"name": name, "version": deck_session(key).refresh()}
