"""A game of Deal in progress: who decides next, and what happens when they do."""

from typing import Self

from cardkit.games.deal.rules import legal
from cardkit.games.deal.rules.cards import Rules
from cardkit.games.deal.rules.effects import EFFECTS
from cardkit.games.deal.rules.moves import Move
from cardkit.games.deal.rules.position import Challenge, Debt, Placing, Position, View
from cardkit.playing.protocol import IllegalMoveError, Shuffles


class State(Position):
    __slots__ = ()

    @classmethod
    def from_view(cls, view: View, rules: Rules, seed: int) -> Self:
        """With the other hands and the draw pile empty. Call `find_decision` once they are filled."""
        state = cls(rules, len(view.banks), seed)
        state.hands[view.seat] = view.hand
        state.banks, state.collections = list(view.banks), list(view.collections)
        state.play_pile, state.pending, state.moved = view.play_pile, view.pending, view.moved
        state.turn, state.owner, state.plays = view.turn, view.owner, view.plays
        return state

    @property
    def players(self) -> int:
        return len(self.hands)

    def apply(self, move: Move) -> None:
        if move not in self.moves:
            raise IllegalMoveError(f"{move} is not a legal move now")
        EFFECTS[move.verb](self, move)
        self.find_decision()

    def find_decision(self) -> None:
        while self.pending:
            frame = self.pending[-1]
            if isinstance(frame, Challenge):
                self.decider = self.owner if frame.refusals % 2 else frame.targets[0]
                self.moves = legal.answers(self, self.decider)
                return
            self.decider = frame.seat
            if isinstance(frame, Debt):
                self.moves = legal.payments(self, frame.seat) if frame.owed > 0 else ()
            elif isinstance(frame, Placing):
                self.moves = legal.placings(frame.card)
            else:
                self.moves = legal.discards(self, frame.seat)
            if self.moves:
                return
            self.pending = self.pending[:-1]  # a debt that is covered, or that nothing is left to pay

        self.decider = self.owner
        if self.turn > self.rules.turn_limit:
            self.turn, self.moves = self.rules.turn_limit, ()
        elif self.collections[self.owner].complete >= self.rules.sets_to_win:
            self.winner, self.moves = self.owner, ()
        else:
            self.moves = legal.turn_moves(self)

    def view(self, seat: int) -> View:
        # Bots ask at every decision, and a named tuple's own constructor would cost as much again.
        return tuple.__new__(View, (
            seat, self.hands[seat], tuple(map(len, self.hands)), tuple(self.banks), tuple(self.collections),
            len(self.draw_pile), self.play_pile, self.pending, self.turn, self.owner, self.plays, self.moved,
            self.decider,
        ))  # fmt: skip

    def clone(self) -> Self:
        """Only the four lists can change; all else is shared."""
        other = object.__new__(type(self))
        other.hands, other.banks = self.hands.copy(), self.banks.copy()
        other.collections, other.draw_pile = self.collections.copy(), self.draw_pile.copy()
        other.rules, other.seed, other.script, other.shuffles = (
            self.rules,
            self.seed,
            self.script,
            self.shuffles,
        )
        other.play_pile, other.pending, other.moved = self.play_pile, self.pending, self.moved
        other.turn, other.owner, other.plays = self.turn, self.owner, self.plays
        other.winner, other.decider, other.moves = self.winner, self.decider, self.moves
        return other

    def shuffle_results(self) -> Shuffles:
        return [[card.id for card in reversed(shuffle)] for shuffle in self.shuffles]
