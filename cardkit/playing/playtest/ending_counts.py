"""Counts how each game ended: its length, its winners and its scores."""

from collections.abc import Sequence

from cardkit.playing.playtest import measures
from cardkit.playing.playtest.measures import UNIT, Columns
from cardkit.playing.playtest.trials import Trial
from cardkit.playing.protocol import Ending, PlayedGame


def ending_columns(trial: Trial, numbers: range, played: Sequence[PlayedGame]) -> Columns:
    """Returns the counts of the games that have these numbers. Every batch has the same columns."""
    endings = [game.ending for game in played]
    seatings = [trial.names_by_seat(number) for number in numbers]
    columns: Columns = {
        measures.FINISHED: [ending.is_finished for ending in endings],
        measures.TURNS: [game.turns for game in played],
        measures.DECISIONS: [game.decisions for game in played],
    }
    return columns | _win_columns(trial, endings, seatings) | _score_columns(trial, endings, seatings)


def _win_columns(trial: Trial, endings: Sequence[Ending], seatings: Sequence[Sequence[str]]) -> Columns:
    columns: Columns = {
        measures.WINNERS: [len(ending.winners) for ending in endings],
        measures.SHARED_WIN: [len(ending.winners) > 1 for ending in endings],
        measures.NO_SINGLE_WINNER: [ending.is_finished and len(ending.winners) != 1 for ending in endings],
    }
    for seat in range(trial.players):
        columns[measures.seat_wins(seat)] = [seat in ending.winners for ending in endings]

    distinct_winners = {ending.winners for ending in endings}
    for bot in dict.fromkeys(trial.bot_names):
        columns[measures.bot_wins(bot)] = [
            _has_won(bot, seating, ending.winners) for ending, seating in zip(endings, seatings, strict=True)
        ]
        chances = {}
        for winners in distinct_winners:
            chances[winners] = sum(_has_won(bot, seating, winners) for seating in trial.seatings)
        columns[measures.bot_chances(bot)] = [chances[ending.winners] for ending in endings]
    return columns


def _has_won(bot: str, seating: Sequence[str], winners: Sequence[int]) -> bool:
    return bot in [seating[seat] for seat in winners]


def _score_columns(trial: Trial, endings: Sequence[Ending], seatings: Sequence[Sequence[str]]) -> Columns:
    """A game without scores counts 0 in each column, and is left out when the means are taken."""
    no_scores = [0] * trial.players
    scores = [[round(UNIT * score) for score in ending.scores] or no_scores for ending in endings]
    winners = [ending.winners for ending in endings]
    columns: Columns = {
        measures.SCORED: [bool(ending.scores) for ending in endings],
        measures.WON_WITH_SCORES: [bool(ending.scores and ending.winners) for ending in endings],
        measures.WINNING_SCORE: list(map(_mean_score, scores, winners)),
        measures.WINNING_MARGIN: list(map(_margin, scores, winners)),
    }
    columns |= measures.as_columns(map(measures.seat_score, range(trial.players)), scores)
    for bot in dict.fromkeys(trial.bot_names):
        seats = [_seats_of(bot, seating) for seating in seatings]
        columns[measures.bot_score(bot)] = list(map(_mean_score, scores, seats))
    return columns


def _seats_of(bot: str, seating: Sequence[str]) -> list[int]:
    return [seat for seat, name in enumerate(seating) if name == bot]


def _mean_score(scores: Sequence[int], seats: Sequence[int]) -> int:
    if not seats:
        return 0
    return sum([scores[seat] for seat in seats]) // len(seats)


def _margin(scores: Sequence[int], winners: Sequence[int]) -> int:
    """Returns how far the winning score is from the nearest loser's, whether high or low scores win."""
    if not winners:
        return 0
    winning = _mean_score(scores, winners)
    gaps = [abs(winning - score) for seat, score in enumerate(scores) if seat not in winners]
    return min(gaps, default=0)
