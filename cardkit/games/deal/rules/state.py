"""The engine's loop: who decides next, among which moves, and what happens when they do."""

from typing import Self

from cardkit.games.deal.rules import legal
from cardkit.games.deal.rules.cards import Rules
from cardkit.games.deal.rules.effects import EFFECTS
from cardkit.games.deal.rules.moves import Move
from cardkit.games.deal.rules.pending import Debt, Demand, WildToPlace
from cardkit.games.deal.rules.position import Position, View
from cardkit.playing.protocol import IllegalMoveError, Shuffles


class State(Position):
    """A game of Deal in progress: a position that knows the rules."""

    __slots__ = ()

    @classmethod
    def from_view(cls, view: View, rules: Rules, seed: int) -> Self:
        """Returns a state with the other hands and the draw pile empty. Call `find_decision` before use."""
        state = cls(rules, len(view.banks), seed)
        state.hands[view.seat] = view.hand
        state.banks = list(view.banks)
        state.collections = list(view.collections)
        state.play_pile = view.play_pile
        state.turn = view.turn
        state.owner = view.owner
        state.plays_left = view.plays_left
        state.moved = view.moved
        state.pending = view.pending
        return state

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.hands)

    def apply(self, move: Move) -> None:
        """Makes the decider's move, and goes on to the next decision."""
        if move not in self.moves:
            raise IllegalMoveError(f"{move} is not a legal move now")
        EFFECTS[move.verb](self, move)
        self.find_decision()

    def find_decision(self) -> None:
        """Sets `decider` and `moves`, and `winner` if there is one."""
        while self.pending:
            self._ask_about_pending()
            if self.moves:
                return
            self.pending = self.pending[:-1]  # a debt that is covered, or that nothing is left to pay

        self.decider = self.owner
        if self.turn > self.rules.turn_limit:
            self.turn = self.rules.turn_limit
            self.moves = ()
        elif self.collections[self.owner].complete_colours >= self.rules.sets_to_win:
            self.winner = self.owner
            self.moves = ()
        else:
            self.moves = legal.turn_moves(self)

    def _ask_about_pending(self) -> None:
        pending = self.pending[-1]
        if isinstance(pending, Demand):
            self.decider = self.owner if pending.is_refused else pending.targets[0]
            self.moves = legal.answers(self, self.decider)
            return
        self.decider = pending.seat
        if isinstance(pending, Debt):
            self.moves = legal.payments(self, pending)
        elif isinstance(pending, WildToPlace):
            self.moves = legal.placings(pending.card)
        else:
            self.moves = legal.discards(self, pending.seat)

    def view(self, seat: int) -> View:
        """Returns all that a seat may know."""
        return View(self, seat)

    def clone(self) -> Self:
        """Returns a copy to play on. Bots make so many that `copy.copy` would be too slow."""
        other = object.__new__(type(self))
        other.hands = self.hands.copy()
        other.banks = self.banks.copy()
        other.collections = self.collections.copy()
        other.draw_pile = self.draw_pile.copy()
        # Only those four lists are ever changed in place. All else can be shared.
        other.rules = self.rules
        other.seed = self.seed
        other.stored_shuffles = self.stored_shuffles
        other.shuffles = self.shuffles
        other.play_pile = self.play_pile
        other.turn = self.turn
        other.owner = self.owner
        other.plays_left = self.plays_left
        other.moved = self.moved
        other.pending = self.pending
        other.winner = self.winner
        other.decider = self.decider
        other.moves = self.moves
        return other

    def shuffle_results(self) -> Shuffles:
        """Returns how each shuffle fell, as card ids with the top card first."""
        results = []
        for shuffle in self.shuffles:
            results.append([card.id for card in reversed(shuffle)])
        return results
