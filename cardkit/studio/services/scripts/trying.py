"""Has bots play a deck's script some times over, to find its first error or to sum its games up."""

from dataclasses import dataclass

from cardkit.api.playtesting import simulate
from cardkit.deck.model import Deck
from cardkit.studio.services.tasks import Progress

GAMES = 100


@dataclass(frozen=True)
class Summary:
    """How the games went."""

    games: int
    finished: int  # the others were stopped at the turn limit
    mean_turns: float
    wins_by_seat: tuple[int, ...]
    findings: tuple[str, ...]


def try_script(deck: Deck, players: int, progress: Progress) -> Summary:
    """Plays the games in their order, on one core, so that the DeckError that it raises is the first."""
    result = simulate(
        deck.folder,
        lang=deck.language,
        games=GAMES,
        players=players,
        jobs=1,
        progress=lambda played: progress(played, GAMES),
    )
    return Summary(result.games, result.finished, result.mean_turns, result.wins_by_seat, result.findings)
