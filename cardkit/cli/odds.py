"""The command `odds`, which prints the chances of a draw, and sample hands."""

import re

import click

from cardkit.api import odds as odds_api
from cardkit.auditing.odds import OddsResult
from cardkit.cli.declarations import command, option
from cardkit.cli.game_options import seed_option
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.results import finish, json_keys, reporting
from cardkit.cli.tables import Cell, table
from cardkit.cli.terminal import say, show
from cardkit.diagnostics import InContext, Joined, Message, Plural, in_words

_WANT = re.compile(r"(?P<ids>[^:]+)(?::(?P<least>[1-9][0-9]?))?")
_MOST_WANTS = 6
_MOST_TURNS_SHOWN = 4  # beside the opening hand
_SMALLEST_CHANCE_SHOWN = 0.001
_NO_ODDS = dict.fromkeys(["total", "drawn", "chances", "hands"])


def _parse_wants(
    _context: click.Context, _option: click.Parameter, entries: tuple[str, ...]
) -> dict[str, int]:
    wants = {}
    for entry in entries:
        want = _WANT.fullmatch(entry.strip())
        if want is None or want["ids"] in wants or len(entries) > _MOST_WANTS:
            advice = Message(
                "give up to {most} different wants, each like hotel or property,wild:3", most=_MOST_WANTS
            )
            raise click.BadParameter(in_words(advice))
        wants[want["ids"]] = int(want["least"]) if want["least"] else 1
    return wants


@command(
    help=Message(
        "Work out the chances of a draw, and deal sample hands.\n\n"
        'Example: cardkit odds --want deal-breaker --want "property,wild:3" --turn 2'
    )
)
@deck_argument
@option(
    "--want",
    metavar="ID,...[:N]",
    multiple=True,
    callback=_parse_wants,
    help=Message("At least N of these cards, kinds or colours."),
)
@option(
    "--turn",
    metavar="N",
    type=click.IntRange(0, 100),
    default=odds_api.DEFAULT_TURN,
    show_default=True,
    help=Message("The last of your turns to show."),
)
@option(
    "--hand",
    metavar="N",
    type=click.IntRange(0, 100),
    help=Message("Cards dealt.  [default: the deck's starting_hand, or 5]"),
)
@option(
    "--draw",
    metavar="N",
    type=click.IntRange(0, 100),
    help=Message("Cards drawn a turn.  [default: the deck's draw, or 1]"),
)
@option(
    "--samples",
    metavar="N",
    type=click.IntRange(0, 1000),
    default=0,
    help=Message("Deal this many opening hands."),
)
@seed_option(0)
@lang_option
@json_option
def odds(
    deck: str | None,
    want: dict[str, int],
    turn: int,
    hand: int | None,
    draw: int | None,
    samples: int,
    seed: int,
    lang: str | None,
    as_json: bool,
) -> None:
    """Prints the table of chances, unless only sample hands were asked for."""
    with reporting(as_json, _NO_ODDS, Message("No odds were worked out.")):
        result = odds_api.odds(
            deck, lang=lang, want=want, turn=turn, hand=hand, draw=draw, samples=samples, seed=seed
        )
    if as_json:
        finish(result.diagnostics, json_keys(result))
    show(result.diagnostics)
    if want or not result.hands:
        _show_chances(result)
        say()
        say(Message("Extra draws that cards give are not counted."))
    for number, cards in enumerate(result.hands, 1):
        say()
        say(Message("Hand {number}: {cards}", number=number, cards=", ".join(cards)))


def _show_chances(result: OddsResult) -> None:
    later_turns = range(1, len(result.drawn))
    turns = [0, *later_turns[-_MOST_TURNS_SHOWN:]]
    headings = [
        InContext("column heading", "The chance to have drawn"),
        InContext("column heading", "Of {total}", total=result.total),
        *(_turn_heading(turn, result.drawn[turn]) for turn in turns),
    ]
    rows: list[list[Cell]] = []
    for chance in result.chances:
        percentages = [_percentage(chance.by_turn[turn]) for turn in turns]
        rows.append([chance.name, chance.copies, *percentages])
    table(headings, rows)


def _turn_heading(turn: int, cards_seen: int) -> Message:
    if turn == 0:
        when = InContext("column heading", "Dealt")
    else:
        when = InContext("column heading", "Turn {turn}", turn=turn)
    return Joined("\n", [when, Plural("{count} card", "{count} cards", count=cards_seen)])


def _percentage(chance: float) -> Message:
    """Only what is certain or impossible shows as 100% or 0%."""
    if 0 < chance < _SMALLEST_CHANCE_SHOWN:
        return Message("<{chance:.1%}", chance=_SMALLEST_CHANCE_SHOWN)
    if 1 - _SMALLEST_CHANCE_SHOWN < chance < 1:
        return Message(">{chance:.1%}", chance=1 - _SMALLEST_CHANCE_SHOWN)
    return Message("{chance:.1%}", chance=chance)
