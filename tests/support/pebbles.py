"""The smallest game that cardkit can play. It has no colours, bank, heuristic, evaluation or statistics.

Players take one or two pebble cards from a pile, and whoever takes the last one wins. The way to win is to
leave a multiple of three.
"""

from copy import copy
from dataclasses import dataclass

from cardkit.playing.protocol import Game, IllegalMoveError
from cardkit.playing.view import Move, View, Zone


@dataclass
class Pile:
    players: int
    left: int
    decider: int = 0
    turn: int = 1
    winner: int | None = None

    @property
    def moves(self):
        return (1, 2)[: self.left]

    def apply(self, move):
        if move not in self.moves:
            raise IllegalMoveError(move)
        self.left -= move
        if self.left:
            self.decider = (self.decider + 1) % self.players
            self.turn += 1
        else:
            self.winner = self.decider

    def view(self, seat):
        return seat, copy(self)  # nothing is hidden

    def clone(self):
        return copy(self)

    def shuffle_results(self):
        return []


class Pebbles(Game):
    card_ids = ("pebble",)

    def __init__(self, pebbles):
        self.pebbles = pebbles

    @property
    def fingerprint(self):
        return f"{self.pebbles:016x}"

    def start(self, players, seed, shuffles=()):
        return Pile(players, self.pebbles)

    def sampler(self, view):
        _, pile = view
        return lambda chance: pile.clone()

    def notation(self, move):
        return f"take {move}"


class PebblesNarrator:
    def view(self, view, names):
        seat, pile = view
        zone = Zone("draw_pile", None, None, (), pile.left, False, "Pebbles", str(pile.left), None)
        return View(seat, pile.turn, pile.decider, "How many?", (zone,))

    def offer(self, view, move, names):
        return Move("take", None, None, None, f"take {move}", (f"Take {move}",))

    def tell(self, view, move, names):
        seat, _ = view
        return f"{names[seat]} takes {move}."
