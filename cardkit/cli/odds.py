import re
from typing import Any

import click

from cardkit.api import playtesting
from cardkit.cli.game_options import seed_option
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.results import finish, json_keys, reporting
from cardkit.cli.tables import table
from cardkit.cli.terminal import counted, say, show

_MOST_COLUMNS = 5
_MOST_WANTS = 6


def _parse_wants(_: click.Context, __: click.Parameter, entries: tuple[str, ...]) -> dict[str, int]:
    wants = {}
    for entry in entries:
        parts = re.fullmatch(r"([^:]+)(?::([1-9][0-9]?))?", entry.strip())
        if parts is None or parts[1] in wants or len(entries) > _MOST_WANTS:
            raise click.BadParameter(
                f"give up to {_MOST_WANTS} different wants, each like hotel or property,wild:3"
            )
        wants[parts[1]] = int(parts[2] or 1)
    return wants


@click.command()
@deck_argument
@click.option(
    "--want",
    metavar="ID,...[:N]",
    multiple=True,
    callback=_parse_wants,
    help="At least N of these cards, kinds or colours.",
)
@click.option(
    "--turn",
    metavar="N",
    type=click.IntRange(0, 100),
    default=playtesting.ODDS_TURN,
    show_default=True,
    help="The last of your turns to show.",
)
@click.option(
    "--hand",
    metavar="N",
    type=click.IntRange(0, 100),
    help="Cards dealt.  [default: the deck's starting_hand, or 5]",
)
@click.option(
    "--draw",
    metavar="N",
    type=click.IntRange(0, 100),
    help="Cards drawn a turn.  [default: the deck's draw, or 1]",
)
@click.option(
    "--samples", metavar="N", type=click.IntRange(0, 1000), default=0, help="Deal this many opening hands."
)
@seed_option(0)
@lang_option
@json_option
def odds(deck: str | None, as_json: bool, **options: Any) -> None:
    """Work out the chances of a draw, and deal sample hands.

    Example: cardkit odds --want deal-breaker --want "property,wild:3" --turn 2
    """
    with reporting(
        as_json, dict.fromkeys(["total", "drawn", "chances", "hands"]), "No odds were worked out."
    ):
        result = playtesting.odds(deck, **options)
    if as_json:
        finish(result.diagnostics, json_keys(result))
    show(result.diagnostics)
    if options["want"] or not result.hands:
        turns = sorted({0, *range(len(result.drawn))[-(_MOST_COLUMNS - 1) :]})
        headers = [
            f"{f'Turn {turn}' if turn else 'Dealt'}\n{counted(result.drawn[turn], 'card')}" for turn in turns
        ]
        rows = [
            (each.name, each.copies, *(_percent(each.by_turn[turn]) for turn in turns))
            for each in result.chances
        ]
        table(("The chance to have drawn", f"Of {result.total}", *headers), rows)
        say("\nExtra draws that cards give are not counted.")
    for number, hand in enumerate(result.hands, 1):
        say(f"\nHand {number}: {', '.join(hand)}")


def _percent(chance: float) -> str:
    """Only what is certain or impossible shows as 100% or 0%."""
    return "<0.1%" if 0 < chance < 0.001 else ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"
