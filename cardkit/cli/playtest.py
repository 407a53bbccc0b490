"""The commands that set bots to play: simulate and compare."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

import click

from cardkit.api import playtesting
from cardkit.api.decks import Setting, report_file
from cardkit.cli.game_options import bots_option, seed_option
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.progress import progress_bar
from cardkit.cli.results import as_usage, finish, json_keys, reporting
from cardkit.cli.tables import table
from cardkit.cli.terminal import counted, say, show
from cardkit.diagnostics import shown_path
from cardkit.playing.playtest.comparison import SHARES, ComparisonResult, Difference
from cardkit.playing.playtest.estimates import Estimate
from cardkit.playing.playtest.simulation import CAVEAT, SimulationResult

_ALWAYS_SHOWN = ("turns", "finished", "seat", "bot")
_MOST_SHOWN = 10


def _parse_rules(_: click.Context, __: click.Parameter, entries: tuple[str, ...]) -> dict[str, Setting]:
    rules: dict[str, Setting] = {}
    for entry in entries:
        key, equals, value = (part.strip() for part in entry.partition("="))
        if not (key and equals and value):
            raise click.BadParameter(f"{entry!r}: write it like plays=4")
        is_number = value.isascii() and value.isdigit() and len(value) < 16
        rules[key] = int(value) if is_number else {"true": True, "false": False}.get(value.lower(), value)
    return rules


def _run_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.option(
            "--games",
            metavar="N",
            type=click.IntRange(1),
            default=playtesting.GAMES,
            show_default=True,
            help="How many to play.",
        ),
        click.option(
            "--players", metavar="N", type=int, help="From 2 to 10.  [default: 2, or one for each bot]"
        ),
        bots_option,
        seed_option(0),
        click.option(
            "--rule",
            "rules",
            metavar="KEY=VALUE",
            multiple=True,
            callback=_parse_rules,
            help="Try another setting.",
        ),
        click.option(
            "--jobs", metavar="N", type=click.IntRange(1, 512), help="Processes to use.  [default: all cores]"
        ),
        click.option("--dask", metavar="ADDRESS", help="Use this Dask scheduler, or local to start one."),
        lang_option,
        json_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


def _no_keys(result: type) -> dict[str, object]:
    return {field.name: None for field in fields(result) if field.name != "diagnostics"}


@click.command()
@deck_argument
@click.option("--out", metavar="DIR", type=PATH, help="Where playtest.html goes.  [default: output/DECK]")
@_run_options
def simulate(deck: str | None, out: str | None, as_json: bool, **options: Any) -> None:
    """Test-play the deck with bots, and write a report.

    Example: cardkit simulate my-deck --games 5000 --players 4
    """
    with (
        reporting(as_json, {**_no_keys(SimulationResult), "files": []}, "No report was written."),
        as_usage(),
    ):
        report = report_file(deck, out)
        with progress_bar("Playing", options["games"]) as progress:
            result = playtesting.simulate(deck, report=report, progress=progress, **options)
    if as_json:
        finish(result.diagnostics, {**json_keys(result), "files": [str(report)]})
    show(result.diagnostics)
    played = f"{counted(result.games, 'game')} of {len(result.bots)} players"
    say(f"{played} in {result.seconds:.1f} s; {result.finished} finished.\n")
    shares = [*result.seat_rates, *(result.bot_rates if len(result.bot_rates) > 1 else ())]
    rows = [
        (each.name, f"{each.rate.value:.1%}", f"{each.rate.low:.1%} to {each.rate.high:.1%}")
        for each in shares
    ]
    table(("", "Wins", "95% interval"), rows)
    say()
    for finding in result.findings:
        say(click.wrap_text(finding, initial_indent="- ", subsequent_indent="  "))
    say(f"\n{click.wrap_text(CAVEAT)}\n\nCharts, and figures for every card: {shown_path(report)}")


@click.command()
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@_run_options
def compare(old: str, new: str, as_json: bool, **options: Any) -> None:
    """Show what a change does to the game. --rule applies to NEW alone.

    Example: cardkit compare monopoly-deal my-deck --games 5000
    """
    with (
        reporting(as_json, _no_keys(ComparisonResult), "Nothing was compared."),
        as_usage(),
        progress_bar("Playing", options["games"]) as progress,
    ):
        result = playtesting.compare(old, new, progress=progress, **options)
    if as_json:
        finish(result.diagnostics, json_keys(result))
    show(result.diagnostics)
    say(f"{counted(result.games, 'game')} with each deck, in pairs with the same seed.")
    for word, cards in (("Added", result.added), ("Removed", result.removed)):
        if cards:
            say(f"{word}: {', '.join(cards)}")
    general = [each for each in result.differences if each.measure in _ALWAYS_SHOWN]
    changed = [each for each in result.differences if each.beyond_noise and each not in general]
    shown = general + sorted(changed, key=_clearness, reverse=True)[:_MOST_SHOWN]
    say()
    table(("", "Old", "New", "Change (95%)", ""), [_row(each) for each in shown])
    real = sum(each.beyond_noise for each in result.differences)
    verdict = f"{real} of {len(result.differences)} measures changed beyond noise; the others are within it."
    if not real:
        verdict = (
            f"All {len(result.differences)} measures are within noise: any "
            "effect is too small for this many games."
        )
    alarms = (
        f"If nothing had really changed, at most {result.false_alarm_rate:.0%} of runs would show a change."
    )
    say(f"\n{click.wrap_text(f'{verdict} {alarms}')}\n\n{click.wrap_text(CAVEAT)}")


def _clearness(difference: Difference) -> float:
    return abs(difference.change.value) / (difference.change.high - difference.change.low or 1e-9)


def _row(difference: Difference) -> tuple[str, ...]:
    style = ".1%" if difference.measure in SHARES else ".2f"
    change: Estimate = difference.change
    interval = f"{change.value:+{style}} ({change.low:+{style}} to {change.high:+{style}})".replace("%", "")
    verdict = "changed" if difference.beyond_noise else "noise"
    return difference.name, f"{difference.old:{style}}", f"{difference.new:{style}}", interval, verdict
