"""The names by which users ask for bots, and the bot that each name stands for."""

import re
from random import Random

from cardkit.playing.bots.own import OwnBot
from cardkit.playing.bots.search import ITERATIONS, SearchBot
from cardkit.playing.bots.simple import RandomBot, WinTakingBot
from cardkit.playing.protocol import Game, MoveT, Strategy, ViewT

BOT_NAMES = ("random", "greedy", "search")

_BOT_NAME = re.compile(r"random|greedy|search(:[1-9][0-9]{0,5})?")


def is_bot_name(name: str) -> bool:
    """Tells whether a name is one of BOT_NAMES, or "search:N" with a number of iterations."""
    return bool(_BOT_NAME.fullmatch(name))


def make_bot(bot: str | OwnBot[MoveT, ViewT], game: Game[MoveT, ViewT], seed: str) -> Strategy[MoveT, ViewT]:
    """Returns a fresh bot, so that no game depends on those that were played before it."""
    if isinstance(bot, OwnBot):
        return bot.fresh_copy()
    if own_bot := game.own_bot(bot):
        return own_bot
    if bot == "random":
        return RandomBot(Random(seed))
    if bot == "greedy":
        heuristic = game.heuristic()
        if heuristic is None:
            return WinTakingBot(game, Random(seed))
        return heuristic
    _, _, iterations = bot.partition(":")
    if iterations:
        return SearchBot(game, Random(seed), int(iterations))
    return SearchBot(game, Random(seed), ITERATIONS)
