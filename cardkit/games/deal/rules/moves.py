"""The moves of Deal, and how a record writes them."""

from typing import Literal, NamedTuple

from cardkit.games.deal.rules.cards import Card, Colour

Verb = Literal[
    "bank", "lay", "build", "draw", "charge", "rent", "take", "swap", "take_set",  # plays
    "move", "end", "discard",  # free, on your own turn
    "accept", "refuse", "pay", "give", "place",  # answers: pay is from the bank, give from the collection
]  # fmt: skip


class Spot(NamedTuple):
    """A card in a collection. An idle building has no colour."""

    card: Card
    colour: Colour | None


class Move(NamedTuple):
    verb: Verb
    card: Card
    colour: Colour | None = None  # where the card goes, or the colour that is charged for or taken
    rival: int | None = None  # None when all rivals pay
    mine: Spot | None = None
    theirs: Spot | None = None
    doubles: tuple[Card, ...] = ()
    which: int = 0  # of several complete sets of one colour


NO_CARD = Card("", "", 0, 0, (), any_colour=False, anchors=False, amount=0, on_all=False)
END = Move("end", NO_CARD)
ACCEPT = Move("accept", NO_CARD)


def notation(move: Move) -> str:
    """Stored in records, so it must never change. Seats count from 1."""
    words = [move.verb, move.card.id]
    if move.rival is not None:
        words += ["against", str(move.rival + 1)]
    if move.mine:
        words += [*(["giving", move.mine.card.id] if move.verb == "swap" else []), *_source(move.mine)]
    if move.theirs:
        words += ["taking", move.theirs.card.id, *_source(move.theirs)]
    if move.colour:
        words += ["for" if move.verb in ("rent", "take_set") else "to", move.colour.id]
    if move.which:
        words += ["set", str(move.which + 1)]
    for double in move.doubles:
        words += ["with", double.id]
    return " ".join(filter(None, words))


def _source(spot: Spot) -> list[str]:
    return ["from", spot.colour.id] if spot.colour else []
