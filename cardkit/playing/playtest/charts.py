"""Works out the bars, whiskers and dots of the report's charts. Lengths are shares of a chart's size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardkit.diagnostics import Message, Plural
from cardkit.playing.playtest.estimates import Estimate
from cardkit.playing.playtest.results import CardStats, Share

_MOST_COLUMNS = 36
_FEWEST_COLUMNS = 9  # so that games of one length do not make one block as wide as the chart
_LABEL_EVERY = 5  # columns, when there are more than the fewest


@dataclass(frozen=True)
class Bar:
    """One bar of a chart of wins."""

    share: Share
    position: Estimate  # of the bar's end, and of the ends of its whisker
    ink: str | None


@dataclass(frozen=True)
class ScoreBar:
    """One bar of a chart of scores. It runs from 0 to the score, which may be to the left."""

    name: str
    score: Estimate
    zero: float
    position: Estimate  # of the bar's end, and of the ends of its whisker


@dataclass(frozen=True)
class Column:
    """One column of the histogram of game lengths."""

    first_turn: int
    height: float
    tooltip: Message
    is_labelled: bool


@dataclass(frozen=True)
class CardRow:
    """One row of the table of cards."""

    card: CardStats
    fates: Mapping[str, Estimate]
    position: Estimate  # of the effect's dot, and of the ends of its whisker; no effect is at one half


def bars(shares: Sequence[Share], inks: Mapping[str, str]) -> list[Bar]:
    """Returns a bar for each share, on a scale that the longest whisker fills. `inks` are by id."""
    scale = max((share.rate.high for share in shares), default=1)
    found = []
    for share in shares:
        position = Estimate(share.rate.value / scale, share.rate.low / scale, share.rate.high / scale)
        found.append(Bar(share, position, inks.get(share.id)))
    return found


def score_bars(shares: Sequence[Share], scores: Sequence[Estimate]) -> list[ScoreBar]:
    """Returns a bar for the score of each seat or bot, on a scale that takes in 0 and every whisker."""
    if not scores:
        return []
    left = min(0, *(score.low for score in scores))
    right = max(0, *(score.high for score in scores))
    width = (right - left) or 1
    found = []
    for share, score in zip(shares, scores, strict=True):
        position = Estimate(
            (score.value - left) / width, (score.low - left) / width, (score.high - left) / width
        )
        found.append(ScoreBar(share.name, score, -left / width, position))
    return found


def histogram(games_by_turns: Sequence[int]) -> list[Column]:
    """Returns the columns for games by their length. When games are long, each covers several turns."""
    shown = _turns_shown(games_by_turns)
    span = math.ceil(len(shown) / _MOST_COLUMNS)
    games_by_first_turn = {}
    for first_turn in shown[::span]:
        games_by_first_turn[first_turn] = sum(games_by_turns[first_turn : first_turn + span])
    most_games = max(games_by_first_turn.values())

    columns = []
    for place, (first_turn, games) in enumerate(games_by_first_turn.items()):
        turns = str(first_turn)
        if span > 1:
            turns = f"{first_turn}–{first_turn + span - 1}"
        tooltip = Plural(
            "{turns} turns: {count} game", "{turns} turns: {count} games", count=games, turns=turns
        )
        is_labelled = len(shown) == _FEWEST_COLUMNS or place % _LABEL_EVERY == 0
        columns.append(Column(first_turn, games / most_games, tooltip, is_labelled))
    return columns


def _turns_shown(games_by_turns: Sequence[int]) -> range:
    """The axis starts at 0, unless the games are all of much the same length: those stand in its middle."""
    shortest = next(turns for turns, games in enumerate(games_by_turns) if games)
    longest = len(games_by_turns) - 1
    if longest - shortest >= _FEWEST_COLUMNS:
        return range(longest + 1)
    spare = _FEWEST_COLUMNS - (longest - shortest + 1)
    first = max(0, shortest - spare // 2)
    return range(first, first + _FEWEST_COLUMNS)


def card_rows(cards: Sequence[CardStats], fates: Sequence[str]) -> list[CardRow]:
    """Returns a row for each card, the most helpful first, with those of its fates that the game counts."""
    reach = max((max(-card.effect.low, card.effect.high) for card in cards), default=0)
    if not 0 < reach < 1:
        reach = 1
    rows = []
    for card in sorted(cards, key=lambda card: card.effect.value, reverse=True):
        all_fates = {"played": card.played, "banked": card.banked, "dead": card.dead}
        position = Estimate(
            value=_across(card.effect.value, reach),
            low=_across(card.effect.low, reach),
            high=_across(card.effect.high, reach),
        )
        rows.append(CardRow(card, {fate: all_fates[fate] for fate in fates}, position))
    return rows


def _across(effect: float, reach: float) -> float:
    """Places an effect on an axis that runs from -reach to +reach."""
    return max(0, min(1, 0.5 + effect / reach / 2))
