"""Compares two decks.

Each deck is first described as sections of entries with flat fields. Entries are then paired by id, and
compared field by field. A rulebook's passages have no ids, so they are lined up as a text diff's lines are.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest

from cardkit.auditing.diff.changes import Change, DiffResult, Section
from cardkit.auditing.diff.comparable_values import Comparable, of_value
from cardkit.auditing.diff.description import Entry, describe_cards, describe_rest, own_labels
from cardkit.auditing.diff.rulebook_passages import Passage, describe_rulebook
from cardkit.auditing.results import Count
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, Message, in_words

_AllFields = frozenset[tuple[str, Comparable]]


def diff_decks(old: Deck, new: Deck, diagnostics: Diagnostics) -> DiffResult:
    """Returns all that differs between two decks, which must have been read without errors."""
    old_cards = describe_cards(old)
    new_cards = describe_cards(new)
    former_ids = _former_ids(old_cards, new_cards)
    added = new_cards.keys() - old_cards.keys() - former_ids.keys()
    removed = old_cards.keys() - new_cards.keys() - set(former_ids.values())
    changed: list[Change] = []
    for card_id, card in new_cards.items():
        if card_id in former_ids:
            changed.append(Change("cards", card_id, card.name, "id", former_ids[card_id], card_id))
        elif card_id in old_cards:
            changed.extend(_entry_changes("cards", card_id, old_cards[card_id], card))

    labels = own_labels(old) | own_labels(new)
    old_sections = describe_rest(old, labels, diagnostics)
    new_sections = describe_rest(new, labels, diagnostics)
    other: list[Change] = []
    for section in new_sections:
        other.extend(_section_changes(section, old_sections[section], new_sections[section]))
    other.extend(_rulebook_changes(describe_rulebook(old, diagnostics), describe_rulebook(new, diagnostics)))

    diagnostics.stop_on_error()
    return DiffResult(
        added=_counts(new, added),
        removed=_counts(old, removed),
        changed=tuple(changed),
        other=tuple(other),
        diagnostics=diagnostics.found,
    )


def _former_ids(old: Mapping[str, Entry], new: Mapping[str, Entry]) -> dict[str, str]:
    """Returns the old id, by the new one, of each card that kept all but its id."""
    gone: defaultdict[_AllFields, list[str]] = defaultdict(list)
    for card_id, card in old.items():
        if card_id not in new:
            gone[frozenset(card.fields.items())].append(card_id)
    former_ids = {}
    for card_id, card in new.items():
        if card_id not in old:
            alike = gone[frozenset(card.fields.items())]
            if alike:
                former_ids[card_id] = alike.pop(0)
    return former_ids


def _counts(deck: Deck, card_ids: set[str]) -> tuple[Count, ...]:
    return tuple(
        Count(card.id, card.name, card.copies) for card in deck.cards.values() if card.id in card_ids
    )


def _section_changes(
    section: Section, old: Mapping[str, Entry], new: Mapping[str, Entry]
) -> Iterator[Change]:
    """An entry that came or went as a whole is one change, with no field."""
    for entry_id, entry in {**old, **new}.items():
        if entry_id not in old:
            yield _change(section, entry_id, entry.name, "", None, of_value(entry.name))
        elif entry_id not in new:
            yield _change(section, entry_id, entry.name, "", of_value(entry.name), None)
        else:
            yield from _entry_changes(section, entry_id, old[entry_id], entry)


def _entry_changes(section: Section, entry_id: str, old: Entry, new: Entry) -> Iterator[Change]:
    for field in old.fields | new.fields:
        before = old.fields.get(field)
        after = new.fields.get(field)
        if before != after:
            yield _change(section, entry_id, new.name, field, before, after)


def _rulebook_changes(old: list[Passage], new: list[Passage]) -> Iterator[Change]:
    matcher = SequenceMatcher(None, [passage.text for passage in old], [passage.text for passage in new])
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if operation == "equal":
            continue
        for before, after in zip_longest(old[old_start:old_end], new[new_start:new_end]):
            heading = after.heading if after else before.heading
            old_text = before.text if before else None
            new_text = after.text if after else None
            change = _change("rulebook", "", heading, "text", old_text, new_text)
            if change.old != change.new:
                yield change


def _change(
    section: Section, entry_id: str, name: str, field: str, old: Comparable | None, new: Comparable | None
) -> Change:
    """Makes a change whose values are in their brief forms, unless those are alike."""
    exactly = old is not None and new is not None and old.brief == new.brief
    return Change(section, entry_id, name, field, _shown(old, exactly), _shown(new, exactly))


def _shown(value: Comparable | None, exactly: bool) -> str | None:
    if value is None:
        return None
    form = value.exact if exactly else value.brief
    if isinstance(form, Message):
        return in_words(form)
    return form
