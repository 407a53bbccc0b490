"""Where every card is, whose turn it is, and what one seat can see of that."""

import hashlib
from dataclasses import dataclass
from random import Random

from cardkit.games.deal.rules.cards import Card, Cards, Rules
from cardkit.games.deal.rules.collection import EMPTY, Collection
from cardkit.games.deal.rules.moves import LaidCard, Move
from cardkit.games.deal.rules.pending import Pending
from cardkit.playing.protocol import Shuffles, WrongShuffleError


class Position:
    """All the facts of a game at one moment. `hands`, `banks` and `collections` are by seat."""

    __slots__ = (
        "banks", "collections", "decider", "draw_pile", "hands", "moved", "moves", "owner", "pending",
        "play_pile", "plays_left", "rules", "seed", "shuffles", "stored_shuffles", "turn", "winner",
    )  # fmt: skip

    def __init__(self, rules: Rules, players: int, seed: int | str, stored_shuffles: Shuffles = ()) -> None:
        self.rules = rules
        self.seed = seed
        self.stored_shuffles = stored_shuffles  # how the first shuffles must fall, from a record
        self.shuffles: tuple[Cards, ...] = ()  # how each has fallen so far

        self.hands: list[Cards] = [()] * players
        self.banks: list[Cards] = [()] * players
        self.collections = [EMPTY] * players
        self.draw_pile: list[Card] = []  # its top card is its last
        self.play_pile: Cards = ()

        self.turn = 1
        self.owner = 0  # the seat whose turn it is
        self.plays_left = rules.plays
        self.moved: tuple[LaidCard, ...] = ()  # the cards moved since the last play, where they went
        self.pending: tuple[Pending, ...] = ()  # the last is settled first
        self.winner: int | None = None
        self.decider = 0
        self.moves: tuple[Move, ...] = ()

    def shuffle_pack(self, copies: dict[bytes, Card]) -> None:
        """Shuffles every copy, each of which has a label of its own, into the draw pile.

        A copy's place follows from the seed and its label alone. Two decks that differ in a few cards are
        thus dealt almost alike, which is what pairs their games in a comparison.
        """
        seed = f"{self.seed}/".encode()
        ranks = {label: hashlib.blake2b(seed + label, digest_size=8).digest() for label in copies}
        shuffled = sorted(copies, key=ranks.__getitem__)
        self._make_draw_pile([copies[label] for label in shuffled])

    def draw(self, seat: int, count: int) -> None:
        """Moves cards from the draw pile to a hand. When the pile runs out, the play pile is shuffled."""
        if len(self.draw_pile) < count and self.play_pile:
            self.hands[seat] += tuple(reversed(self.draw_pile))
            count -= len(self.draw_pile)
            self._shuffle_play_pile()
        if count:
            top_cards = self.draw_pile[-count:]
            del self.draw_pile[-count:]
            top_cards.reverse()
            self.hands[seat] += tuple(top_cards)

    def _shuffle_play_pile(self) -> None:
        cards = list(self.play_pile)
        self.play_pile = ()
        Random(f"{self.seed}/{len(self.shuffles)}").shuffle(cards)
        self._make_draw_pile(cards)

    def _make_draw_pile(self, shuffled: list[Card]) -> None:
        """Makes the shuffled cards the draw pile, unless a record says how they fell."""
        if len(self.shuffles) < len(self.stored_shuffles):
            stored = self.stored_shuffles[len(self.shuffles)]
            if sorted(stored) != sorted(card.id for card in shuffled):
                raise WrongShuffleError
            by_id = {card.id: card for card in shuffled}
            shuffled = [by_id[card_id] for card_id in reversed(stored)]
        self.draw_pile = shuffled
        self.shuffles += (tuple(shuffled),)


@dataclass(init=False, slots=True)  # not frozen, which would make it several times slower to fill
class View:
    """What one seat may know of a position. It tells nothing of hidden cards, and later moves leave it be."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    banks: tuple[Cards, ...]
    collections: tuple[Collection, ...]
    draw_size: int
    play_pile: Cards
    turn: int
    owner: int
    plays_left: int
    moved: tuple[LaidCard, ...]
    pending: tuple[Pending, ...]
    decider: int

    def __init__(self, position: Position, seat: int) -> None:
        self.seat = seat
        self.hand = position.hands[seat]
        self.hand_sizes = tuple(map(len, position.hands))
        self.banks = tuple(position.banks)
        self.collections = tuple(position.collections)
        self.draw_size = len(position.draw_pile)
        self.play_pile = position.play_pile
        self.turn = position.turn
        self.owner = position.owner
        self.plays_left = position.plays_left
        self.moved = position.moved
        self.pending = position.pending
        self.decider = position.decider
