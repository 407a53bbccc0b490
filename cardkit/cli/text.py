"""The commands for card text and translations."""

import re
from collections import Counter
from dataclasses import asdict
from typing import TYPE_CHECKING, NoReturn

import click

from cardkit.cli.options import deck_argument, dry_run_option, json_option, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import finish, reporting
from cardkit.cli.shell import command_line
from cardkit.cli.terminal import counted, old_and_new, say, show
from cardkit.diagnostics import quoted, shown_path

if TYPE_CHECKING:
    from cardkit.api.texts import TextResult

_NO_CHANGES: dict[str, object] = {"language": None, "changes": []}
_UNCHANGED = "Nothing was changed."

_translation_option = click.option(
    "--lang", metavar="CODE", required=True, help="The translation, such as de."
)


@click.group()
def text() -> None:
    """Change a deck's texts, and translate it.

    Example: cardkit text status my-deck
    """


@text.command()
@deck_argument
@lang_option
@json_option
def status(deck: str | None, lang: str | None, as_json: bool) -> None:
    """List the texts that are missing, stale, too long or doubtful.

    Example: cardkit text status my-deck --lang de
    """
    from cardkit.api.text_status import tally, text_status

    with reporting(as_json, {"languages": []}, "The texts cannot be listed."):
        statuses, diagnostics = text_status(deck, lang)
    if as_json:
        finish(diagnostics, {"languages": [asdict(each) for each in statuses]})
    show([each for each in diagnostics if each.code != "translation"])
    for each in statuses:
        say(f"{each.language}: {counted(each.texts, 'text')}; {tally(each) or 'ready to print'}.")
        # The rarest first: they would be lost among hundreds that are missing.
        times = Counter(found.state for found in each.findings)
        for found in sorted(
            each.findings, key=lambda found: (found.state == "same", times[found.state], found.state)
        ):
            is_source = found.state in ("missing", "stale", "same")
            say(f"  {found.state:<12}{found.key}  {quoted(found.message) if is_source else found.message}")
    finish(diagnostics)


@text.command()
@click.argument("lang")
@deck_argument
@json_option
def add(lang: str, deck: str | None, as_json: bool) -> None:
    """Start a translation.

    Example: cardkit text add it my-deck
    """
    from cardkit.api.texts import add_language

    with reporting(as_json, {"files": [], "texts": 0}, _UNCHANGED):
        path, missing = add_language(lang, deck)
    if not as_json:
        say(f"Made {shown_path(path)}, with {counted(missing, 'text')} to translate. For a spreadsheet:")
        say(f"  {command_line('text', 'export', deck, '--lang', path.stem, '--to', 'xlsx')}")
    finish((), {"files": [str(path)], "texts": missing} if as_json else None)


# A text may start with a dash, as in "-2 health".
@text.command("set", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("key")
@click.argument("words", metavar="TEXT")
@deck_argument
@lang_option
@click.option(
    "--size", metavar="PT", type=click.FloatRange(4, 200), help="Its largest size in this language."
)
@json_option
def set_(key: str, words: str, deck: str | None, lang: str | None, size: float | None, as_json: bool) -> None:
    """Change one text, and see at once whether it fits.

    Example: cardkit text set cards.gran-via.name "Calle Mayor" my-deck
    """
    from cardkit.api.texts import set_text

    for each in (key, words, deck or ""):
        if re.fullmatch(r"--[a-z-]+(=\S*)?", each):
            raise click.NoSuchOption(each)
    with reporting(as_json, _NO_CHANGES, _UNCHANGED):
        result = set_text(key, words, deck, lang, size)
    _report(result, as_json, "changed")


@text.command()
@click.argument("key")
@deck_argument
@_translation_option
@json_option
def approve(key: str, deck: str | None, lang: str, as_json: bool) -> None:
    """Say that a stale or doubtful translation is right as it is. A * in KEY stands for any letters.

    Example: cardkit text approve "cards.*.name" my-deck --lang ca
    """
    from cardkit.api.texts import approve_texts

    with reporting(as_json, _NO_CHANGES, _UNCHANGED):
        result = approve_texts(key, deck, lang)
    _report(result, as_json, "approved")


@text.command()
@deck_argument
@lang_option
@click.option(
    "--to",
    type=click.Choice(["xlsx", "csv", "po"], case_sensitive=False),
    default="xlsx",
    show_default=True,
    help="The sort of file.",
)
@click.option("--out", metavar="DIR", type=PATH, help="Where the file goes.  [default: output/DECK]")
@json_option
def export(deck: str | None, lang: str | None, to: str, out: str | None, as_json: bool) -> None:
    """Write the texts to a file for a translator.

    Example: cardkit text export my-deck --lang it --to po
    """
    from cardkit.api.text_files import export_texts

    with reporting(as_json, {"files": []}, "Nothing was written."):
        path = export_texts(deck, lang, to, out)
    if not as_json:
        say(f"Wrote {shown_path(path)}. When it is filled in:")
        say(f"  {command_line('text', 'import', shown_path(path), deck, None if lang else '--into-source')}")
    finish((), {"files": [str(path)]} if as_json else None)


@text.command("import")
@click.argument("file", type=PATH)
@deck_argument
@lang_option
@click.option("--into-source", is_flag=True, help="Let the file change the deck's own language.")
@dry_run_option
@json_option
def import_(
    file: str, deck: str | None, lang: str | None, into_source: bool, dry_run: bool, as_json: bool
) -> None:
    """Take in a translator's PO, XLSX or CSV file: all of it, or none.

    Example: cardkit text import my-deck-it.po my-deck --dry-run
    """
    from cardkit.api.text_files import import_texts

    with reporting(as_json, _NO_CHANGES, _UNCHANGED):
        result = import_texts(file, deck, lang, into_source, dry_run)
    _report(result, as_json, "would change" if dry_run else "changed")


@text.command()
@deck_argument
@_translation_option
@click.option("--out", metavar="DIR", type=PATH, help="Where proof.pdf goes.  [default: output/DECK/LANG]")
@json_option
def proof(deck: str | None, lang: str, out: str | None, as_json: bool) -> None:
    """Make a PDF of each card beside its translation.

    Example: cardkit text proof my-deck --lang de
    """
    from cardkit.api.text_files import write_proof

    with reporting(as_json, {"files": []}, "Nothing was written."):
        path, diagnostics = write_proof(deck, lang, out)
    if not as_json:
        show(diagnostics)
        say(f"Wrote {shown_path(path)}.")
    finish(diagnostics, {"files": [str(path)]} if as_json else None)


def _report(result: "TextResult", as_json: bool, verb: str) -> NoReturn:
    if as_json:
        finish(
            result.diagnostics, {"language": result.language, "changes": list(map(asdict, result.changes))}
        )
    for each in result.changes:
        is_replaced = each.old not in ("", each.new)
        say(f"{each.key}: {old_and_new(each.old, each.new) if is_replaced else quoted(each.new)}")
    show(result.diagnostics)
    say(
        f"{counted(len(result.changes), 'text')} {verb} (language {result.language})."
        if result.changes
        else _UNCHANGED
    )
    finish(result.diagnostics)
