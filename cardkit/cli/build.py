import re
import time
from dataclasses import asdict
from typing import Any, get_args

import click

from cardkit.api import printing
from cardkit.api.decks import find_deck
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import finish, reporting
from cardkit.cli.terminal import counted, say, show, show_failure
from cardkit.diagnostics import DeckError, Message, shown_path

_NUMBER = r" *([+-]?(?:\d+\.?\d*|\.\d+)) *"
_NOTHING = printing.BuildResult((), 0, 0, 0, (), False, ())


def _parse_only(
    _: click.Context, __: click.Parameter, lists: tuple[str, ...]
) -> dict[str, int | None] | None:
    only: dict[str, int | None] = {}
    for entry in filter(None, (entry.strip() for text in lists for entry in text.split(","))):
        parts = re.fullmatch(r"([^:]+?) *(?:: *([1-9][0-9]{0,8}))?", entry)
        if parts is None or parts[1] in only:
            raise click.BadParameter(f"{entry!r}: name each card once, as ID or as ID:N with N from 1")
        only[parts[1]] = int(parts[2]) if parts[2] else None
    return only if lists else None


def _parse_where(_: click.Context, __: click.Parameter, conditions: tuple[str, ...]) -> dict[str, list[str]]:
    where: dict[str, list[str]] = {}
    for condition in conditions:
        field, _equals, value = (part.strip() for part in condition.partition("="))
        if not field or not value:
            raise click.BadParameter(f"{condition!r}: give a field and its value, such as kind=action")
        where.setdefault(field, []).append(value)
    return where


def _parse_offset(_: click.Context, __: click.Parameter, text: str) -> tuple[float, float]:
    parts = re.fullmatch(f"{_NUMBER},{_NUMBER}", text)
    if parts is None or max(abs(float(each)) for each in parts.groups()) > printing.LARGEST_OFFSET:
        raise click.BadParameter(f"give two numbers of at most {printing.LARGEST_OFFSET} mm, such as 1.5,-2")
    return float(parts[1]), float(parts[2])


def _parse_gap(_: click.Context, __: click.Parameter, gap: float) -> float:
    if not 0 <= gap <= printing.LARGEST_GAP:
        raise click.BadParameter(f"give a number from 0 to {printing.LARGEST_GAP}")
    return gap


def _choice(literal: Any) -> dict[str, Any]:
    choices = get_args(literal)
    return {"type": click.Choice(choices, case_sensitive=False), "default": choices[0], "show_default": True}


@click.command()
@deck_argument
@lang_option
@click.option("--out", metavar="DIR", type=PATH, help="Where the PDFs go.  [default: output/DECK/LANG]")
@click.option("--paper", **_choice(printing.Paper), help="The size of the sheets.")
@click.option("--backs", **_choice(printing.Backs), help="On the other side of each sheet, or across a fold.")
@click.option("--flip", **_choice(printing.Flip), help="The edge over which a duplex sheet turns.")
@click.option(
    "--offset",
    metavar="X,Y",
    default="0,0",
    callback=_parse_offset,
    help="Move duplex backs right and down, in mm.",
)
@click.option("--gap", metavar="MM", type=float, default=0, callback=_parse_gap, help="Space between cards.")
@click.option("--blanks", is_flag=True, help="Fill the last sheet with blank cards.")
@click.option(
    "--only",
    metavar="ID[:N],...",
    multiple=True,
    callback=_parse_only,
    help="Print these cards, to reprint.pdf.",
)
@click.option(
    "--where",
    metavar="FIELD=VALUE",
    multiple=True,
    callback=_parse_where,
    help="Print the cards that match, to reprint.pdf. It can be repeated.",
)
@click.option("--changed", is_flag=True, help="Print what changed since the last full build, to reprint.pdf.")
@click.option("--low-ink", is_flag=True, help="Outlines and symbols in place of fills.")
@click.option("--draft", is_flag=True, help="Print faulty cards too, each one marked.")
@click.option("--watch", is_flag=True, help="Build again at each change in the deck's folder, until Ctrl-C.")
@json_option
def build(deck: str | None, watch: bool, as_json: bool, **options: Any) -> None:
    """Make the PDFs of the cards and the rulebook.

    Example: cardkit build my-deck --backs duplex --paper letter

    \b
    After an edit: cardkit build my-deck --changed
    Some cards:    cardkit build my-deck --where kind=property --where colour=red
    """
    if options["backs"] != "duplex" and (any(options["offset"]) or options["flip"] != "long"):
        raise click.UsageError("--offset and --flip only go with --backs duplex")
    if watch and as_json:
        raise click.UsageError("--watch does not go with --json, which prints one object and ends")
    with reporting(as_json, _keys(_NOTHING), "Nothing was written."):
        if watch:
            _watch(deck, options)
            return
        result = printing.build(deck, **options)
    if as_json:
        finish(result.diagnostics, _keys(result))
    _report(result, options)


def _watch(deck: str | None, options: dict[str, Any]) -> None:
    from cardkit.api.watching import changes

    folder = find_deck(deck)
    try:
        for changed in changes(folder, options["out"]):
            if changed:
                more = f" and {len(changed) - 1} more" if len(changed) > 1 else ""
                say(f"\n{time.strftime('%H:%M:%S')} {shown_path(changed[0])}{more} changed.")
            try:
                _report(printing.build(folder, **options), options)
            except DeckError as error:
                show_failure(error.diagnostics, Message("Nothing was written."))
            say("Waiting for changes. Press Ctrl-C to stop.")
    except KeyboardInterrupt:
        return
    except FileNotFoundError as error:  # no path can be shown or resolved from a folder that is gone
        raise click.ClickException(
            "the current folder was removed: go to the deck's, and start again"
        ) from error


def _report(result: printing.BuildResult, options: dict[str, Any]) -> None:
    show(result.diagnostics)
    if options["changed"]:
        say(f"Compared with the last full build, not with reprints.{_verdict(result, options)}")
    if result.files:
        _list_files(result, options)
    if result.take_out:
        say(f"\nTake {counted(sum(each.copies for each in result.take_out), 'old card')} out of the box:")
        for each in result.take_out:
            say(f"  {each.copies} × {each.name}" + (f" ({each.details})" if each.details else ""))
    if result.rulebook_changed:
        say(f"\nThe rulebook changed{' too' if result.files or result.take_out else ''}.")
    if options["changed"] and (result.files or result.take_out or result.rulebook_changed):
        rules = "writes the new rulebook, and " if result.rulebook_changed else ""
        say("\nOnce the box is up to date, build the whole deck (you need not print its cards).")
        say(f"That {rules}makes --changed start from there.")


def _keys(result: printing.BuildResult) -> dict[str, object]:
    return {
        "files": [str(file) for file in result.files],
        "total": result.total,
        "distinct": result.distinct,
        "pages": result.pages,
        "take_out": [asdict(each) for each in result.take_out],
        "rulebook_changed": result.rulebook_changed,
    }


def _verdict(result: printing.BuildResult, options: dict[str, Any]) -> str:
    if result.files:
        return ""
    if result.take_out:
        return " There is nothing to print."
    if options["only"] or options["where"]:
        return " None of those cards changed, so no PDF was written."
    return f" {'No card' if result.rulebook_changed else 'Nothing'} changed, so no PDF was written."


def _list_files(result: printing.BuildResult, options: dict[str, Any]) -> None:
    say(f"{counted(result.total, 'card')} ({result.distinct} different) on {counted(result.pages, 'page')}:")
    for file in result.files:
        say(f"  {shown_path(file)}")
    sides = f", on both sides, flipping on the {options['flip']} edge" if options["backs"] == "duplex" else ""
    say(f'Print at 100% ("actual size"){sides}.')
