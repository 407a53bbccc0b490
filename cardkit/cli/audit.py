import click

from cardkit.api import auditing
from cardkit.auditing.results import AuditResult
from cardkit.cli import terminal
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import finish, json_keys, reporting
from cardkit.cli.shell import command_line
from cardkit.cli.tables import table
from cardkit.cli.terminal import say, show
from cardkit.diagnostics import shown_path

_NOTHING = AuditResult(0, 0, {}, (), 1, False, (), (), (), None, ())


@click.command()
@deck_argument
@click.option(
    "--against", metavar="BOX", type=PATH, help="Compare with this file in place of the deck's box.yaml."
)
@click.option(
    "--counting-sheet",
    "sheet",
    metavar="FILE.csv",
    type=PATH,
    help="Write a sheet on which to count a physical box.",
)
@click.option("--counted", metavar="FILE.csv", type=PATH, help="Audit that sheet, filled in.")
@click.option(
    "--packs", metavar="N", type=click.IntRange(1, 100), default=1, help="How many packs are mixed together."
)
@lang_option
@json_option
def audit(
    deck: str | None,
    against: str | None,
    sheet: str | None,
    counted: str | None,
    packs: int,
    lang: str | None,
    as_json: bool,
) -> None:
    """Compare the deck, or a real box, with its contents list.

    To count a box, write a counting sheet, fill it in, and give it to --counted.

    Example: cardkit audit --counting-sheet count.csv
    """
    if sheet and counted:
        raise click.UsageError("write the sheet with --counting-sheet first, then read it with --counted")
    with reporting(as_json, _keys(_NOTHING, None), "Nothing was audited."):
        result = auditing.audit(deck, against=against, counted=counted, packs=packs, lang=lang)
        files = (
            [auditing.write_counting_sheet(sheet, deck, against=against, packs=packs, lang=lang)]
            if sheet
            else []
        )
    language = ["--lang", lang] if lang else []
    reprint = command_line("build", deck, *language, "--only", result.reprint) if result.reprint else None
    if as_json:
        finish(result.diagnostics, {**_keys(result, reprint), "files": [str(file) for file in files]})

    show(result.diagnostics)
    _summarise(result, is_count=bool(counted))
    if result.reprint:
        say("\nTo print what is missing:")
        say(f"  {reprint}")
    for file in files:
        again = [
            *language,
            *(["--against", against] if against else []),
            *(["--packs", str(packs)] if packs > 1 else []),
        ]
        say(f'\nWrote {shown_path(file)}. Fill in its column "counted", save it, then run:')
        say(f"  {command_line('audit', deck, *again, '--counted', sheet)}")
    finish(result.diagnostics)


def _keys(result: AuditResult, reprint: str | None) -> dict[str, object]:
    return {**json_keys(result), "reprint": reprint, "files": []}


def _summarise(result: AuditResult, is_count: bool) -> None:
    kinds = [(kind or "(no kind)", copies) for kind, copies in result.by_kind.items()]
    table(("Kind", "Cards"), [*kinds, ("total", result.total)])
    if result.packs > 1:
        say(f"\nSort the pile by card, then deal each card's copies evenly into {result.packs} packs:")
        rows = [
            (each.name, each.id, each.copies, _shares(each.copies, result.packs)) for each in result.cards
        ]
        table(("Card", "Id", "In all", "To each pack"), rows, text_columns=2)
    for title, counts in (("Missing", result.missing), ("Surplus", result.surplus)):
        if counts:
            say()
            table(
                (title, "Id", "Copies"),
                [(each.name, each.id, each.copies) for each in counts],
                text_columns=2,
            )
    cards = f"{terminal.counted(result.total, 'card')} ({result.distinct} different)"
    if not result.compared:
        say(f"\n{cards}. Nothing was compared.")
    elif result.ok:
        say(f"\n{cards}: {'your box is complete' if is_count else 'deck.yaml matches the contents list'}.")
    else:
        missing, surplus = (
            sum(each.copies for each in counts) for counts in (result.missing, result.surplus)
        )
        wrong = terminal.counted(len(result.wrong), "wrong value")
        say(f"\n{cards}: {missing} missing, {surplus} surplus, {wrong}.")


def _shares(copies: int, packs: int) -> str:
    """The first packs get the spare ones, so that as many as possible are complete."""
    each, spare = divmod(copies, packs)
    return " + ".join(str(each + (pack < spare)) for pack in range(packs)) if spare else str(each)
