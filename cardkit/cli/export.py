import click

from cardkit.cli.terminal import command_line, deck_argument, finish, json_option, reporting, say
from cardkit.source.diagnostics import shown_path


@click.command()
@deck_argument
@click.option(
    "--to", type=click.Choice(["xlsx", "csv"], case_sensitive=False), required=True, help="What to make."
)
@click.option("--out", metavar="DIR", help="Where it goes.  [default: output/DECK]")
@json_option
def export(deck: str | None, to: str, out: str | None, as_json: bool) -> None:
    """Write the cards as a spreadsheet.

    Example: cardkit export my-deck --to xlsx
    """
    from cardkit.api.exporting import export_sheet

    with reporting(as_json, {"files": []}, "Nothing was written."):
        path = export_sheet(deck, to, out)
    if not as_json:
        say(f"Wrote {shown_path(path)}. When you have edited it:")
        say(f"  {command_line('import', shown_path(path), deck or '.')}")
    finish((), {"files": [str(path)]} if as_json else None)
