"""Finds what differs between two decks."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest

from cardkit.auditing.changes import Change, DiffResult
from cardkit.auditing.comparable_values import Reading, of_value
from cardkit.auditing.description import (
    Entry,
    Passage,
    describe_card,
    describe_rest,
    describe_rulebook,
    own_labels,
)
from cardkit.auditing.results import Count
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics


def diff_decks(old: Deck, new: Deck, diagnostics: Diagnostics) -> DiffResult:
    before, after = (
        {key: describe_card(deck, card) for key, card in deck.cards.items()} for deck in (old, new)
    )
    former = _former_ids(before, after)
    changed: list[Change] = []
    for key, entry in after.items():
        if key in former:
            changed.append(Change("cards", key, entry.name, "id", former[key], key))
        elif key in before:
            changed += _entry_changes("cards", key, before[key], entry)
    added = _counts(new, set(after) - set(before) - set(former))
    removed = _counts(old, set(before) - set(after) - set(former.values()))

    labels = own_labels(old) | own_labels(new)
    old_rest, new_rest = (describe_rest(deck, labels, diagnostics) for deck in (old, new))
    other = [each for name in new_rest for each in _section_changes(name, old_rest[name], new_rest[name])]
    other += _rulebook_changes(describe_rulebook(old, diagnostics), describe_rulebook(new, diagnostics))
    diagnostics.stop_on_error()
    return DiffResult(added, removed, tuple(changed), tuple(other), diagnostics.found)


def _former_ids(before: Mapping[str, Entry], after: Mapping[str, Entry]) -> dict[str, str]:
    """Of the cards that kept all but their id."""
    gone: dict[frozenset[tuple[str, Reading]], list[str]] = {}
    for key in reversed(list(before)):
        if key not in after:
            gone.setdefault(frozenset(before[key].fields.items()), []).append(key)
    return {
        key: twins.pop()
        for key, entry in after.items()
        if key not in before and (twins := gone.get(frozenset(entry.fields.items())))
    }


def _counts(deck: Deck, keys: set[str]) -> tuple[Count, ...]:
    return tuple(Count(key, card.name, card.copies) for key, card in deck.cards.items() if key in keys)


def _section_changes(section: str, old: Mapping[str, Entry], new: Mapping[str, Entry]) -> Iterator[Change]:
    """An entry that came or went as a whole is one change, with no field."""
    for key, entry in {**old, **new}.items():
        if key in old and key in new:
            yield from _entry_changes(section, key, old[key], entry)
        else:
            names = (of_value(side[key].name) if key in side else None for side in (old, new))
            yield Change(section, key, entry.name, "", *_shown(*names))


def _entry_changes(section: str, key: str, old: Entry, new: Entry) -> Iterator[Change]:
    for field in old.fields | new.fields:
        before, after = old.fields.get(field), new.fields.get(field)
        if before != after:
            yield Change(section, key, new.name, field, *_shown(before, after))


def _rulebook_changes(old: list[Passage], new: list[Passage]) -> Iterator[Change]:
    matcher = SequenceMatcher(None, [each.text for each in old], [each.text for each in new])
    for verb, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if verb == "equal":
            continue
        for before, after in zip_longest(old[old_start:old_end], new[new_start:new_end]):
            texts = _shown(before and before.text, after and after.text)
            if texts[0] != texts[1]:
                yield Change("rulebook", "", (after or before).heading, "text", *texts)


def _shown(old: Reading | None, new: Reading | None) -> tuple[str | None, str | None]:
    if old and new and old.brief == new.brief:
        return old.exact, new.exact
    return old.brief if old else None, new.brief if new else None
