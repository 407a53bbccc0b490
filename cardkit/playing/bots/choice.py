"""The bots that play any game, by name, and the way in for a user's own."""

import copy
import re
from dataclasses import dataclass
from random import Random
from typing import Any

from cardkit.playing.bots.search import ITERATIONS, SearchBot
from cardkit.playing.protocol import Game, IllegalMoveError, Narrator, Strategy
from cardkit.playing.view import Bot

BOT_NAMES = ("random", "greedy", "search")

_NAME = re.compile(r"random|greedy|search(?::([1-9][0-9]{0,5}))?")


class RandomBot:
    def __init__(self, chance: Random) -> None:
        self.random = chance.random

    def choose(self, view: Any, moves: tuple[Any, ...]) -> Any:
        return moves[int(self.random() * len(moves))]


@dataclass(frozen=True)
class OwnBot:
    """Shows a user's bot the plain picture, never the game's own view."""

    bot: Bot
    narrator: Narrator
    seats: tuple[str, ...]

    def choose(self, view: Any, moves: tuple[Any, ...]) -> Any:
        offered = tuple(self.narrator.offer(view, move, self.seats) for move in moves)
        chosen = self.bot.choose(self.narrator.picture(view, self.seats), offered)
        if chosen not in offered:
            raise IllegalMoveError(
                f"{type(self.bot).__name__}.choose must return one of its moves, not {chosen!r}"
            )
        return moves[offered.index(chosen)]


def is_bot_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def make_bot(bot: str | OwnBot, game: Game, seed: str) -> Strategy:
    """A fresh one, so that no game depends on those played before it."""
    if isinstance(bot, OwnBot):
        return OwnBot(copy.deepcopy(bot.bot), bot.narrator, bot.seats)
    if bot == "greedy":
        return game.heuristic()
    if bot == "random":
        return RandomBot(Random(seed))
    return SearchBot(game, Random(seed), int(bot.partition(":")[2] or ITERATIONS))
