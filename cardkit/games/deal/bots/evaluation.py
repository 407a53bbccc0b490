"""Judges who is ahead at the start of a turn, for the search bot."""

import math
from operator import mul

from cardkit.games.deal.bots.card_values import cash
from cardkit.games.deal.rules.cards import Colour
from cardkit.games.deal.rules.position import Position

_HELD = ("property", "wild", "money", "refuse", "take_set", "take_property", "swap", "charge", "rent", "draw")

# For the player on turn, and for the others, in the order of `features`. They are a logistic fit
# to the greedy bot's own games, which benchmarks/fit_evaluation.py makes again.
_ON_TURN = (
    -0.261, 0.093, 2.189, 0.672, 0.01, 0.169, 0.11, 0.023, 0.035, 0.005, 0.006, 0.047, 0.183, -0.412,
    4.244, 0.566, 0.405, 1.173, -0.181, -0.047, 0.172, 0.345, 0.032, 0.789, 1.469, 0.444, 0.225, 0.274,
    0.071, 0.334,
)  # fmt: skip
_WAITING = (
    0.261, 0.043, 1.451, 0.588, 0.031, 0.164, 0.076, 0.022, 0.02, 0.022, 0.011, 0.042, 0.066, 0.122,
    1.032, 0.436, 0.103, 0.607, 0.005, -0.056, 0.144, 0.325, 0.032, 0.777, 1.508, 0.459, 0.254, 0.228,
    0.049, 0.287,
)  # fmt: skip


def features(position: Position, seat: int, smallest: tuple[Colour, ...]) -> list[float]:
    collection, hand, bank = position.collections[seat], position.hands[seat], cash(position.banks[seat])
    piles, roles = collection.piles, [card.role for card in hand]
    lacks = [pile.lacks for pile in piles.values()] + [
        each.set_size for each in smallest if each not in piles
    ]
    to_win = sum(sorted(lacks)[: position.rules.sets_to_win])
    others = [each for each in range(len(position.hands)) if each != seat]
    rent = max(
        [
            piles[colour].rent or 0
            for card in hand
            if card.role == "rent"
            for colour in card.colours
            if colour in piles
        ],
        default=0,
    )
    poorest = min([cash(position.banks[each]) for each in others])
    helps = [
        card
        for card in hand
        if card.role in ("property", "wild")
        and any(each in piles and piles[each].lacks == 1 for each in card.colours)
    ]
    can_take_set = "take_set" in roles and any(position.collections[each].complete for each in others)
    return [
        1,
        to_win,
        1 / (1 + to_win),
        collection.complete,
        lacks.count(1),
        collection.size,
        sum([len(pile.wilds) for pile in piles.values()]),
        max([pile.rent or 0 for pile in piles.values()], default=0),
        min(bank, 5),
        min(bank, 10),
        min(bank, 20),
        rent,
        max(0, min(10, rent - poorest)),
        len(helps),
        len(helps) / (1 + to_win),
        can_take_set,
        can_take_set / (1 + to_win),
        ("take_property" in roles or "swap" in roles) / (1 + to_win),
        ("refuse" in roles) * collection.complete,
        len(hand),
        *map(roles.count, _HELD),
    ]


def prospects(position: Position, seat: int, smallest: tuple[Colour, ...]) -> float:
    scores = [
        sum(map(mul, features(position, each, smallest), _ON_TURN if each == position.owner else _WAITING))
        for each in range(len(position.hands))
    ]
    best = max(scores)
    return math.exp(scores[seat] - best) / sum([math.exp(score - best) for score in scores])
