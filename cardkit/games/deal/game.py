"""Deal as the engine sees it: one pack, from which games are started, sampled and measured."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from random import Random
from typing import Any

from cardkit.diagnostics import Message
from cardkit.games.deal.bots.evaluation import prospects
from cardkit.games.deal.bots.greedy import Greedy
from cardkit.games.deal.bots.win_search import Finisher
from cardkit.games.deal.rules.cards import Card, Pack
from cardkit.games.deal.rules.effects import begin_turn
from cardkit.games.deal.rules.moves import Move, notation
from cardkit.games.deal.rules.position import Placing, View
from cardkit.games.deal.rules.state import State
from cardkit.playing.protocol import FATES, Game, Outcome, Shuffles

_PLAYED = {"lay", "build", "draw", "charge", "rent", "take", "swap", "take_set", "refuse"}
_KEPT_GAMES = 4

_unpickled: dict[str, "DealGame"] = {}


class DealGame(Game[Move, View]):
    fates = FATES

    def __init__(self, pack: Pack) -> None:
        self.pack = pack = replace(pack, cards=tuple(card for card in pack.cards if card.copies))
        self.rules = pack.rules
        self.card_ids = [card.id for card in pack.cards]
        self.colour_ids = [colour.id for colour in pack.colours]
        self._numbers = {card: number for number, card in enumerate(pack.cards)}
        self._boxes: dict[int, tuple[list[Card], list[bytes]]] = {}
        self._smallest_sets = pack.smallest_sets
        self._finisher = Finisher(pack)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (repr([self.fingerprint, self.card_ids, self.colour_ids]), self.pack)

    @property
    def fingerprint(self) -> str:
        """Stored in records. A setting added later may join it only when it is not at its default."""
        colours = [astuple(colour) for colour in self.pack.colours]
        cards = [
            (
                card.id,
                card.role,
                card.copies,
                card.value,
                card.amount,
                card.on_all,
                card.any_colour or sorted(map(repr, card.colours)),
            )
            for card in self.pack.cards
        ]
        described = json.dumps([sorted(colours), sorted(cards), astuple(self.rules)])
        return hashlib.sha256(described.encode()).hexdigest()[:16]

    def start(self, players: int, seed: int | str, shuffles: Shuffles = ()) -> State:
        state = State(self.rules, players, seed, shuffles)
        state.shuffle_pack(*self._box(players))
        for seat in range(players):
            state.draw(seat, self.rules.starting_hand)
        begin_turn(state)
        state.find_decision()
        return state

    def sampler(self, view: View) -> Callable[[Random], State]:
        unseen = Counter(self._box(len(view.banks))[0])
        in_transit = tuple(frame.card for frame in view.pending if isinstance(frame, Placing))
        for cards in (
            view.hand,
            view.play_pile,
            in_transit,
            *view.banks,
            *(each.cards() for each in view.collections),
        ):
            unseen.subtract(cards)
        hidden = list(unseen.elements())

        def sample(chance: Random) -> State:
            state = State.from_view(view, self.rules, chance.getrandbits(48))
            state.draw_pile = chance.sample(hidden, len(hidden))
            for seat, size in enumerate(view.hand_sizes):
                if seat != view.seat:
                    state.draw(seat, size)
            state.find_decision()
            return state

        return sample

    def heuristic(self) -> Greedy:
        return Greedy(self._finisher)

    def evaluation(self) -> Any:
        return self.prospects

    def counter_name(self, counter: str) -> Message:
        return Message("money collected")

    def prospects(self, state: Any, seat: int) -> float:
        return prospects(state, seat, self._smallest_sets)

    def notation(self, move: Move) -> str:
        return notation(move)

    def can_undo(self, move: Move) -> bool:
        return move.verb == "move"

    def opening_spread(self, players: int) -> list[float]:
        total, packs = len(self._box(players)[0]), self.rules.packs_for(players)
        shares = [packs * card.copies / total for card in self.pack.cards]
        return [
            2 * self.rules.starting_hand * share * (1 - share) * total / max(1, total - 1) for share in shares
        ]

    def outcome(self, start: Any, moves: Sequence[Move], end: Any) -> Outcome:
        numbers = self._numbers
        played, banked, dead, collected = ([0] * len(numbers) for _ in range(4))
        fates = dict.fromkeys(_PLAYED, played) | {"bank": banked, "discard": dead}
        creditor = 0
        for move in moves:
            verb = move.verb
            if verb in fates:
                fates[verb][numbers[move.card]] += 1
                if verb in ("charge", "rent"):
                    creditor = numbers[move.card]
                    for double in move.doubles:
                        played[numbers[double]] += 1
            elif verb in ("pay", "give"):
                collected[creditor] += move.card.value
        for hand in end.hands:
            for card in hand:
                dead[numbers[card]] += 1
        piles = {} if end.winner is None else end.collections[end.winner].piles
        return Outcome(
            opening_hands=[
                [numbers[card] for card in hand[: self.rules.starting_hand]] for hand in start.hands
            ],
            fates={"played": played, "banked": banked, "dead": dead},
            counters={"money collected": collected},
            winning_colours=[
                int(colour in piles and bool(piles[colour].sets)) for colour in self.pack.colours
            ],
        )

    def _box(self, players: int) -> tuple[list[Card], list[bytes]]:
        """Every copy that is shuffled in, and a label for each."""
        packs = self.rules.packs_for(players)
        if packs not in self._boxes:
            copies = [(card, copy) for card in self.pack.cards for copy in range(packs * card.copies)]
            self._boxes[packs] = (
                [card for card, _ in copies],
                [f"{card.id}/{copy}".encode() for card, copy in copies],
            )
        return self._boxes[packs]


def _unpickle(key: str, pack: Pack) -> DealGame:
    """A worker keeps its game from batch to batch, and with it the piles and moves that it has worked out."""
    if key not in _unpickled:
        if len(_unpickled) >= _KEPT_GAMES:
            _unpickled.clear()
        _unpickled[key] = DealGame(pack)
    return _unpickled[key]
