import click

from cardkit.api import starting
from cardkit.cli.terminal import command_line, finish, json_option, lang_option, reporting, say
from cardkit.diagnostics import shown_path


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--from", "source", metavar="DECK", help="The deck to copy, in place of a small starter deck.")
@lang_option
@json_option
def new(folder: str, source: str | None, lang: str | None, as_json: bool) -> None:
    """Start a deck of your own.

    Example: cardkit new my-deck --from monopoly-deal
    """
    with reporting(as_json, {"folder": None}, "No deck was made."):
        made = starting.new(folder, source=source, lang=lang)
    if not as_json:
        say(f"Made {shown_path(made)}. Edit {shown_path(made / 'deck.yaml')} in any text editor, then run:")
        say(f"  {command_line('build', folder)}")
    finish((), {"folder": str(made)} if as_json else None)
