"""Routes for renewing the ids of a deck's cards."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from cardkit.studio.requests import sent
from cardkit.studio.responses import diagnostics_json, saved_json
from cardkit.studio.services.renewing import cards_worth_renewing, preview_renewal, renew
from cardkit.studio.state import deck_history, deck_session

routes = Blueprint("renewing", __name__)


@routes.get("/decks/<key>/outdated-ids")
def list_outdated_ids(key: str) -> ResponseReturnValue:
    """Gives the cards whose ids no longer match their names. It is quick, unlike the renewal's preview."""
    session = deck_session(key)
    session.refresh()
    cards = cards_worth_renewing(session.previewer().deck)
    return {"cards": [{"id": card.id, "name": card.name} for card in cards]}


@routes.get("/decks/<key>/renewal")
def show_renewal(key: str) -> ResponseReturnValue:
    """Gives the new ids that a renewal would give, and what the user should know of it."""
    renewal = preview_renewal(deck_session(key))
    return {"cards": renewal.cards, "problems": diagnostics_json(renewal.diagnostics)}


@routes.post("/decks/<key>/renewal")
def renew_ids(key: str) -> ResponseReturnValue:
    """Renews the ids. The request has the new ones that were shown, by the old."""
    return saved_json(key, renew(deck_session(key), deck_history(key), sent("ids", dict)))
