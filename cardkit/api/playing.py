"""Plays one game among bots."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.api.decks import Location
from cardkit.api.games import start_game
from cardkit.api.playtesting import seated_bots
from cardkit.playing.view import Bot


@dataclass(frozen=True)
class GameResult:
    """How a game ended. `winner` is the seat, from 0, that has won alone, if any. `log` tells each move."""

    winner: int | None
    turns: int
    log: tuple[str, ...]
    winners: tuple[int, ...] = ()  # several seats in a tie
    scores: tuple[float, ...] = ()  # by seat, in a game that ends with scores


def play(
    deck: Location | None = None,
    *,
    lang: str | None = None,
    players: int | None = None,
    bots: Sequence[str | Bot] = ("greedy",),
    seed: int = 0,
    record: Location | None = None,
) -> GameResult:
    """Plays a game to its end, and writes it to the new file `record` if one is named.

    The bots are repeated to fill the seats. One of your own is used as it is, so it may ask a person.
    """

    def recorded_names(fewest: int) -> list[str | None]:
        return [_recorded_name(bot) for bot in seated_bots(bots, players, fewest)]

    game = start_game(deck, recorded_names, (), seed, record, lang)
    match = game.match
    seated = seated_bots(bots, len(match.players))
    while not match.is_over:
        bot = seated[match.state.decider]
        if isinstance(bot, str):
            match.play(match.suggestion())
        else:
            match.play(match.choice_of(bot))
    if record:
        game.save()
    log = tuple(match.tell(played) for played in match.history)
    ending = match.game.ending(match.state)
    return GameResult(match.state.winner, match.state.turn, log, ending.winners, ending.scores)


def _recorded_name(bot: str | Bot) -> str | None:
    """A record cannot bring a user's bot back, so it gives that seat to a person."""
    return bot if isinstance(bot, str) else None
