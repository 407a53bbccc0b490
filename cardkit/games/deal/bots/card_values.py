"""What properties are worth to a player, in points. A point is roughly one unit of money."""

from functools import lru_cache

from cardkit.games.deal.rules.cards import Card, Cards, Colour
from cardkit.games.deal.rules.collection import Collection
from cardkit.games.deal.rules.moves import LaidCard

COMPLETING_CARD = 12.0

_SPARE_CARD = 0.6  # one that brings no set nearer
# What one more card is worth, by how many cards its colour lacks before it arrives.
_BY_CARDS_MISSING = (_SPARE_CARD, COMPLETING_CARD, 4.5, 2.5, 1.5, 1.2, 1.0, 0.9, 0.8, 0.7)
_LONE_WILD = 0.7  # one that starts a colour, but cannot charge rent for it
_WILD_BONUS = 1.0
_BUILDING = 2.0


def gain(collection: Collection, card: Card, colour: Colour) -> float:
    """Returns what a collection gains when a property or wild is laid under a colour."""
    pile = collection.piles.get(colour)
    if pile is None:
        return _BY_CARDS_MISSING[colour.set_size] if card.validates_set else _LONE_WILD
    if card.validates_set or pile.rent is not None:
        return _BY_CARDS_MISSING[pile.missing]
    return _SPARE_CARD


def best_gain(collection: Collection, card: Card) -> float:
    """Returns what a collection gains from a card that is laid where it helps most."""
    if card.role == "property":
        return gain(collection, card, card.colours[0])
    best = 0.0
    for colour in card.colours:
        points = gain(collection, card, colour)
        if points > best:
            best = points
    return _WILD_BONUS + best


def loss(collection: Collection, laid: LaidCard) -> float:
    """Returns what a collection loses when one of its cards leaves."""
    if laid.colour is None or not laid.card.colours:
        return _BUILDING
    pile = collection.piles[laid.colour]
    if pile.sets:
        if len(pile.cards) > laid.colour.set_size:
            return _SPARE_CARD
        return COMPLETING_CARD + _BUILDING * len(pile.houses)
    if pile.rent is None:
        return _SPARE_CARD
    return _BY_CARDS_MISSING[pile.missing + 1]


@lru_cache(maxsize=1024)
def cash(bank: Cards) -> int:
    """Returns the money in a bank."""
    return sum([card.value for card in bank])
