"""The options that the commands for games share."""

from collections.abc import Callable

import click

from cardkit.cli.declarations import Function, option
from cardkit.diagnostics import Message, in_words
from cardkit.playing.bots.by_name import BOT_NAMES, is_bot_name

_LARGEST_SEED = 10**15 - 1
_LISTED_BOTS = ", ".join(BOT_NAMES)


def bots_option(function: Function) -> Function:
    """Adds the option --bots to a command, which receives a list of names."""
    declare = option(
        "--bots",
        metavar="A,B,...",
        default="greedy",
        show_default=True,
        callback=_parse_bots,
        help=Message("From {bots}.", bots=_LISTED_BOTS),
    )
    return declare(function)


def seed_option(default: int | None) -> Callable[[Function], Function]:
    """Returns the option --seed, with a command's own default."""
    return option(
        "--seed",
        type=click.IntRange(0, _LARGEST_SEED),
        metavar="N",
        default=default,
        help=Message("The same seed deals the same cards."),
    )


def _parse_bots(_context: click.Context, _parameter: click.Parameter, text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    if not all(is_bot_name(name) for name in names):
        message = Message("the bots are {names}; search:N tries N games for each move", names=_LISTED_BOTS)
        raise click.BadParameter(in_words(message))
    return names
