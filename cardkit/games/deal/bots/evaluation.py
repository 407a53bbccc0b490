"""Judges who is ahead at the start of a turn, for the search bot.

How it works. Each player's cards are summed up in some thirty numbers, the features. A player's score is the
weighted sum of those, with one set of weights for the player whose turn it is and another for those who
wait. The softmax of the scores gives each player's chance to win.

The weights are a logistic regression on the greedy bot's own games. benchmarks/fit_evaluation.py fits them
again, and prints them as they stand here.
"""

import math
from operator import mul
from typing import NamedTuple

from cardkit.games.deal.bots.card_values import cash
from cardkit.games.deal.rules.cards import Cards, Colour
from cardkit.games.deal.rules.collection import Collection
from cardkit.games.deal.rules.legal import rivals
from cardkit.games.deal.rules.position import Position


class Features(NamedTuple):
    """The numbers that describe one player, or the weight of each.

    Those that end in `near_win` count for more as the player gets closer to winning.
    """

    constant: float
    cards_to_win: float  # the fewest that would complete enough sets
    near_win: float
    complete_colours: float
    colours_one_short: float
    laid_cards: float
    laid_wilds: float
    highest_rent: float
    bank_up_to_5: float
    bank_up_to_10: float
    bank_up_to_20: float
    chargeable_rent: float  # the highest for which a rent card is in hand
    rent_beyond_bank: float  # how much of that the poorest rival could not pay in money
    completing_cards: float  # in hand
    completing_cards_near_win: float
    can_take_set: float
    can_take_set_near_win: float
    can_steal_near_win: float
    guarded_colours: float  # the complete ones, if a refusal is in hand
    hand_size: float
    held_properties: float
    held_wilds: float
    held_money: float
    held_refusals: float
    held_set_takes: float
    held_takes: float
    held_swaps: float
    held_charges: float
    held_rents: float
    held_draws: float


_ON_TURN = Features(
    constant=-0.261,
    cards_to_win=0.093,
    near_win=2.189,
    complete_colours=0.672,
    colours_one_short=0.01,
    laid_cards=0.169,
    laid_wilds=0.11,
    highest_rent=0.023,
    bank_up_to_5=0.035,
    bank_up_to_10=0.005,
    bank_up_to_20=0.006,
    chargeable_rent=0.047,
    rent_beyond_bank=0.183,
    completing_cards=-0.412,
    completing_cards_near_win=4.244,
    can_take_set=0.566,
    can_take_set_near_win=0.405,
    can_steal_near_win=1.173,
    guarded_colours=-0.181,
    hand_size=-0.047,
    held_properties=0.172,
    held_wilds=0.345,
    held_money=0.032,
    held_refusals=0.789,
    held_set_takes=1.469,
    held_takes=0.444,
    held_swaps=0.225,
    held_charges=0.274,
    held_rents=0.071,
    held_draws=0.334,
)
_WAITING = Features(
    constant=0.261,
    cards_to_win=0.043,
    near_win=1.451,
    complete_colours=0.588,
    colours_one_short=0.031,
    laid_cards=0.164,
    laid_wilds=0.076,
    highest_rent=0.022,
    bank_up_to_5=0.02,
    bank_up_to_10=0.022,
    bank_up_to_20=0.011,
    chargeable_rent=0.042,
    rent_beyond_bank=0.066,
    completing_cards=0.122,
    completing_cards_near_win=1.032,
    can_take_set=0.436,
    can_take_set_near_win=0.103,
    can_steal_near_win=0.607,
    guarded_colours=0.005,
    hand_size=-0.056,
    held_properties=0.144,
    held_wilds=0.325,
    held_money=0.032,
    held_refusals=0.777,
    held_set_takes=1.508,
    held_takes=0.459,
    held_swaps=0.254,
    held_charges=0.228,
    held_rents=0.049,
    held_draws=0.287,
)


def chance_to_win(position: Position, seat: int, smallest_sets: tuple[Colour, ...]) -> float:
    """Estimates a seat's chance to win, from 0 to 1. `smallest_sets` are those of the pack."""
    scores = []
    for each in range(len(position.hands)):
        weights = _ON_TURN if each == position.owner else _WAITING
        scores.append(sum(map(mul, features(position, each, smallest_sets), weights)))
    best = max(scores)  # taken off every score, so that exp cannot overflow
    strengths = [math.exp(score - best) for score in scores]
    return strengths[seat] / sum(strengths)


def features(position: Position, seat: int, smallest_sets: tuple[Colour, ...]) -> Features:
    """Returns the numbers that describe one seat."""
    collection = position.collections[seat]
    hand = position.hands[seat]
    bank = cash(position.banks[seat])
    roles = [card.role for card in hand]
    others = rivals(seat, len(position.hands))

    missing = [pile.missing for pile in collection.piles.values()]
    missing += [colour.set_size for colour in smallest_sets if colour not in collection.piles]
    cards_to_win = sum(sorted(missing)[: position.rules.sets_to_win])
    distance = 1 + cards_to_win

    laid_wilds = 0
    highest_rent = 0
    for pile in collection.piles.values():
        laid_wilds += len(pile.wilds)
        if pile.rent is not None and pile.rent > highest_rent:
            highest_rent = pile.rent

    chargeable_rent = _chargeable_rent(hand, collection)
    poorest_bank = min([cash(position.banks[rival]) for rival in others])
    completing_cards = _completing_cards(hand, collection)
    can_take_set = "take_set" in roles and any(position.collections[each].complete_colours for each in others)
    can_steal = "take_property" in roles or "swap" in roles
    guarded_colours = collection.complete_colours if "refuse" in roles else 0

    return Features(
        constant=1,
        cards_to_win=cards_to_win,
        near_win=1 / distance,
        complete_colours=collection.complete_colours,
        colours_one_short=missing.count(1),
        laid_cards=collection.size,
        laid_wilds=laid_wilds,
        highest_rent=highest_rent,
        bank_up_to_5=min(bank, 5),
        bank_up_to_10=min(bank, 10),
        bank_up_to_20=min(bank, 20),
        chargeable_rent=chargeable_rent,
        rent_beyond_bank=max(0, min(10, chargeable_rent - poorest_bank)),
        completing_cards=completing_cards,
        completing_cards_near_win=completing_cards / distance,
        can_take_set=can_take_set,
        can_take_set_near_win=can_take_set / distance,
        can_steal_near_win=can_steal / distance,
        guarded_colours=guarded_colours,
        hand_size=len(hand),
        held_properties=roles.count("property"),
        held_wilds=roles.count("wild"),
        held_money=roles.count("money"),
        held_refusals=roles.count("refuse"),
        held_set_takes=roles.count("take_set"),
        held_takes=roles.count("take_property"),
        held_swaps=roles.count("swap"),
        held_charges=roles.count("charge"),
        held_rents=roles.count("rent"),
        held_draws=roles.count("draw"),
    )


def _chargeable_rent(hand: Cards, collection: Collection) -> int:
    highest = 0
    for card in hand:
        if card.role != "rent":
            continue
        for colour in card.colours:
            pile = collection.piles.get(colour)
            if pile and pile.rent is not None:
                highest = max(highest, pile.rent)
    return highest


def _completing_cards(hand: Cards, collection: Collection) -> int:
    one_short = {colour for colour, pile in collection.piles.items() if pile.missing == 1}
    count = 0
    for card in hand:
        if card.role in ("property", "wild") and not one_short.isdisjoint(card.colours):
            count += 1
    return count
