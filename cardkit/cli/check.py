import click

from cardkit.api import checking
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.results import finish
from cardkit.cli.terminal import say, show, tally


@click.command()
@deck_argument
@lang_option
@json_option
def check(deck: str | None, lang: str | None, as_json: bool) -> None:
    """Find what would stop a build or be wrong on paper.

    Example: cardkit check my-deck
    """
    result = checking.check(deck, lang=lang)
    if not as_json:
        show(result.diagnostics)
        say(tally(result.diagnostics) if result.diagnostics else "No problems found.")
    finish(result.diagnostics, {} if as_json else None)
