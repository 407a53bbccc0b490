"""Finds a way to win this turn with the cards in hand and on the table, if no rival refuses."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from cardkit.games.deal.bots.win_bounds import Means, is_out_of_reach
from cardkit.games.deal.rules.cards import Card, Colour, Pack
from cardkit.games.deal.rules.collection import Collection
from cardkit.games.deal.rules.moves import Move
from cardkit.games.deal.rules.position import View
from cardkit.games.deal.rules.state import State

_MOST_POSITIONS = 1000  # only decks with very many wilds or plays come near it

Candidates = Callable[[State, Means, tuple[Colour, ...]], Iterator[Move]]


class Step(NamedTuple):
    """A move of a plan, and the collection from which it is to be made."""

    collection: Collection
    move: Move


class Finisher:
    """A count of cards rules out nearly every position cheaply; the engine itself proves the rest."""

    def __init__(self, pack: Pack) -> None:
        self.rules = pack.rules
        self.smallest = pack.smallest_sets
        self.fewest_cards = sum(colour.set_size for colour in self.smallest)

    def plan(self, view: View) -> list[Step]:
        """The steps to a win, the first of them last; or none."""
        if is_out_of_reach(view, self.smallest):
            return []
        means = Means(view)
        hopeful = (
            means.hopeful_colours(self.rules.sets_to_win) if means.most_cards >= self.fewest_cards else []
        )
        if not hopeful:
            return []
        state = State.from_view(view, self.rules, 0)
        state.find_decision()
        # Most wins are plain ones, and the roundabout ways multiply the positions to try.
        for candidates in (_plain_moves, _all_moves) if _holds_swap(state) else (_plain_moves,):
            for colours in hopeful:
                if steps := _search(state, means, colours, candidates, set()):
                    return steps
        return []


def _search(
    state: State, means: Means, colours: tuple[Colour, ...], candidates: Candidates, seen: set[object]
) -> list[Step]:
    seat = state.owner
    for move in candidates(state, means, colours):
        after, steps = state.clone(), [Step(state.collections[seat], move)]
        after.apply(move)
        while after.pending:
            answer = after.moves[0]
            if after.decider == seat:
                answer = next((each for each in after.moves if each.colour in colours), answer)
                steps.insert(0, Step(after.collections[seat], answer))
            after.apply(answer)  # accepts, or places a wild
        if after.winner == seat:
            return steps
        piles = after.collections[seat].piles
        table = frozenset([(colour, *sorted(pile.cards, key=id)) for colour, pile in piles.items()])
        key = (table, after.hands[seat], frozenset(after.moved))
        if key not in seen and len(seen) < _MOST_POSITIONS:
            seen.add(key)
            left = Means(after.view(seat))
            if left.could_complete(colours) and (rest := _search(after, left, colours, candidates, seen)):
                return rest + steps
    return []


def _plain_moves(state: State, means: Means, colours: tuple[Colour, ...]) -> Iterator[Move]:
    """Wilds can be moved again after any play, so they are left alone until the cards are all there."""
    piles = state.collections[state.owner].piles
    lacking = [colour for colour in colours if colour not in piles or not piles[colour].sets]
    if means.wilds and means.needs_no_play(colours):
        useful = [
            move
            for move in state.moves
            if move.verb == "move" and move.card.colours and move.colour in lacking
        ]
        yield from sorted(useful, key=lambda move: move.mine is not None and move.mine.colour in colours)

    # Laying comes before stealing, which can be refused.
    plays = [(promise, move) for move in state.moves if (promise := _promise(move, colours, lacking))]
    plays.sort(key=itemgetter(0), reverse=True)
    yield from _one_of_each([move for _, move in plays], colours)


def _all_moves(state: State, means: Means, colours: tuple[Colour, ...]) -> Iterator[Move]:
    yield from _plain_moves(state, means, colours)
    if not _holds_swap(state):
        return
    if means.set_takes and state.plays > 1:
        yield from [move for move in state.moves if _completes_rivals_set(move, state)]

    # A swap needs a card to give: one more on the table, or one out of a set that a wild leaves.
    if state.plays > 1:
        yield from [move for move in state.moves if move.verb == "lay" and _is_useless(move.card, colours)][
            :1
        ]
    piles = state.collections[state.owner].piles
    leaving = {
        move.mine: move
        for move in state.moves
        if move.verb == "move" and move.card.colours and not state.moved
    }
    yield from [move for spot, move in leaving.items() if spot and spot.colour and piles[spot.colour].sets]


def _holds_swap(state: State) -> bool:
    return state.plays > 0 and "swap" in [card.role for card in state.hands[state.owner]]


def _promise(move: Move, colours: tuple[Colour, ...], lacking: list[Colour]) -> int:
    if move.verb == "lay":
        return 5 if move.colour in lacking else 2 if move.colour in colours else 0
    if move.theirs is None:
        return 0 if move.verb != "take_set" else 4 if move.colour in lacking else 1
    if _is_useless(move.theirs.card, colours):
        return 0
    if move.mine and not _is_useless(move.mine.card, colours):
        is_even = (
            move.mine.card.role == move.theirs.card.role == "property"
            and move.mine.colour is move.theirs.colour
        )
        return 0 if is_even else 1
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


def _completes_rivals_set(move: Move, state: State) -> bool:
    if (
        move.rival is None
        or move.mine is None
        or move.mine.colour is None
        or move.mine.card.role != "property"
    ):
        return False
    pile = state.collections[move.rival].piles.get(move.mine.colour)
    return pile is not None and len(pile.spare) + 1 >= pile.colour.set_size


def _is_useless(card: Card, colours: tuple[Colour, ...]) -> bool:
    return set(colours).isdisjoint(card.colours)
