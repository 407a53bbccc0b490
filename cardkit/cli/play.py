"""The commands for one game: play and replay."""

import sys
from functools import partial
from itertools import cycle, islice
from typing import TYPE_CHECKING

import click

from cardkit.cli.declarations import command, option
from cardkit.cli.game_options import bots_option, seed_option
from cardkit.cli.options import deck_argument, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import as_usage, reporting
from cardkit.cli.terminal import say, show_briefly
from cardkit.diagnostics import Message, Plural, Verbatim, in_words, shown_path
from cardkit.diagnostics.shell import command_line

if TYPE_CHECKING:
    from cardkit.playing.open_game import OpenGame

_LONGEST_NAME = 30
_MOST_SEATS = 99  # the game has its own, lower limit; this one keeps a huge number from filling the memory
_ONE_UNNAMED_PERSON = [None]


def _parse_people(_context: click.Context, _parameter: click.Parameter, text: str) -> list[str | None]:
    """Returns the name of each person, or None for each if only their number is given."""
    if text.isascii() and text.isdigit() and len(text) <= len(str(_MOST_SEATS)):
        return [None] * int(text)
    names = [" ".join(name.split()) for name in text.split(",")]
    are_short = all(name.isprintable() and 0 < len(name) <= _LONGEST_NAME for name in names)
    are_different = len(set(names)) == len(names)
    if not are_short or not are_different:
        message = Message("give a number, or different short names with commas between them")
        raise click.BadParameter(in_words(message))
    return list(names)


@command(
    help=Message(
        "Play in the terminal, against bots or one another.\n\n"
        "Example: cardkit play --players 3 --bots search"
    )
)
@deck_argument
@option(
    "--players",
    metavar="N",
    type=int,
    help=Message("From 2 to 10; bots fill the seats that people leave.  [default: the fewest]"),
)
@option(
    "--people",
    metavar="N|NAME,...",
    default="1",
    callback=_parse_people,
    help=Message("Who takes turns at this keyboard."),
)
@bots_option
@lang_option
@seed_option(None)
@option(
    "--record",
    metavar="FILE",
    type=PATH,
    help=Message("Where the game is kept.  [default: in output/DECK/games]"),
)
@option("--resume", metavar="FILE", type=PATH, help=Message("Go on with that game."))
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
    """Plays a new or a resumed game until it ends or the people quit, and saves it."""
    from cardkit.api.games import reopen_game, start_game
    from cardkit.cli.keyboard import KeyboardGame

    if resume and (players or record or seed is not None or people != _ONE_UNNAMED_PERSON):
        raise click.UsageError(in_words(Message("a resumed game keeps its own players, seed and file")))
    if players is not None:
        _require_room(len(people), players)
    seats = partial(_seats, players, len(people), bots)

    with reporting(False, {}, Message("The game cannot go on.")), as_usage():
        game = (
            reopen_game(resume, deck, lang) if resume else start_game(deck, seats, people, seed, record, lang)
        )
        show_briefly(game.warnings)
        try:
            KeyboardGame(game).play()
        except (EOFError, KeyboardInterrupt):
            say()
        finally:  # also when the pipe is closed
            game.save()
    _say_how_to_return(game)


@command(
    help=Message(
        "Step through a recorded game, turn by turn. Name DECK only if it has moved.\n\n"
        "Example: cardkit replay output/monopoly-deal/games/2026-12-25-1.yaml"
    )
)
@click.argument("file", type=PATH)
@deck_argument
@lang_option
def replay(file: str, deck: str | None, lang: str | None) -> None:
    """Shows a recorded game, and pauses after each turn if there is someone at the keyboard."""
    from cardkit.api.games import reopen_game
    from cardkit.cli.keyboard import replay_game

    with reporting(False, {}, Message("The game cannot be replayed.")):
        try:
            replay_game(reopen_game(file, deck, lang), pause=sys.stdin.isatty())
        except (EOFError, KeyboardInterrupt):
            say()


def _require_room(people: int, players: int) -> None:
    if people > players:
        seats = Plural("{count} seat", "{count} seats", count=players)
        message = Plural(
            "{count} person does not fit {seats}",
            "{count} people do not fit {seats}",
            count=people,
            seats=seats,
        )
        raise click.UsageError(in_words(message))


def _seats(players: int | None, people: int, bots: list[str], fewest: int) -> list[str | None]:
    """Returns None for each person's seat, and then the name of a bot for each other seat."""
    if players is None:
        players = max(fewest, _usual_players(people, len(bots)))
    bot_seats = min(players, _MOST_SEATS) - people
    return [*[None] * people, *islice(cycle(bots), bot_seats)]


def _usual_players(people: int, bots: int) -> int:
    """Several people play one another, unless they have asked for several bots."""
    if people > 1 and bots == 1:
        return people
    return people + bots


def _say_how_to_return(game: "OpenGame") -> None:
    file = shown_path(game.record)
    if game.match.is_over:
        advice = game.words.say("play-recorded", Message("To see it again:"))
        next_command = command_line("replay", file)
    else:
        advice = game.words.say("play-saved", Message("The game is saved. To go on:"))
        next_command = command_line("play", "--resume", file)
    say(Verbatim(advice))
    say(Verbatim(next_command), indent=2)
