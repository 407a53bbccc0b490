"""Where every card is, whose turn it is, and what business is pending."""

import hashlib
from random import Random
from typing import NamedTuple

from cardkit.games.deal.rules.cards import Card, Rules
from cardkit.games.deal.rules.collection import EMPTY, Collection
from cardkit.games.deal.rules.moves import Move, Spot
from cardkit.games.deal.rules.piles import Cards
from cardkit.playing.protocol import Shuffles, WrongShuffleError


class Debt(NamedTuple):
    """To the turn's owner."""

    seat: int
    owed: int


class Challenge(NamedTuple):
    """An action that its targets may refuse. The first of `targets` is being asked."""

    action: Move
    targets: tuple[int, ...]
    amount: int  # 0 for a theft
    undoubled: int
    refusals: int = 0  # in the current target's chain; when odd, the turn's owner answers
    debts: tuple[Debt, ...] = ()  # of those who have answered


class Placing(NamedTuple):
    """A wild that has changed hands, and lies here until its new owner gives it a colour."""

    seat: int
    card: Card


class Discarding(NamedTuple):
    seat: int


Frame = Debt | Challenge | Placing | Discarding


class View(NamedTuple):
    """Nothing here can change, and nothing tells of hidden cards."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    banks: tuple[Cards, ...]
    collections: tuple[Collection, ...]
    draw_size: int
    play_pile: Cards
    pending: tuple[Frame, ...]
    turn: int
    owner: int
    plays: int
    moved: tuple[Spot, ...]
    decider: int


class Position:
    """The last of `pending` comes first. The draw pile's top card is its last."""

    __slots__ = (
        "banks", "collections", "decider", "draw_pile", "hands", "moved", "moves", "owner", "pending",
        "play_pile", "plays", "rules", "script", "seed", "shuffles", "turn", "winner",
    )  # fmt: skip

    def __init__(self, rules: Rules, players: int, seed: int | str, script: Shuffles = ()) -> None:
        self.rules = rules
        self.seed = seed
        self.script = script  # results for the first shuffles, from a record
        self.shuffles: tuple[Cards, ...] = ()
        self.hands: list[Cards] = [()] * players
        self.banks: list[Cards] = [()] * players
        self.collections = [EMPTY] * players
        self.draw_pile: list[Card] = []
        self.play_pile: Cards = ()
        self.pending: tuple[Frame, ...] = ()
        self.turn = 1
        self.owner = 0
        self.plays = rules.plays
        self.moved: tuple[Spot, ...] = ()  # where cards were moved to since the last play
        self.winner: int | None = None
        self.decider = 0
        self.moves: tuple[Move, ...] = ()

    def shuffle_pack(self, cards: list[Card], labels: list[bytes]) -> None:
        """Each copy's place follows from the seed and its own label alone.

        Two decks that differ in a few cards are thus dealt almost alike, which is what pairs their games.
        """
        seed = f"{self.seed}/".encode()
        ranks = [hashlib.blake2b(seed + label, digest_size=8).digest() for label in labels]
        self._stack([cards[index] for index in sorted(range(len(cards)), key=ranks.__getitem__)])

    def draw(self, seat: int, count: int) -> None:
        pile = self.draw_pile
        if len(pile) < count and self.play_pile:
            self.hands[seat] += tuple(reversed(pile))
            count -= len(pile)
            cards, self.play_pile = list(self.play_pile), ()
            Random(f"{self.seed}/{len(self.shuffles)}").shuffle(cards)
            self._stack(cards)
            pile = self.draw_pile
        if count:
            self.hands[seat] += tuple(pile[: -count - 1 : -1])
            del pile[-count:]

    def _stack(self, cards: list[Card]) -> None:
        """Makes the shuffled cards the draw pile, unless a record says how they fell."""
        if len(self.shuffles) < len(self.script):
            stored = self.script[len(self.shuffles)]
            if sorted(stored) != sorted(card.id for card in cards):
                raise WrongShuffleError
            by_id = {card.id: card for card in cards}
            cards = [by_id[key] for key in reversed(stored)]
        self.draw_pile = cards
        self.shuffles += (tuple(cards),)
