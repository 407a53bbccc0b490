"""What properties are worth to a player, in points. A point is roughly one unit of money."""

from functools import lru_cache

from cardkit.games.deal.rules.cards import Card, Colour
from cardkit.games.deal.rules.collection import Collection
from cardkit.games.deal.rules.moves import Spot

COMPLETES = 12.0

# By the cards that a colour lacks before one more arrives. At 0 the card is a spare.
_STEP = (0.6, COMPLETES, 4.5, 2.5, 1.5, 1.2, 1.0, 0.9, 0.8, 0.7)
_WILD = 1.0
_BUILDING = 2.0


def gain(collection: Collection, card: Card, colour: Colour) -> float:
    pile = collection.piles.get(colour)
    if pile is None:
        return _STEP[colour.set_size] if card.anchors else _STEP[-1]
    return _STEP[pile.lacks] if card.anchors or pile.rent is not None else _STEP[0]


def best_gain(collection: Collection, card: Card) -> float:
    if card.role == "property":
        return gain(collection, card, card.colours[0])
    best = 0.0
    for colour in card.colours:
        step = gain(collection, card, colour)
        if step > best:
            best = step
    return _WILD + best


def loss(collection: Collection, spot: Spot) -> float:
    if spot.colour is None or not spot.card.colours:
        return _BUILDING
    pile = collection.piles[spot.colour]
    if pile.sets:
        return (
            _STEP[0] if len(pile.cards) > spot.colour.set_size else COMPLETES + _BUILDING * len(pile.houses)
        )
    return _STEP[pile.lacks + 1] if pile.rent is not None else _STEP[0]


@lru_cache(maxsize=1024)
def cash(bank: tuple[Card, ...]) -> int:
    return sum([card.value for card in bank])
