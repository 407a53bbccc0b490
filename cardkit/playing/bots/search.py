"""A bot that tries its best few moves in many guesses at the hidden cards."""

import math
from random import Random
from typing import Any

from cardkit.playing.protocol import Game, State

ITERATIONS = 240

_DOUBT = 0.5  # standard errors by which a move must beat the heuristic's choice


class SearchBot:
    """Each iteration plays a few turns on, with the heuristic in every seat. A seed repeats exactly.

    All moves are tried in the same guesses, which cancels most of the luck between them, and the
    worse half is dropped after each round. The heuristic's own choice stays to the end.
    """

    def __init__(self, game: Game, chance: Random, iterations: int = ITERATIONS) -> None:
        self.game = game
        self.chance = chance
        self.iterations = iterations

    def choose(self, view: Any, moves: tuple[Any, ...]) -> Any:
        usual, *others = self.game.heuristic().shortlist(view, moves)
        if not others:
            return usual
        sample = self.game.sampler(view)
        leads: dict[Any, list[float]] = {move: [] for move in others}
        rounds = math.ceil(math.log2(len(others))) + 1
        for _ in range(rounds):
            for _ in range(max(1, self.iterations // rounds // (len(others) + 1))):
                guess = sample(self.chance)
                baseline = self._rollout(guess, usual)
                for move in others:
                    leads[move].append(self._rollout(guess, move) - baseline)
            others.sort(key=lambda move: -sum(leads[move]))
            others = others[: math.ceil(len(others) / 2)]
        lead = leads[others[0]]
        return others[0] if sum(lead) > _DOUBT * math.sqrt(sum(each * each for each in lead)) else usual

    def _rollout(self, guess: State, move: Any) -> float:
        state, choose = guess.clone(), self.game.heuristic().choose
        state.apply(move)
        # Once round the table and one turn more. Playing to the end costs more, and mostly adds luck.
        while (moves := state.moves) and state.turn <= guess.turn + guess.players:
            state.apply(choose(state.view(state.decider), moves) if len(moves) > 1 else moves[0])
        if state.moves:
            return self.game.prospects(state, guess.decider)
        return state.winner == guess.decider
