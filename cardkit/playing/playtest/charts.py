"""Works out the bars, whiskers and dots of the report's charts. Lengths are shares of a chart's size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardkit.diagnostics import Message, Plural
from cardkit.playing.playtest.estimates import Estimate
from cardkit.playing.playtest.results import CardStats, Share

_MOST_COLUMNS = 36


@dataclass(frozen=True)
class Bar:
    """One bar of a chart of wins."""

    share: Share
    position: Estimate  # of the bar's end, and of the ends of its whisker
    ink: str | None


@dataclass(frozen=True)
class Column:
    """One column of the histogram of game lengths."""

    first_turn: int
    height: float
    tooltip: Message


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


def histogram(games_by_turns: Sequence[int]) -> list[Column]:
    """Returns the columns for games by their length. When games are long, each covers several turns."""
    span = math.ceil(len(games_by_turns) / _MOST_COLUMNS)
    games_by_first_turn = {}
    for first_turn in range(0, len(games_by_turns), span):
        games_by_first_turn[first_turn] = sum(games_by_turns[first_turn : first_turn + span])
    most_games = max(games_by_first_turn.values())

    columns = []
    for first_turn, games in games_by_first_turn.items():
        turns = str(first_turn)
        if span > 1:
            turns = f"{first_turn}–{first_turn + span - 1}"
        tooltip = Plural(
            "{turns} turns: {count} game", "{turns} turns: {count} games", count=games, turns=turns
        )
        columns.append(Column(first_turn, games / most_games, tooltip))
    return columns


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
