"""Plays one game among bots."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.api.decks import Location
from cardkit.api.games import start_game
from cardkit.api.playtesting import seated_bots
from cardkit.playing.bots.own import OwnBot
from cardkit.playing.view import Bot


@dataclass(frozen=True)
class GameResult:
    """`winner` is a seat, from 0, or None at the turn limit. `log` tells each move in the deck's words."""

    winner: int | None
    turns: int
    log: tuple[str, ...]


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
    seated = seated_bots(bots, players)
    sitting = start_game(
        deck, [bot if isinstance(bot, str) else None for bot in seated], (), seed, record, lang
    )
    match = sitting.match
    while not match.is_over:
        state, bot = match.state, seated[match.state.decider]
        if isinstance(bot, str):
            match.play(match.suggestion())
        else:
            own = OwnBot(bot, match.narrator, tuple(match.names))
            match.play(match.game.notation(own.choose(state.view(state.decider), state.moves)))
    if record:
        sitting.save()
    return GameResult(match.state.winner, match.state.turn, tuple(map(match.tell, match.history)))
