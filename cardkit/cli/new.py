"""The command `new`, which starts a deck."""

import click

from cardkit.api import starting
from cardkit.api.language_warnings import language_warnings
from cardkit.cli.declarations import command, option
from cardkit.cli.options import json_option, lang_option, template_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import finish, reporting
from cardkit.cli.terminal import say, show
from cardkit.diagnostics import Message, Verbatim, shown_path
from cardkit.diagnostics.shell import command_line


@command(help=Message("Start a deck of your own.\n\nExample: cardkit new my-deck --from monopoly-deal"))
@click.argument("folder", metavar="DIR", type=PATH)
@option(
    "--from",
    "source",
    metavar="DECK",
    type=PATH,
    help=Message("The deck to copy, in place of a small starter deck."),
)
@template_option
@lang_option
@json_option
def new(folder: str, source: str | None, template: str | None, lang: str | None, as_json: bool) -> None:
    """Makes a deck's folder, and tells the user how to build the deck."""
    with reporting(as_json, {"folder": None}, Message("No deck was made.")):
        made = starting.new(folder, source=source, lang=lang, template=template)
        warnings = language_warnings(made, lang) if lang else ()
    if as_json:
        finish(warnings, {"folder": str(made)})
    show(warnings)
    say(
        Message(
            "Made {folder}. Edit {file} in any text editor, then run:",
            folder=shown_path(made),
            file=shown_path(made / "deck.yaml"),
        )
    )
    say(Verbatim(command_line("build", folder)), indent=2)
