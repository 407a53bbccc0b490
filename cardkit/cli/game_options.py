"""The options that the commands for games share."""

from collections.abc import Callable

import click

from cardkit.playing.bots.by_name import BOT_NAMES, is_bot_name

_LARGEST_SEED = 10**15 - 1


def _parse_bots(_: click.Context, __: click.Parameter, text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    if not all(map(is_bot_name, names)):
        raise click.BadParameter(f"the bots are {', '.join(BOT_NAMES)}; search:N tries N games for each move")
    return names


bots_option = click.option(
    "--bots",
    metavar="A,B,...",
    default="greedy",
    show_default=True,
    callback=_parse_bots,
    help=f"From {', '.join(BOT_NAMES)}.",
)


def seed_option(default: int | None) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--seed",
        type=click.IntRange(0, _LARGEST_SEED),
        metavar="N",
        default=default,
        help="The same seed deals the same cards.",
    )
