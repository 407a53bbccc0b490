"""Puts a comparison into words and figures, for the terminal's table and for the report alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.diagnostics import InContext, Joined, Message, Plural
from cardkit.playing.playtest.comparison import SHARES
from cardkit.playing.playtest.results import ComparisonResult, Difference
from cardkit.playing.playtest.wording import Figures, figure, interval

HEADINGS = (
    InContext("column heading: with the old deck", "Old"),
    InContext("column heading: with the new deck", "New"),
    InContext("column heading", "Change (95%)"),
)

_ALWAYS_SHOWN = (
    "turns",
    "finished",
    "no_single_winner",
    "seat",
    "bot",
    "winning_score",
    "winning_margin",
    "seat_score",
    "bot_score",
)
_MOST_SHOWN = 10  # of the other measures
_NARROWEST_INTERVAL = 1e-9


@dataclass(frozen=True)
class DifferenceRow:
    """One measure, as a table shows it."""

    name: str
    old: Message
    new: Message
    change: Message
    verdict: Message
    beyond_noise: bool


def games_played(result: ComparisonResult) -> Message:
    """Says how many games the comparison rests on."""
    return Plural(
        "{count} game with each deck, in pairs with the same seed.",
        "{count} games with each deck, in pairs with the same seed.",
        count=result.games,
    )


def rows_worth_showing(result: ComparisonResult) -> list[DifferenceRow]:
    """Returns the measures of the whole game, and those of the others that changed most clearly."""
    general = []
    changed = []
    for difference in result.differences:
        if difference.measure in _ALWAYS_SHOWN:
            general.append(difference)
        elif difference.beyond_noise:
            changed.append(difference)
    changed.sort(key=_clearness, reverse=True)
    return [_row(difference) for difference in general + changed[:_MOST_SHOWN]]


def verdict(result: ComparisonResult) -> Message:
    """Says how many measures changed, why some have no row, and how far that can be trusted."""
    false_alarms = Message(
        "If nothing had really changed, at most {share:.0%} of runs would show a change.",
        share=result.false_alarm_rate,
    )
    sentences = [_changed_count(result.differences)]
    shown = len(rows_worth_showing(result))
    if shown < len(result.differences):
        left_out = Message(
            "The table shows {shown} of the {total}: the rest are about single cards or colours, "
            "of which only the clearest changes get a row.",
            shown=shown,
            total=len(result.differences),
        )
        sentences.append(left_out)
    return Joined(" ", [*sentences, false_alarms])


def length_of_games(result: ComparisonResult) -> Message:
    """Says in a sentence what the change did to the length of a game."""
    turns = next(difference for difference in result.differences if difference.measure == "turns")
    if not turns.beyond_noise:
        return Message("Games last about as long as before: {new:.1f} turns.", new=turns.new)
    if turns.new < turns.old:
        return Message(
            "Games are shorter: {new:.1f} turns, down from {old:.1f}.", old=turns.old, new=turns.new
        )
    return Message("Games are longer: {new:.1f} turns, up from {old:.1f}.", old=turns.old, new=turns.new)


def _clearness(difference: Difference) -> float:
    """A change is the clearer, the larger it is beside its own interval."""
    change = difference.change
    return abs(change.value) / max(change.high - change.low, _NARROWEST_INTERVAL)


def _row(difference: Difference) -> DifferenceRow:
    if difference.measure in SHARES:
        value_format = ".1%"
        change_format = "+.1f"
        scale = 100  # a share changes by percentage points
    else:
        value_format = ".2f"
        change_format = "+.2f"
        scale = 1
    change = Figures(
        "{change} ({bounds})",
        change=figure(scale * difference.change.value, change_format),
        bounds=interval(scale * difference.change.low, scale * difference.change.high, change_format),
    )
    word = InContext("verdict on a measure", "noise")
    if difference.beyond_noise:
        word = InContext("verdict on a measure", "changed")
    old = figure(difference.old, value_format)
    new = figure(difference.new, value_format)
    return DifferenceRow(difference.name, old, new, change, word, difference.beyond_noise)


def _changed_count(differences: Sequence[Difference]) -> Message:
    changed = sum(difference.beyond_noise for difference in differences)
    if not changed:
        return Message(
            "All {total} measures are within noise: any effect is too small for this many games.",
            total=len(differences),
        )
    return Plural(
        "{count} of {total} measures changed beyond noise; the others are within it.",
        "{count} of {total} measures changed beyond noise; the others are within it.",
        count=changed,
        total=len(differences),
    )
