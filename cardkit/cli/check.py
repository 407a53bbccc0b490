"""The command `check`, which looks for errors in a deck."""

from cardkit.api import checking
from cardkit.cli.declarations import command
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.results import finish
from cardkit.cli.terminal import say, show, tally
from cardkit.diagnostics import Message


@command(help=Message("Find what would stop a build or be wrong on paper.\n\nExample: cardkit check my-deck"))
@deck_argument
@lang_option
@json_option
def check(deck: str | None, lang: str | None, as_json: bool) -> None:
    """Prints a deck's diagnostics and their tally."""
    diagnostics = checking.check(deck, lang=lang).diagnostics
    if as_json:
        finish(diagnostics, {})
    if diagnostics:
        show(diagnostics)
        say(tally(diagnostics))
    else:
        say(Message("No problems found."))
    finish(diagnostics)
