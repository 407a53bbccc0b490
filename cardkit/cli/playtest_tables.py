"""Prints the results of simulate and compare for a person to read."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardkit.cli.tables import Cell, table
from cardkit.cli.terminal import say
from cardkit.diagnostics import InContext, Joined, Message, Plural, Verbatim, in_words, shown_path
from cardkit.playing.playtest.comparison import SHARES
from cardkit.playing.playtest.results import ComparisonResult, Difference, Share, SimulationResult
from cardkit.playing.playtest.wording import CAVEAT, Figures, figure, interval

_ALWAYS_SHOWN = ("turns", "finished", "seat", "bot")
_MOST_SHOWN = 10  # of the other measures
_NARROWEST_INTERVAL = 1e-9


def show_simulation(result: SimulationResult, report: Path) -> None:
    """Prints who won how often, the findings, and where the report is."""
    summary = Plural(
        "{count} game of {players} players in {seconds:.1f} s; {finished} finished.",
        "{count} games of {players} players in {seconds:.1f} s; {finished} finished.",
        count=result.games,
        players=len(result.bots),
        seconds=result.seconds,
        finished=result.finished,
    )
    say(summary)
    say()
    shares = list(result.seat_rates)
    if len(result.bot_rates) > 1:
        shares += result.bot_rates
    headings = ("", InContext("column heading", "Wins"), InContext("column heading", "95% interval"))
    table(headings, [_share_row(share) for share in shares])
    say()
    for finding in result.findings:
        say(Verbatim(click.wrap_text(finding, initial_indent="- ", subsequent_indent="  ")))
    _say_paragraph(CAVEAT)
    say()
    say(Message("Charts, and figures for every card: {file}", file=shown_path(report)))


def _share_row(share: Share) -> Sequence[Cell]:
    return (share.name, figure(share.rate.value, ".1%"), interval(share.rate.low, share.rate.high, ".1%"))


def show_comparison(result: ComparisonResult) -> None:
    """Prints the measures of the whole game, and those of the others that changed most clearly."""
    summary = Plural(
        "{count} game with each deck, in pairs with the same seed.",
        "{count} games with each deck, in pairs with the same seed.",
        count=result.games,
    )
    say(summary)
    if result.added:
        say(InContext("cards, by their ids", "Added: {cards}", cards=", ".join(result.added)))
    if result.removed:
        say(InContext("cards, by their ids", "Removed: {cards}", cards=", ".join(result.removed)))
    say()
    headings = (
        "",
        InContext("column heading: with the old deck", "Old"),
        InContext("column heading: with the new deck", "New"),
        InContext("column heading", "Change (95%)"),
        "",
    )
    table(headings, [_difference_row(difference) for difference in _worth_showing(result.differences)])
    false_alarms = Message(
        "If nothing had really changed, at most {share:.0%} of runs would show a change.",
        share=result.false_alarm_rate,
    )
    _say_paragraph(Joined(" ", [_verdict(result.differences), false_alarms]))
    _say_paragraph(CAVEAT)


def _worth_showing(differences: Sequence[Difference]) -> list[Difference]:
    general = []
    changed = []
    for difference in differences:
        if difference.measure in _ALWAYS_SHOWN:
            general.append(difference)
        elif difference.beyond_noise:
            changed.append(difference)
    changed.sort(key=_clearness, reverse=True)
    return general + changed[:_MOST_SHOWN]


def _clearness(difference: Difference) -> float:
    """A change is the clearer, the larger it is beside its own interval."""
    change = difference.change
    return abs(change.value) / max(change.high - change.low, _NARROWEST_INTERVAL)


def _difference_row(difference: Difference) -> Sequence[Cell]:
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
    verdict = InContext("verdict on a measure", "noise")
    if difference.beyond_noise:
        verdict = InContext("verdict on a measure", "changed")
    old = figure(difference.old, value_format)
    new = figure(difference.new, value_format)
    return (difference.name, old, new, change, verdict)


def _verdict(differences: Sequence[Difference]) -> Message:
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


def _say_paragraph(message: Message) -> None:
    say()
    say(Verbatim(click.wrap_text(in_words(message))))
