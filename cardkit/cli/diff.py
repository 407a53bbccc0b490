"""The command `diff`, which lists what differs between two decks."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

import click

from cardkit.api import diffing
from cardkit.auditing.diff.changes import Change, DiffResult, Section
from cardkit.auditing.results import Count
from cardkit.cli.declarations import command
from cardkit.cli.options import json_option, lang_option
from cardkit.cli.paths import PATH
from cardkit.cli.results import finish, json_keys, reporting
from cardkit.cli.terminal import say, show
from cardkit.diagnostics import InContext, Message, Plural, Verbatim, in_words

_NOTHING_COMPARED = DiffResult(added=(), removed=(), changed=(), other=(), diagnostics=())
_LONGEST_ON_ONE_LINE = 60  # letters of both values together
_CONTEXT_WORDS = 8  # on each side of a difference

_SECTION_TITLES: dict[Section, Message] = {
    "cards": Message("Cards changed:"),
    "colours": Message("Colours changed:"),
    "kinds": Message("Kinds changed:"),
    "fields": Message("Fields changed:"),
    "rules": Message("Rules changed:"),
    "settings": Message("Settings changed:"),
    "labels": Message("Labels changed:"),
    "icons": Message("Icons changed:"),
    "template": Message("Template changed:"),
    "translations": Message("Translations changed:"),
    "rulebook": Message("Rulebook changed:"),
}


@command(help=Message("List what differs between two decks.\n\nExample: cardkit diff monopoly-deal my-deck"))
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@lang_option
@json_option
def diff(old: str, new: str, lang: str | None, as_json: bool) -> None:
    """Prints the differences section by section, and then their tally."""
    with reporting(as_json, json_keys(_NOTHING_COMPARED), Message("Nothing was compared.")):
        result = diffing.diff(old, new, lang=lang)
    if as_json:
        finish(result.diagnostics, json_keys(result))
    show(result.diagnostics)
    _show_cards(Message("Cards added:"), result.added)
    _show_cards(Message("Cards removed:"), result.removed)
    for section, changes in groupby([*result.changed, *result.other], key=attrgetter("section")):
        _show_section(section, list(changes))
    say(_summary(result))


def _show_cards(title: Message, cards: Sequence[Count]) -> None:
    if not cards:
        return
    say(title)
    for card in cards:
        say(Verbatim(f"{card.copies} × {card.name} [{card.id}]"), indent=2)
    say()


def _show_section(section: Section, changes: Sequence[Change]) -> None:
    say(_SECTION_TITLES[section])
    for (entry_id, name), of_entry in groupby(changes, key=attrgetter("id", "name")):
        indent = 2
        if name:
            say(Verbatim(_entry_title(entry_id, name)), indent=indent)
            indent += 2
        for change in of_entry:
            _show_change(change, indent)
    say()


def _entry_title(entry_id: str, name: str) -> str:
    if entry_id in ("", name):
        return name
    return f"{name} [{entry_id}]"


def _show_change(change: Change, indent: int) -> None:
    if not change.field and change.new is None:
        say(InContext("an entry in a diff", "removed"), indent=indent)
        return
    if not change.field:
        say(InContext("an entry in a diff", "added"), indent=indent)
        return

    field = change.field  # a key, as it is typed in the file
    if change.section == "rulebook":
        field = in_words(InContext("a passage of the rulebook", "text"))
    old, new = _excerpts(_shown(change.old), _shown(change.new))
    if len(old) + len(new) <= _LONGEST_ON_ONE_LINE:
        say(Verbatim(f"{field}: {old} -> {new}"), indent=indent)
    else:
        say(Verbatim(f"{field}:"), indent=indent)
        say(Message("was: {text}", text=old), indent=indent + 2)
        say(Message("now: {text}", text=new), indent=indent + 2)


def _shown(value: str | None) -> str:
    if value is None:
        return in_words(InContext("an absent value in a diff", "(none)"))
    if not value:
        return '""'
    return value


def _excerpts(old: str, new: str) -> tuple[str, str]:
    """Cuts two long texts down to where they differ, with a few words on each side."""
    old_words = old.split(" ")
    new_words = new.split(" ")
    same_at_start = _same_at_start(old_words, new_words)
    old_rest = old_words[same_at_start:]
    new_rest = new_words[same_at_start:]
    same_at_end = _same_at_start(old_rest[::-1], new_rest[::-1])
    cut_at_start = max(0, same_at_start - _CONTEXT_WORDS)
    cut_at_end = max(0, same_at_end - _CONTEXT_WORDS)
    return _excerpt(old_words, cut_at_start, cut_at_end), _excerpt(new_words, cut_at_start, cut_at_end)


def _same_at_start(old_words: list[str], new_words: list[str]) -> int:
    """Returns how many words both texts start with."""
    same = 0
    for old_word, new_word in zip(old_words, new_words, strict=False):
        if old_word != new_word:
            break
        same += 1
    return same


def _excerpt(words: list[str], cut_at_start: int, cut_at_end: int) -> str:
    kept = words[cut_at_start : len(words) - cut_at_end]
    if cut_at_start:
        kept.insert(0, "...")
    if cut_at_end:
        kept.append("...")
    return " ".join(kept)


def _summary(result: DiffResult) -> Message:
    if not (result.added or result.removed or result.changed or result.other):
        return Message("The decks do not differ.")
    changed_cards = {change.id for change in result.changed}
    return Message(
        "{added}, {removed}, {changed}; {other}.",
        added=Plural("{count} card added", "{count} cards added", count=len(result.added)),
        removed=Plural("{count} removed", "{count} removed", count=len(result.removed)),
        changed=Plural("{count} changed", "{count} changed", count=len(changed_cards)),
        other=Plural("{count} other change", "{count} other changes", count=len(result.other)),
    )
