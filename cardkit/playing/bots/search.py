"""A bot that tries its best few moves in many guesses at the hidden cards.

How it works:

1. The game's heuristic names its usual move and a few challengers.
2. The bot guesses the hidden cards. In that guess it makes each move, and plays a few turns on with the
   heuristic in every seat (a rollout). A challenger's lead is how much better it did than the usual move.
   Trying all moves in the same guesses cancels most of the luck between them.
3. After each round of guesses it drops the worse half of the challengers.
4. It plays the last challenger only if that one's lead is too large to be mere luck.

In a game with no heuristic every move is tried, and rollouts are played at random. In a game with no
evaluation they are played to the end. The same seed always gives the same choice.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import Generic

from cardkit.playing.bots.simple import RandomBot
from cardkit.playing.protocol import Game, MoveT, State, Strategy, ViewT

ITERATIONS = 240  # rollouts for each decision

_MARGIN = 0.5  # the standard errors by which a challenger must beat the usual move


class SearchBot(Generic[MoveT, ViewT]):
    """Chooses a move by playing the game on from it many times."""

    def __init__(self, game: Game[MoveT, ViewT], chance: Random, iterations: int) -> None:
        self._game = game
        self._evaluate = game.evaluation()
        self._chance = chance
        self._iterations = iterations

    def choose(self, view: ViewT, moves: tuple[MoveT, ...]) -> MoveT:
        """Returns the move that does best in the rollouts."""
        usual, *challengers = self._shortlist(view, moves)
        if not challengers:
            return usual

        sample = self._game.sampler(view)
        leads: dict[MoveT, list[float]] = {move: [] for move in challengers}
        rounds = math.ceil(math.log2(len(challengers))) + 1
        for _ in range(rounds):
            guesses = max(1, self._iterations // rounds // (len(challengers) + 1))
            for _ in range(guesses):
                guess = sample(self._chance)
                baseline = self._rollout(guess, usual)
                for move in challengers:
                    leads[move].append(self._rollout(guess, move) - baseline)
            challengers.sort(key=lambda move: sum(leads[move]), reverse=True)
            challengers = challengers[: math.ceil(len(challengers) / 2)]

        best = challengers[0]
        if _is_clear_lead(leads[best]):
            return best
        return usual

    def _shortlist(self, view: ViewT, moves: tuple[MoveT, ...]) -> Sequence[MoveT]:
        heuristic = self._game.heuristic()
        if heuristic is None:
            return moves
        return heuristic.shortlist(view, moves)

    def _rollout(self, guess: State[MoveT, ViewT], move: MoveT) -> float:
        """Makes a move in a copy of a guess, plays on, and returns the mover's chance to win."""
        seat = guess.decider
        # Once round the table and one turn more. Playing to the end costs more, and mostly adds luck.
        last_turn = guess.turn + guess.players
        choose = self._rollout_bot().choose
        state = guess.clone()
        state.apply(move)
        while moves := state.moves:
            if state.turn > last_turn and self._evaluate:
                return self._evaluate(state, seat)
            if len(moves) == 1:
                state.apply(moves[0])
            else:
                state.apply(choose(state.view(state.decider), moves))
        return float(state.winner == seat)

    def _rollout_bot(self) -> Strategy[MoveT, ViewT]:
        heuristic = self._game.heuristic()
        if heuristic is None:
            return RandomBot(self._chance)
        return heuristic


def _is_clear_lead(leads: list[float]) -> bool:
    standard_error = math.sqrt(sum(lead * lead for lead in leads))
    return sum(leads) > _MARGIN * standard_error
