"""The command `copy-look`, which gives a deck the look of another."""

import click

from cardkit.api import copying_looks
from cardkit.cli.declarations import command
from cardkit.cli.options import deck_argument, json_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import NOTHING_CHANGED, finish, reporting
from cardkit.cli.terminal import say, show_briefly
from cardkit.diagnostics import Message, Plural, in_words


@command(
    "copy-look",
    help=Message(
        "Give a deck the look of another, with its fonts and pictures.\n\n"
        "SOURCE is the deck that has the look: a folder or the name of a bundled deck.\n\n"
        "Example: cardkit copy-look far-lights my-deck"
    ),
)
@click.argument("source", type=PATH)
@deck_argument
@json_option
def copy_look(source: str, deck: str | None, as_json: bool) -> None:
    """Copies a look, and tells what came of it."""
    with reporting(as_json, {"files": [], "notes": []}, NOTHING_CHANGED):
        copied, warnings = copying_looks.copy_look(source, deck)
    if as_json:
        files = [str(path) for path in copied.files]
        finish(warnings, {"files": files, "notes": [in_words(note) for note in copied.notes]})
    show_briefly(warnings)
    for note in copied.notes:
        say(note)
    if copied.files:
        count = len(copied.files)
        say(
            Plural(
                "Copied the look: {count} file changed.",
                "Copied the look: {count} files changed.",
                count=count,
            )
        )
    else:
        say(Message("The deck has that look already."))
