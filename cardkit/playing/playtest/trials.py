"""Plays numbered games. A game depends only on the seed and its number."""

from dataclasses import dataclass
from functools import cached_property

from cardkit.playing.bots.by_name import make_bot
from cardkit.playing.bots.own import AnyOwnBot
from cardkit.playing.playtest.workers import QUICK_BATCH
from cardkit.playing.protocol import AnyGame, BotGame, PlayedGame

_SLOW_BATCH = 2
_THINKING_BATCH = 16


@dataclass(frozen=True)
class Trial:
    """The set-up that all the games of a run share."""

    game: AnyGame
    bots: tuple[str | AnyOwnBot, ...]  # by seat in game 0; they move one seat on with each game
    seed: int | str

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.bots)

    @property
    def bot_names(self) -> list[str]:
        """The name of each bot. A user's own bot goes by the name of its class."""
        return [_name_of(bot) for bot in self.bots]

    @property
    def largest_batch(self) -> int:
        """How many games are played at a time. Progress is told, and a stop noticed, between batches."""
        if any(bot not in ("random", "greedy") for bot in self.bots):
            return _SLOW_BATCH  # the search bot, or a user's own
        if "greedy" in self.bots and self.game.own_bot("greedy") is not None:
            return _THINKING_BATCH  # it has no rules of thumb, and so tries out every option
        return QUICK_BATCH

    @cached_property
    def seatings(self) -> list[tuple[str, ...]]:
        """The names of the bots by seat, in each of the first games. Later games repeat these."""
        seats = range(self.players)
        return [tuple(_name_of(self.bot_in_seat(seat, number)) for seat in seats) for number in seats]

    def bot_in_seat(self, seat: int, game_number: int) -> str | AnyOwnBot:
        """Returns the bot that has a seat in one of the games."""
        return self.bots[(seat - game_number) % self.players]

    def names_by_seat(self, game_number: int) -> tuple[str, ...]:
        """Returns the name of the bot that has each seat in one of the games."""
        return self.seatings[game_number % self.players]

    def seed_of(self, game_number: int) -> str:
        """Returns the seed of one of the games."""
        return f"{self.seed}/{game_number}"


def play_games(trial: Trial, numbers: range) -> list[PlayedGame]:
    """Plays the games that have these numbers."""
    played = _play_by_itself(trial, numbers)
    if played is None:
        return [_play_move_by_move(trial, number) for number in numbers]
    return played


def _play_by_itself(trial: Trial, numbers: range) -> list[PlayedGame] | None:
    """Returns None if a bot is the user's own, or if the game has no faster way than move by move."""
    if not all(isinstance(bot, str) for bot in trial.bots):
        return None
    games = [BotGame(trial.seed_of(number), trial.names_by_seat(number)) for number in numbers]
    return trial.game.play_by_itself(games)


def _play_move_by_move(trial: Trial, number: int) -> PlayedGame:
    seed = trial.seed_of(number)
    bots = []
    for seat in range(trial.players):
        bots.append(make_bot(trial.bot_in_seat(seat, number), trial.game, f"{seed}/{seat}"))

    state = trial.game.start(trial.players, seed)
    start = state.clone()
    history = []
    while moves := state.moves:
        seat = state.decider
        move = bots[seat].choose(state.view(seat), moves)
        state.apply(move)
        history.append(move)

    outcome = trial.game.outcome(start, history, state)
    return PlayedGame(trial.game.ending(state), state.turn, len(history), outcome)


def _name_of(bot: str | AnyOwnBot) -> str:
    if isinstance(bot, str):
        return bot
    return type(bot.bot).__name__
