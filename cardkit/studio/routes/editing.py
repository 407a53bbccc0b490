"""Routes that preview a change to the deck, save it, or take it back."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from cardkit.studio.requests import bad_value, checked, sent
from cardkit.studio.responses import saved_json
from cardkit.studio.services.edits import Edit, new_id
from cardkit.studio.state import deck_history, deck_session

routes = Blueprint("editing", __name__)


@routes.post("/decks/<key>/edits")
def save_edits(key: str) -> ResponseReturnValue:
    """Saves some edits to deck.yaml: all of them, or none."""
    edits = [_read_edit(entry) for entry in sent("edits", list)]
    return saved_json(key, deck_history(key).edit(edits))


def _read_edit(entry: object) -> Edit:
    fields = checked(entry, dict, "edits")
    steps = tuple(checked(step, str, "steps") for step in checked(fields.get("steps"), list, "steps"))
    if steps in ((), ("cards",)):  # an edit is to one card or setting
        raise bad_value("steps")
    after = fields.get("after")
    if after is not None:
        after = checked(after, str, "after")
    return Edit(steps, fields.get("old"), fields.get("new"), after)


@routes.post("/decks/<key>/undo")
def undo_save(key: str) -> ResponseReturnValue:
    """Takes back the save that gave a ticket."""
    return saved_json(key, deck_history(key).undo(sent("ticket", str)))


@routes.post("/decks/<key>/ids")
def suggest_id(key: str) -> ResponseReturnValue:
    """Gives a free id for a new card, colour, kind or field."""
    deck = deck_session(key).previewer().deck
    return {"id": new_id(deck, sent("section", str), sent("name", str))}
