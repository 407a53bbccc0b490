"""How every command reports: diagnostics, JSON, exit status, and commands to type next."""

import json
import os
import re
import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Any, NoReturn

import click

from cardkit.diagnostics import ArgumentError, DeckError, Diagnostic, printable

_MOST_SHOWN = 200
_SHORT_CHANGE = 70  # letters

deck_argument = click.argument("deck", required=False)
lang_option = click.option("--lang", metavar="CODE", help="The language, if not the deck's own.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of words.")


dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")


def program() -> str:
    """How the user starts cardkit. The launcher says so, since it is not on their PATH."""
    return os.environ.get("CARDKIT_PROGRAM", "cardkit")


def command_line(*arguments: str | None) -> str:
    given = [each for each in arguments if each is not None]
    quote = _quoted_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join([program(), *map(quote, given)])


def _quoted_for_windows(argument: str) -> str:
    """Both cmd and PowerShell take double quotes, and need them around & ( ; and commas as well as spaces."""
    if re.fullmatch(r"[\w.:/\\-]+", argument):
        return argument
    # A program takes backslashes before a quote for escapes, unless they are doubled.
    escaped = re.sub(r'(\\+)(?="|$)', r"\1\1", argument).replace('"', '\\"')
    return f'"{escaped}"'


def say(text: str = "") -> None:
    click.echo(printable(text))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def old_and_new(old: str, new: str) -> str:
    """Whole, since the change may be at the end."""
    old, new = (f'"{" ".join(each.split())}"' for each in (old, new))
    return f"{old} -> {new}" if len(old + new) < _SHORT_CHANGE else f"\n    was {old}\n    now {new}"


def show(diagnostics: Sequence[Diagnostic]) -> None:
    """On standard error. A flood of warnings must not push the errors out."""
    errors = [each for each in diagnostics if each.severity == "error"]
    shown = diagnostics if len(diagnostics) <= _MOST_SHOWN else (errors or diagnostics)[:_MOST_SHOWN]
    in_colour = False if shown and _is_old_windows_console() else None  # None leaves it to Click
    for diagnostic in shown:
        word = f" {diagnostic.severity}:"
        coloured = click.style(word, fg="red" if diagnostic.severity == "error" else "yellow", bold=True)
        text = str(diagnostic).replace(word, coloured, 1)
        click.echo(text + "\n", err=True, color=in_colour)
    if len(shown) < len(diagnostics):
        click.echo(f"... and {len(diagnostics) - len(shown)} more; --json lists them all.\n", err=True)


def _is_old_windows_console() -> bool:
    """Windows 10's own console prints the codes for colours as they are, and Click does not convert them."""
    if sys.platform != "win32" or not sys.stderr.isatty():
        return False
    from rich.console import detect_legacy_windows

    return detect_legacy_windows()


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(each.severity == "error" for each in diagnostics)
    return f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"


def json_keys(result: Any) -> dict[str, object]:
    """A result's fields, but for the diagnostics, which `finish` lists."""
    return {key: value for key, value in asdict(result).items() if key != "diagnostics"}


def finish(diagnostics: Sequence[Diagnostic], keys: Mapping[str, object] | None = None) -> NoReturn:
    """Exits with the status that the diagnostics call for, printing JSON if there are `keys`."""
    ok = all(each.severity != "error" for each in diagnostics)
    if keys is not None:
        names = [field.name for field in fields(Diagnostic) if not field.name.startswith("_")]
        listed = [{name: getattr(each, name) for name in names} for each in diagnostics]
        click.echo(json.dumps({"ok": ok, **keys, "diagnostics": listed}, indent=2))
    raise SystemExit(0 if ok else 1)


@contextmanager
def reporting(as_json: bool, empty: Mapping[str, object], outcome: str) -> Iterator[None]:
    """Ends the command if the work fails. `empty` keeps the JSON's keys the same as on success."""
    try:
        yield
    except DeckError as error:
        if not as_json:
            show(error.diagnostics)
            click.echo(f"{tally(error.diagnostics)}. {outcome}", err=True)
        finish(error.diagnostics, empty if as_json else None)


@contextmanager
def as_usage() -> Iterator[None]:
    """For arguments that only the deck's game can judge."""
    try:
        yield
    except ArgumentError as error:
        raise click.UsageError(str(error)) from error
