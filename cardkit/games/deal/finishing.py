"""Finds a way to win this turn with the cards in hand and on the table, if no rival refuses."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations
from operator import itemgetter
from typing import NamedTuple

from cardkit.games.deal.cards import Card, Colour, Pack
from cardkit.games.deal.collection import Collection
from cardkit.games.deal.moves import Move
from cardkit.games.deal.piles import Cards
from cardkit.games.deal.position import View
from cardkit.games.deal.state import State

_MOST_POSITIONS = 1000  # only decks with very many wilds or plays come near it
_MOST_GROUPED = 5


class Step(NamedTuple):
    """A move of a plan, and the collection from which it is to be made."""

    collection: Collection
    move: Move


class Finisher:
    """A count of cards rules out nearly every position cheaply; the engine itself proves the rest."""

    def __init__(self, pack: Pack) -> None:
        self.rules = pack.rules
        sizes = sorted(colour.set_size for colour in pack.colours)
        self.fewest_cards = sum(sizes[: pack.rules.sets_to_win])

    def plan(self, view: View) -> list[Step]:
        """The steps to a win, the first of them last; or none."""
        most_cards = _most_cards(view)
        if most_cards < self.fewest_cards:
            return []
        means = _Means(view, most_cards)
        plays_for = means.colours_in_reach()
        plays = most_cards if means.sets else view.plays  # a stolen set brings several cards in one play
        for colours in combinations(plays_for, self.rules.sets_to_win):
            if sum(map(plays_for.__getitem__, colours)) <= plays and means.could_complete(colours):
                state = State.from_view(view, self.rules, 0)
                state.find_decision()
                if steps := _search(state, means, colours, set()):
                    return steps
        return []


def _most_cards(view: View) -> int:
    """That the player's collection could hold by the end of the turn. A swap adds none."""
    own = view.collections[view.seat]
    if not view.plays:
        return own.size
    roles = [card.role for card in view.hand]
    most = own.size + min(
        view.plays, roles.count("property") + roles.count("wild") + roles.count("take_property")
    )
    if "take_set" in roles:
        others = [each for each in view.collections if each.complete and each is not own]
        most += sum([len(cards) for each in others for pile in each.piles.values() for cards in pile.sets])
    return most


class _Means:
    """The cards that could still join the player's sets this turn. It may count too many, never too few."""

    __slots__ = ("lacks", "loose", "most_cards", "plays", "set_takes", "sets", "thefts", "to_lay", "wilds")

    def __init__(self, view: View, most_cards: int) -> None:
        self.plays = view.plays
        self.most_cards = most_cards
        self.wilds: list[Card] = []
        self.lacks: dict[Colour, int] = {}  # once its wilds are taken out
        for colour, pile in view.collections[view.seat].piles.items():
            self.wilds += pile.wilds
            self.lacks[colour] = max(0, colour.set_size - pile.properties)
        self.to_lay: list[Card] = []
        self.thefts = self.set_takes = 0
        for card in view.hand if view.plays else ():
            if card.role in ("property", "wild"):
                self.to_lay.append(card)
            elif card.role in ("take_property", "swap"):
                self.thefts += 1
            elif card.role == "take_set":
                self.set_takes += 1
        self.loose: list[Card] = []
        self.sets: list[Cards] = []
        for seat, collection in enumerate(view.collections if self.thefts or self.set_takes else ()):
            for pile in collection.piles.values() if seat != view.seat else ():
                self.loose += pile.spare if self.thefts else ()
                self.sets += pile.sets if self.set_takes else ()

    def colours_in_reach(self) -> dict[Colour, int]:
        """With the fewest plays that each would take."""
        own = self.lacks.copy()
        for card in self.wilds:
            for colour in card.colours:
                own[colour] = own.get(colour, colour.set_size) - 1
        plays = own.copy()
        for card in self.to_lay + self.loose + [card for cards in self.sets for card in cards]:
            for colour in card.colours:
                if colour not in own:
                    own[colour] = plays[colour] = colour.set_size
                own[colour] -= 1
        return {
            colour: max(0, plays[colour])
            for colour, lacks in own.items()
            if lacks <= 0 and self._has_anchor(colour)
        }

    def _has_anchor(self, colour: Colour) -> bool:
        if self.lacks.get(colour, colour.set_size) < colour.set_size:
            return True
        cards = chain(self.wilds, self.to_lay, self.loose, *self.sets)
        return any(card.anchors and colour in card.colours for card in cards)

    def could_complete(self, colours: tuple[Colour, ...]) -> bool:
        """Hall's condition: every group of the colours must have as many cards in reach as it lacks."""
        if sum([colour.set_size for colour in colours]) > self.most_cards:
            return False
        return all(map(self._has_enough, _groups(colours)))

    def needs_no_play(self, colours: tuple[Colour, ...]) -> bool:
        return all(self._lacking(group) <= 0 for group in _groups(colours))

    def _lacking(self, colours: frozenset[Colour]) -> int:
        misses, lacking = colours.isdisjoint, 0
        for colour in colours:
            lacking += self.lacks.get(colour, colour.set_size)
        for card in self.wilds:
            lacking -= not misses(card.colours)
        return lacking

    def _has_enough(self, colours: frozenset[Colour]) -> bool:
        misses, lacking = colours.isdisjoint, self._lacking(colours)
        if lacking <= 0:
            return True
        if lacking > self.plays and not self.sets:
            return False
        singles = len([card for card in self.to_lay if not misses(card.colours)])
        singles += min(self.thefts, len([card for card in self.loose if not misses(card.colours)]))
        if not self.sets:
            return lacking <= singles
        hauls = sorted([len([card for card in cards if not misses(card.colours)]) for cards in self.sets])
        return lacking <= sum(sorted(hauls[-self.set_takes :] + [1] * singles)[-self.plays :])


@lru_cache(maxsize=1024)
def _groups(colours: tuple[Colour, ...]) -> list[frozenset[Colour]]:
    sizes = range(len(colours), 0, -1) if len(colours) <= _MOST_GROUPED else (len(colours), 1)
    return [frozenset(group) for size in sizes for group in combinations(colours, size)]


def _search(state: State, means: _Means, colours: tuple[Colour, ...], seen: set[object]) -> list[Step]:
    seat = state.owner
    for move in _candidates(state, means, colours):
        after, steps = state.clone(), [Step(state.collections[seat], move)]
        after.apply(move)
        while after.pending:
            answer = next((each for each in after.moves if each.colour in colours), after.moves[0])
            if after.decider == seat:
                steps.insert(0, Step(after.collections[seat], answer))
            after.apply(answer)  # accepts, or places a wild
        if after.winner == seat:
            return steps
        piles = after.collections[seat].piles
        table = frozenset([(colour, *sorted(pile.cards, key=id)) for colour, pile in piles.items()])
        key = (table, after.hands[seat], frozenset(after.moved))
        if key not in seen and len(seen) < _MOST_POSITIONS:
            seen.add(key)
            view = after.view(seat)
            left = _Means(view, _most_cards(view))
            if left.could_complete(colours) and (rest := _search(after, left, colours, seen)):
                return rest + steps
    return []


def _candidates(state: State, means: _Means, colours: tuple[Colour, ...]) -> Iterator[Move]:
    """Wilds can be moved again after any play, so they are left alone until the cards are all there."""
    piles = state.collections[state.owner].piles
    complete = [colour for colour, pile in piles.items() if pile.sets]
    lacking = [colour for colour in colours if colour not in complete]
    wild_moves = [move for move in state.moves if move.verb == "move" and move.card.colours]
    if wild_moves and means.needs_no_play(colours):
        useful = [move for move in wild_moves if move.colour in lacking]
        yield from sorted(useful, key=lambda move: move.mine is not None and move.mine.colour in colours)

    # Laying comes before stealing, which can be refused.
    plays = [(promise, move) for move in state.moves if (promise := _promise(move, colours, lacking))]
    plays.sort(key=itemgetter(0), reverse=True)
    yield from _one_of_each([move for _, move in plays], colours)

    # A swap needs a card to give: one more on the table, or one out of a complete set.
    if state.plays and "swap" in [card.role for card in state.hands[state.owner]]:
        yield from [move for move in state.moves if move.verb == "lay" and _is_useless(move.card, colours)][
            :1
        ]
        yield from {
            move.mine: move for move in wild_moves if move.mine and move.mine.colour in complete
        }.values()


def _promise(move: Move, colours: tuple[Colour, ...], lacking: list[Colour]) -> int:
    if move.verb == "lay":
        return 5 if move.colour in lacking else 2 if move.colour in colours else 0
    if move.theirs is None:
        return 0 if move.verb != "take_set" else 4 if move.colour in lacking else 1
    if _is_useless(move.theirs.card, colours):
        return 0
    if move.mine and not _is_useless(move.mine.card, colours):
        return 1
    return 4 if any(colour in lacking for colour in move.theirs.card.colours) else 3


def _one_of_each(moves: list[Move], colours: tuple[Colour, ...]) -> Iterable[Move]:
    """Where a wild is first put does not matter, nor which of the useless cards is given away."""
    kinds: dict[object, Move] = {}
    for move in moves:
        given = None if move.mine is None or _is_useless(move.mine.card, colours) else move.mine
        kinds.setdefault(
            move if move.verb == "take_set" else (move.card, move.rival, move.theirs, given), move
        )
    return kinds.values()


def _is_useless(card: Card, colours: tuple[Colour, ...]) -> bool:
    return set(colours).isdisjoint(card.colours)
