"""Routes for the free table. Every change is answered with the table as it then is.

An address may name the cards' language, as `lang`, and the seat whose hand is being looked at, as `viewer`.
"""

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from cardkit.files import limits
from cardkit.studio.repeats import REQUEST_ID_HEADER
from cardkit.studio.requests import picture_width
from cardkit.studio.routes.decks import picture_response
from cardkit.studio.routes.free_table_changes import CHANGES, sent_setting
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.table import LARGEST_COUNT, MOST_SEATS, NO_SEAT
from cardkit.studio.services.free_table.views import searched_pile, table_view
from cardkit.studio.state import deck_table

routes = Blueprint("free_table", __name__)

_LIMITS = {
    "cards": limits.FREE_TABLE_CARDS,
    "seats": MOST_SEATS,
    "count": LARGEST_COUNT,
    "name": limits.PLAYER_NAME_CHARACTERS,
}


@routes.get("/decks/<key>/table")
def show_table(key: str) -> ResponseReturnValue:
    """Gives what the page draws. Its `table` is null until one is set."""
    deck = _deck(key)
    moment = deck_table(key).now(deck)
    view = None
    if moment.table:
        view = table_view(moment.table, deck, request.args.get("viewer", NO_SEAT, type=int))
    return {**vars(moment), "table": view, "limits": _LIMITS}


@routes.get("/decks/<key>/table/revision")
def show_revision(key: str) -> ResponseReturnValue:
    """Gives the number by which a page notices that another has changed the table."""
    return {"revision": deck_table(key).revision()}


@routes.get("/decks/<key>/table/piles/<int:number>")
def search_pile(key: str, number: int) -> ResponseReturnValue:
    """Gives the faces of all of a pile's cards, from the top down."""
    deck = _deck(key)
    table = deck_table(key).now(deck).table
    if table is None:
        raise ConflictError
    return {"found": searched_pile(table.pile(number), deck)}


@routes.get("/decks/<key>/table/backs/<int:number>")
def show_back(key: str, number: int) -> ResponseReturnValue:
    """Gives a picture of a back."""
    return picture_response(_deck(key).back_png(number, picture_width()))


@routes.post("/decks/<key>/table/start")
def start(key: str) -> ResponseReturnValue:
    """Sets a new table."""
    deck_table(key).start(sent_setting(), _deck(key), _request_id())
    return show_table(key)


@routes.post("/decks/<key>/table/undo")
def undo(key: str) -> ResponseReturnValue:
    """Takes back the last change to the table."""
    deck_table(key).undo(_request_id())
    return show_table(key)


@routes.post("/decks/<key>/table/redo")
def redo(key: str) -> ResponseReturnValue:
    """Makes again the last change that was taken back."""
    deck_table(key).redo(_request_id())
    return show_table(key)


@routes.post("/decks/<key>/table/<name>")
def change_table(key: str, name: str) -> ResponseReturnValue:
    """Makes one of the changes that free_table_changes.py lists."""
    if name not in CHANGES:
        abort(404)
    deck = _deck(key)
    deck_table(key).change(lambda table: CHANGES[name](table, deck), deck, _request_id())
    return show_table(key)


def _deck(key: str) -> DeckCards:
    return deck_table(key).deck(request.args.get("lang"))


def _request_id() -> str | None:
    return request.headers.get(REQUEST_ID_HEADER)
