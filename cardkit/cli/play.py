"""The commands for one game: play and replay."""

import sys

import click

from cardkit.cli.game_options import bots_option, seed_option
from cardkit.cli.options import deck_argument, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import as_usage, reporting
from cardkit.cli.shell import command_line
from cardkit.cli.terminal import say
from cardkit.diagnostics import shown_path

_LONGEST_NAME = 30


def _parse_people(_: click.Context, __: click.Parameter, text: str) -> list[str | None]:
    if text.isascii() and text.isdigit() and len(text) < 3:
        return [None] * int(text)
    names = [" ".join(name.split()) for name in text.split(",")]
    if not all(name.isprintable() and 0 < len(name) <= _LONGEST_NAME for name in names) or len(
        set(names)
    ) < len(names):
        raise click.BadParameter("give a number, or different short names with commas between them")
    return list(names)


@click.command()
@deck_argument
@click.option(
    "--players",
    metavar="N",
    type=int,
    help="From 2 to 10; bots fill the seats that people leave.  [default: 2]",
)
@click.option(
    "--people",
    metavar="N|NAME,...",
    default="1",
    callback=_parse_people,
    help="Who takes turns at this keyboard.",
)
@bots_option
@lang_option
@seed_option(None)
@click.option(
    "--record", metavar="FILE", type=PATH, help="Where the game is kept.  [default: in output/DECK/games]"
)
@click.option("--resume", metavar="FILE", type=PATH, help="Go on with that game.")
def play(
    deck: str | None,
    players: int | None,
    people: list[str | None],
    bots: list[str],
    lang: str | None,
    seed: int | None,
    record: str | None,
    resume: str | None,
) -> None:
    """Play in the terminal, against bots or one another.

    Example: cardkit play --players 3 --bots search
    """
    from cardkit.api.games import reopen_game, start_game
    from cardkit.cli.keyboard import Keyboard

    if resume and (players or record or seed is not None or people != [None]):
        raise click.UsageError("a resumed game keeps its own players, seed and file")
    if players is None:
        players = len(people) + (len(bots) if len(people) < 2 or len(bots) > 1 else 0)
        players = max(2, players)
    if len(people) > players:
        raise click.UsageError(f"{len(people)} people do not fit {players} seats")
    with reporting(False, {}, "The game cannot go on."), as_usage():
        seated = [bots[seat % len(bots)] for seat in range(min(players, 99) - len(people))]
        sitting = (
            reopen_game(resume, deck, lang)
            if resume
            else start_game(deck, [*[None] * len(people), *seated], people, seed, record, lang)
        )
        try:
            Keyboard(sitting).play()
        except (EOFError, KeyboardInterrupt):
            say()
        finally:  # also when the pipe is closed
            sitting.save()
    file = shown_path(sitting.record)
    if sitting.match.is_over:
        say(f"{sitting.words.say('play-recorded')}\n  {command_line('replay', file)}")
    else:
        say(f"{sitting.words.say('play-saved')}\n  {command_line('play', '--resume', file)}")


@click.command()
@click.argument("file", type=PATH)
@deck_argument
@lang_option
def replay(file: str, deck: str | None, lang: str | None) -> None:
    """Step through a recorded game, turn by turn. Name DECK only if it has moved.

    Example: cardkit replay output/monopoly-deal/games/2026-12-25-1.yaml
    """
    from cardkit.api.games import reopen_game
    from cardkit.cli.keyboard import Keyboard

    with reporting(False, {}, "The game cannot be replayed."):
        try:
            Keyboard(reopen_game(file, deck, lang)).replay(pause=sys.stdin.isatty())
        except (EOFError, KeyboardInterrupt):
            say()
