"""Picks cards by what their fields hold."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from cardkit.deck.model import Card, Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.values import IconName, Picture, Record, Wording
from cardkit.diagnostics import Diagnostics, Place, quoted, suggest, whole_file

_DERIVED = ("cards", "total")  # what the loader adds to kinds and colours


def cards_where(deck: Deck, where: Mapping[str, Sequence[str]], diagnostics: Diagnostics) -> set[Card]:
    """The cards that have, in every field, one of the values given for it."""
    place = whole_file(deck.file)
    alternatives: dict[str, list[str]] = {}
    for field, values in where.items():
        alternatives.setdefault(_folded(field), []).extend(values)
    held = {card: _words_by_field(card) for card in deck.cards.values()}
    picked = set(held)
    for field, values in alternatives.items():
        picked &= _having(held, field, values, place, diagnostics)
    if not picked and not diagnostics.failed:
        conditions = " and ".join(f"{field}={' or '.join(values)}" for field, values in alternatives.items())
        hint = "different fields must all hold; for cards that have either, build once for each"
        diagnostics.error("no-match", place, f"no card has {conditions}", hint)
    return picked


def _having(
    held: Mapping[Card, Mapping[str, list[str]]],
    field: str,
    values: Sequence[str],
    place: Place,
    diagnostics: Diagnostics,
) -> set[Card]:
    words = {card: fields[field] for card, fields in held.items() if field in fields}
    if not words:
        known = sorted({name for fields in held.values() for name in fields})
        near = [name for name in known if name.startswith(f"{field}.")]
        listed = ", ".join(near or [name for name in known if "." not in name])
        hint = suggest(field, () if near else known, f"use one of: {listed}")
        diagnostics.error("unknown-field", place, f"no card has a field {quoted(field)}", hint)
        return set()
    by_word: dict[str, set[Card]] = {}
    for card, own in words.items():
        for word in own:
            by_word.setdefault(_comparable(word), set()).add(card)
    for value in values:
        if _comparable(value) not in by_word:
            hint = suggest(value, (word for own in words.values() for word in own if word))
            diagnostics.error("no-match", place, f"no card has {quoted(value)} as its {field}", hint)
    return {card for value in values for card in by_word.get(_comparable(value), ())}


def _words_by_field(card: Card) -> dict[str, list[str]]:
    values: dict[str, object] = {key: value for key, value in card.scope.items() if key != "fields"}
    if "back" in card.source:
        values["back"] = card.source["back"]
    fields: dict[str, list[str]] = {}
    for key, value in values.items():
        for field, word in _words(key, value):
            fields.setdefault(field.casefold(), []).append(word)
    return fields


def _words(field: str, value: object) -> Iterator[tuple[str, str]]:
    """Each dotted field, with each word that it answers to."""
    if isinstance(value, tuple | list):
        for each in value:
            yield from _words(field, each)
    elif isinstance(value, dict):
        if isinstance(value, Record) and "id" in value:  # a kind or a colour
            yield from ((field, plain(value[key])) for key in ("id", "name"))
        for key, each in value.items():
            if key not in _DERIVED or "id" not in value:
                yield from _words(f"{field}.{key}", each)
    elif isinstance(value, Picture):
        yield field, value.file.name
    elif isinstance(value, IconName):
        yield field, value.name
    elif isinstance(value, Wording):
        yield field, plain(value)
    else:
        yield field, str(value).lower() if isinstance(value, bool) else str(value)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _comparable(word: str) -> str:
    """1.5 is 1.50, and 3 is 3.0."""
    whole, point, fraction = _folded(word).partition(".")
    if point and whole.lstrip("-").isdecimal() and fraction.isdecimal():
        return f"{whole}.{fraction.rstrip('0')}".rstrip(".")
    return whole + point + fraction
