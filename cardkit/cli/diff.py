from collections.abc import Sequence
from itertools import groupby, takewhile

import click

from cardkit.api import diffing
from cardkit.auditing.changes import Change, DiffResult
from cardkit.cli.options import json_option, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import finish, json_keys, reporting
from cardkit.cli.terminal import counted, say, show

_NOTHING = DiffResult((), (), (), (), ())
_ONE_LINE = 60  # letters of both values together
_CONTEXT = 8  # words on each side of a difference


@click.command()
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@lang_option
@json_option
def diff(old: str, new: str, lang: str | None, as_json: bool) -> None:
    """List what differs between two decks.

    Example: cardkit diff monopoly-deal my-deck
    """
    with reporting(as_json, json_keys(_NOTHING), "Nothing was compared."):
        result = diffing.diff(old, new, lang=lang)
    if as_json:
        finish(result.diagnostics, json_keys(result))
    show(result.diagnostics)
    for title, counts in (("Cards added", result.added), ("Cards removed", result.removed)):
        if counts:
            say(f"{title}:")
            for each in counts:
                say(f"  {each.copies} × {each.name} [{each.id}]")
            say()
    for section, changes in groupby((*result.changed, *result.other), key=lambda change: change.section):
        say(f"{section.capitalize()} changed:")
        _list(list(changes))
        say()
    say(_summary(result))


def _summary(result: DiffResult) -> str:
    if not (result.added or result.removed or result.changed or result.other):
        return "The decks do not differ."
    changed = len({change.id for change in result.changed})
    cards = f"{counted(len(result.added), 'card')} added, {len(result.removed)} removed, {changed} changed"
    return f"{cards}; {counted(len(result.other), 'other change')}."


def _list(changes: Sequence[Change]) -> None:
    for (key, name), own in groupby(changes, key=lambda change: (change.id, change.name)):
        if name:
            say(f"  {name}" if key in ("", name) else f"  {name} [{key}]")
        for change in own:
            for line in _lines(change):
                say(f"{'    ' if name else '  '}{line}")


def _lines(change: Change) -> list[str]:
    if not change.field:
        return ["removed" if change.new is None else "added"]
    old, new = _excerpts(*("(none)" if each is None else each or '""' for each in (change.old, change.new)))
    if len(old) + len(new) <= _ONE_LINE:
        return [f"{change.field}: {old} -> {new}"]
    return [f"{change.field}:", f"  was: {old}", f"  now: {new}"]


def _excerpts(old: str, new: str) -> list[str]:
    """Long texts are cut down to where they differ."""
    texts = [old.split(" "), new.split(" ")]
    same = _shared(*texts)
    start = max(0, same - _CONTEXT)
    end = max(0, _shared(*(words[same:][::-1] for words in texts)) - _CONTEXT)
    return [
        ("... " if start else "") + " ".join(words[start : len(words) - end]) + (" ..." if end else "")
        for words in texts
    ]


def _shared(old: list[str], new: list[str]) -> int:
    """How many words both start with."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
