from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from cardkit.cli.options import dry_run_option, json_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import finish, reporting
from cardkit.cli.shell import command_line
from cardkit.cli.terminal import counted, old_and_new, say, show
from cardkit.diagnostics import quoted, shown_path

if TYPE_CHECKING:
    from cardkit.sheets.merging import CardChange

_ROLES = {
    "name": "the names",
    "text": "the texts",
    "copies": "the numbers of copies",
    "kind": "the kinds",
    "picture": "the pictures' file names",
}
_ONLY_IN_A_DRAFT = ("text-fit", "missing-glyph", "script", "bad-picture", "error-cell")
_MOST_LISTED = 12  # new cards
_MOST_OF_A_FIELD = 40


def _role_options(command: Callable[..., None]) -> Callable[..., None]:
    for role, what in reversed(_ROLES.items()):
        command = click.option(f"--{role}", metavar="COLUMN", help=f"The column of {what}, or none.")(command)
    return command


@click.command("import")
@click.argument("file", type=PATH)
@click.argument("deck", type=PATH)
@click.option("--sheet", "sheets", metavar="NAME", multiple=True, help="Take this sheet of a workbook.")
@_role_options
@click.option("--skip", metavar="COLUMN", multiple=True, help="Keep this column off the cards.")
@click.option(
    "--skip-hidden/--keep-hidden", default=None, help="Leave out a workbook's hidden rows, or take them."
)
@click.option("--header", metavar="ROW", type=click.IntRange(1), help="The row that holds the headers.")
@click.option("--no-header", is_flag=True, help="The first row is a card.")
@click.option("--encoding", metavar="NAME", help="The encoding of a text file, such as cp1250.")
@click.option(
    "--picture-folder",
    "pictures",
    metavar="DIR",
    type=PATH,
    help="Where the pictures are, if not beside the file.",
)
@click.option("--lang", metavar="CODE", help="The language of a new deck, such as es.")
@click.option(
    "--prefer",
    type=click.Choice(["sheet", "deck"], case_sensitive=False),
    help="Which side wins, for removed rows and for cells changed on both.",
)
@dry_run_option
@json_option
def import_(
    file: str,
    deck: str,
    skip: tuple[str, ...],
    skip_hidden: bool | None,
    header: int | None,
    no_header: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Make a deck from a spreadsheet, or bring one up to date.

    FILE is CSV, XLSX, XLS, ODS, JSON or YAML, a Google Sheets link, or a folder of finished faces.
    A COLUMN is a header or a letter.

    Example: cardkit import cards.xlsx my-deck --copies Qty
    """
    from cardkit.api.importing import ImportOptions, import_cards
    from cardkit.sheets.column_roles import Choices

    if header and no_header:
        raise click.UsageError("give --header or --no-header, not both")
    roles = {role: column for role in _ROLES if (column := options.pop(role))}
    choices = Choices(roles, skip, 0 if no_header else header, skip_hidden)
    empty: dict[str, object] = {"folder": None, "distinct": 0, "total": 0, "assumed": [], "changes": []}
    with reporting(as_json, empty, "Nothing was changed."):
        result = import_cards(file, deck, ImportOptions(choices=choices, **options))
    if as_json:
        keys = {"folder": str(result.folder), "distinct": result.distinct, "total": result.total}
        finish(
            result.diagnostics,
            keys | {"assumed": result.assumed, "changes": list(map(asdict, result.changes))},
        )
    for line in result.assumed:
        say(line)
    say()
    show(result.diagnostics)
    _list(result.changes)
    if result.pictures:
        say(f"New or changed pictures: {result.pictures}")
    cards = f"{counted(result.distinct, 'card')} ({result.total} with their copies)"
    is_unchanged = options["dry_run"] or not (result.changes or result.pictures)
    say(f"Read {cards} for {shown_path(result.folder)}." + " Nothing was changed." * is_unchanged)
    if not options["dry_run"]:
        is_draft = any(each.code in _ONLY_IN_A_DRAFT for each in result.diagnostics)
        say("To print all the same, with the faulty cards marked:" if is_draft else "To print:")
        say(f"  {command_line('build', deck, '--draft' if is_draft else None)}")
    finish(result.diagnostics)


def _list(changes: Sequence["CardChange"]) -> None:
    added = [each.id for each in changes if each.field is None and each.old is None]
    if added:
        more = f" and {len(added) - _MOST_LISTED} more" if len(added) > _MOST_LISTED else ""
        say(f"New: {', '.join(added[:_MOST_LISTED])}{more}")
    times = Counter(each.field for each in changes if each.field)
    for field, count in times.items():
        if count > _MOST_OF_A_FIELD:
            say(f"{field}: changed on {count} cards; --json lists them")
    for each in changes:
        if each.field and times[each.field] <= _MOST_OF_A_FIELD:
            say(f"{each.id}, {each.field}: {old_and_new(each.old or '', each.new or '')}")
        elif not each.field and each.new is None:
            say(f"Removed: {each.id}, {quoted(each.old)}")
