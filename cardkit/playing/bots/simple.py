"""Two bots that know nothing of the game that they play."""

from random import Random
from typing import Generic

from cardkit.playing.protocol import Game, MoveT, ViewT


class RandomBot:
    """Plays any legal move."""

    def __init__(self, chance: Random) -> None:
        self._random = chance.random

    def choose(self, view: object, moves: tuple[MoveT, ...]) -> MoveT:
        """Returns one of the moves at random."""
        return moves[int(self._random() * len(moves))]


class WinTakingBot(Generic[MoveT, ViewT]):
    """Stands in as the greedy bot of a game that has no heuristic."""

    def __init__(self, game: Game[MoveT, ViewT], chance: Random) -> None:
        self._game = game
        self._chance = chance

    def choose(self, view: ViewT, moves: tuple[MoveT, ...]) -> MoveT:
        """Returns a move that wins at once in one guess at the hidden cards, or else any move."""
        guess = self._game.sampler(view)(self._chance)
        for move in moves:
            after = guess.clone()
            after.apply(move)
            if after.winner == guess.decider:
                return move
        return self._chance.choice(moves)
