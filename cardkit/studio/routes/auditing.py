"""Routes for what a deck holds, and for counting a real box of it."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from cardkit.studio.requests import bad_value, checked, sent
from cardkit.studio.responses import diagnostics_json, saved_json
from cardkit.studio.services.contents import accept, compare_with_list, make_list
from cardkit.studio.services.counts import Counts
from cardkit.studio.state import deck_history, deck_memory, deck_session

routes = Blueprint("auditing", __name__)

_LONGEST_STEP_ID = 40


@routes.get("/decks/<key>/contents")
def show_contents(key: str) -> ResponseReturnValue:
    """Gives the deck's cards, kinds and colours, with their names in one of its languages."""
    session = deck_session(key)
    session.refresh()
    deck = session.previewer(request.args.get("lang")).deck
    return {
        "cards": [
            {"id": card.id, "name": deck.label_of(card.id), "kind": card.kind, "copies": card.copies}
            for card in deck.cards.values()
        ],
        "kinds": {kind.id: kind.name for kind in deck.kinds.values()},
        "colours": {colour.id: colour.name for colour in deck.colours.values()},
    }


@routes.get("/decks/<key>/audit")
def audit_deck(key: str) -> ResponseReturnValue:
    """Gives the differences between the deck and its contents list."""
    session = deck_session(key)
    session.refresh()
    comparison = compare_with_list(session.previewer(request.args.get("lang")).deck)
    return {
        "verdict": comparison.verdict,
        "cards": comparison.cards,
        "colours": comparison.colours,
        "problems": diagnostics_json(comparison.diagnostics),
    }


@routes.post("/decks/<key>/audit/accept")
def accept_differences(key: str) -> ResponseReturnValue:
    """Changes the contents list to agree with the deck on some cards and colours."""
    card_ids = [checked(card_id, str, "cards") for card_id in sent("cards", list, [])]
    colour_ids = [checked(colour_id, str, "colours") for colour_id in sent("colours", list, [])]
    return saved_json(key, accept(deck_history(key), card_ids, colour_ids))


@routes.post("/decks/<key>/audit/list")
def make_contents_list(key: str) -> ResponseReturnValue:
    """Makes a contents list from the deck as it is."""
    return saved_json(key, make_list(deck_history(key)))


@routes.get("/decks/<key>/counts")
def show_counts(key: str) -> ResponseReturnValue:
    """Gives the copies counted of each card, and the count from before the last fresh start."""
    now, before = _counts(key).now_and_before()
    return {"now": now, "before": before}


@routes.post("/decks/<key>/counts/step")
def step_count(key: str) -> ResponseReturnValue:
    """Counts one more or one fewer of a card."""
    step_id = sent("step", str)
    if len(step_id) > _LONGEST_STEP_ID:
        raise bad_value("step")
    _counts(key).step(sent("card", str), sent("by", int), step_id)
    return show_counts(key)


@routes.post("/decks/<key>/counts/set")
def set_count(key: str) -> ResponseReturnValue:
    """Says how many copies of one card there are."""
    _counts(key).set(sent("card", str), sent("copies", int))
    return show_counts(key)


@routes.post("/decks/<key>/counts/replace")
def replace_counts(key: str) -> ResponseReturnValue:
    """Starts again, ticks all the cards, or brings back the count from before."""
    _counts(key).replace(_sent_counts())
    return show_counts(key)


@routes.post("/decks/<key>/counts/take-over")
def take_over_counts(key: str) -> ResponseReturnValue:
    """Takes in the count that an earlier cardkit kept in the browser."""
    _counts(key).take_over(_sent_counts())
    return show_counts(key)


def _counts(key: str) -> Counts:
    return Counts(deck_memory(key))


def _sent_counts() -> dict[str, int]:
    return {card_id: checked(copies, int, "counts") for card_id, copies in sent("counts", dict).items()}
