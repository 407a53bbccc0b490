"""Counts the cards that could still join a player's sets this turn, to rule out a win cheaply.

Every count here may be too high, and never too low.
"""

from functools import lru_cache
from itertools import chain, combinations

from cardkit.games.deal.rules.cards import Card, Colour
from cardkit.games.deal.rules.piles import Cards
from cardkit.games.deal.rules.position import View

_MOST_GROUPED = 5


class Means:
    __slots__ = (
        "lacks",
        "loose",
        "most_cards",
        "plays",
        "set_takes",
        "sets",
        "thefts",
        "to_lay",
        "view",
        "wilds",
    )

    def __init__(self, view: View) -> None:
        own = view.collections[view.seat]
        self.view = view
        self.plays = view.plays
        self.wilds: Cards = ()
        self.lacks: dict[Colour, int] = {}  # once its wilds are taken out
        for colour, pile in own.piles.items():
            self.wilds += pile.wilds
            self.lacks[colour] = pile.lacks_properties
        self.to_lay: list[Card] = []
        takes = swaps = self.set_takes = 0
        for card in view.hand if view.plays else ():
            role = card.role
            if role in {"property", "wild"}:
                self.to_lay.append(card)
            elif role == "take_property":
                takes += 1
            elif role == "swap":
                swaps += 1
            elif role == "take_set":
                self.set_takes += 1
        self.thefts = takes + swaps
        self.loose: Cards = ()
        for seat, collection in enumerate(view.collections if self.thefts else ()):
            for pile in collection.piles.values() if seat != view.seat else ():
                self.loose += pile.spare
        self.sets = self._sets_to_take(can_give=swaps > 0 and view.plays > 1) if self.set_takes else []
        # A swap adds no card, unless what it gives comes back with a set.
        self.most_cards = own.size + min(view.plays, len(self.to_lay) + takes)
        if self.sets:
            self.most_cards += self.set_takes * max(map(len, self.sets)) + min(swaps, 1)

    def _sets_to_take(self, can_give: bool) -> list[Cards]:
        """Also those that a swap could first complete for their owner."""
        gifts = (
            [colour for colour, lacks in self.lacks.items() if lacks < colour.set_size] if can_give else []
        )
        if can_give and self.plays > 2:
            gifts += [card.colours[0] for card in self.to_lay if card.role == "property"]
        sets: list[Cards] = []
        for seat, collection in enumerate(self.view.collections):
            if seat != self.view.seat and (collection.complete or gifts):
                for colour, pile in collection.piles.items():
                    sets += pile.sets
                    if colour in gifts and len(pile.spare) + 1 >= colour.set_size:
                        sets.append(pile.spare)
        return sets

    def hopeful_colours(self, count: int) -> list[tuple[Colour, ...]]:
        """The choices of that many colours that might all be completed."""
        costs = self._costs()
        if len(costs) < count:
            return []
        return [
            colours
            for colours in combinations(costs, count)
            if sum(map(costs.__getitem__, colours)) <= self.plays and self.could_complete(colours)
        ]

    def _costs(self) -> dict[Colour, int]:
        """For each colour in reach, the single cards that it needs beside what stolen sets bring."""
        lacks = self.lacks.copy()
        for card in self.wilds:
            for colour in card.colours:
                lacks[colour] = lacks.get(colour, colour.set_size) - 1
        hauls = [[colour for card in cards for colour in card.colours] for cards in self.sets]
        for colour in dict.fromkeys(chain(*hauls)):
            brought = sorted([haul.count(colour) for haul in hauls])[-self.set_takes :]
            lacks[colour] = lacks.get(colour, colour.set_size) - sum(brought)
        in_hand = [colour for card in self.to_lay for colour in card.colours]
        to_steal = [colour for card in self.loose for colour in card.colours]
        for colour in chain(in_hand, to_steal):
            if colour not in lacks:
                lacks[colour] = colour.set_size
        return {
            colour: left if left > 0 else 0
            for colour, left in lacks.items()
            if left <= self.plays
            and left <= in_hand.count(colour) + min(self.thefts, to_steal.count(colour))
            and self._has_anchor(colour)
        }

    def _has_anchor(self, colour: Colour) -> bool:
        if self.lacks.get(colour, colour.set_size) < colour.set_size:
            return True
        cards = chain(self.wilds, self.to_lay, self.loose, *self.sets)
        return any(card.anchors and colour in card.colours for card in cards)

    def could_complete(self, colours: tuple[Colour, ...]) -> bool:
        """Hall's condition: every group of the colours must have as many cards in reach as it lacks."""
        cards, groups = _groups(colours)
        return cards <= self.most_cards and all(map(self._has_enough, groups))

    def needs_no_play(self, colours: tuple[Colour, ...]) -> bool:
        return all(self._lacking(group) <= 0 for group in _groups(colours)[1])

    def _lacking(self, colours: frozenset[Colour]) -> int:
        misses, lacking = colours.isdisjoint, 0
        for colour in colours:
            lacking += self.lacks.get(colour, colour.set_size)
        for card in self.wilds:
            if not misses(card.colours):
                lacking -= 1
        return lacking

    def _has_enough(self, colours: frozenset[Colour]) -> bool:
        lacking = self._lacking(colours)
        if lacking <= 0:
            return True
        if lacking > self.plays and not self.sets:
            return False
        singles = _fitting(self.to_lay, colours) + min(self.thefts, _fitting(self.loose, colours))
        if lacking <= min(singles, self.plays):
            return True
        hauls = sorted([_fitting(cards, colours) for cards in self.sets])[-self.set_takes :]
        return lacking <= sum(sorted(hauls + [1] * singles)[-self.plays :])


def is_out_of_reach(view: View, smallest: tuple[Colour, ...]) -> bool:
    """The quickest count of all: as if every wild and every useful card in hand were of any colour."""
    own, cards = view.collections[view.seat], 0
    for card in view.hand if view.plays else ():
        role = card.role
        if role == "take_set":
            return False
        if role in {"property", "wild", "take_property", "swap"}:
            cards += 1
    lacks = [colour.set_size for colour in smallest]
    cards = min(cards, view.plays)
    for pile in own.piles.values():
        lacks.append(pile.lacks_properties)
        cards += len(pile.wilds)
    lacks.sort()
    return sum(lacks[: len(smallest)]) > cards


def _fitting(cards: Cards | list[Card], colours: frozenset[Colour]) -> int:
    count = 0
    for card in cards:
        if not colours.isdisjoint(card.colours):
            count += 1
    return count


@lru_cache(maxsize=1024)
def _groups(colours: tuple[Colour, ...]) -> tuple[int, list[frozenset[Colour]]]:
    """The cards that their sets take, and the groups of them to check."""
    sizes = range(len(colours), 0, -1) if len(colours) <= _MOST_GROUPED else (len(colours), 1)
    groups = [frozenset(group) for size in sizes for group in combinations(colours, size)]
    return sum(colour.set_size for colour in colours), groups
