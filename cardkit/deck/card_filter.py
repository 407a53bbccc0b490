"""Picks cards by what their fields hold, for `build --where`."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from cardkit.deck.model import Card, Deck
from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import IconName, Picture, Record, Wording
from cardkit.diagnostics import (
    Diagnostics,
    Joined,
    Message,
    Place,
    all_of,
    one_of,
    quoted,
    suggest,
    whole_file,
)

# For each field, named with dots as in effect.amount, the words that a card answers to.
_WordsByField = dict[str, list[str]]

_ADDED_TO_GROUPS = ("cards", "total")  # the scope gives these to kinds and colours; they are not the card's


def cards_where(deck: Deck, where: Mapping[str, Sequence[str]], diagnostics: Diagnostics) -> set[Card]:
    """Returns the cards that have, in every field that is named, one of the values that are given for it."""
    place = whole_file(deck.file)
    wanted: dict[str, list[str]] = {}
    for field, values in where.items():
        wanted.setdefault(_folded(field), []).extend(values)

    words_of_cards = {card: _words_by_field(card) for card in deck.cards.values()}
    picked = set(words_of_cards)
    for field, values in wanted.items():
        picked &= _cards_having(words_of_cards, field, values, place, diagnostics)

    if not picked and not diagnostics.failed:
        conditions = [Joined("=", [field, one_of(values)]) for field, values in wanted.items()]
        message = Message("no card has {conditions}", conditions=all_of(conditions))
        hint = Message("different fields must all hold; for cards that have either, build once for each")
        diagnostics.error("no-match", place, message, hint)
    return picked


def _cards_having(
    words_of_cards: Mapping[Card, _WordsByField],
    field: str,
    values: Sequence[str],
    place: Place,
    diagnostics: Diagnostics,
) -> set[Card]:
    """Reports a field that no card has, and each value that no card has in it."""
    cards_by_word: dict[str, set[Card]] = {}
    all_words = []
    for card, words in words_of_cards.items():
        for word in words.get(field, ()):
            cards_by_word.setdefault(_comparable(word), set()).add(card)
            all_words.append(word)
    if not all_words:
        message = Message("no card has a field {field}", field=quoted(field))
        diagnostics.error("unknown-field", place, message, _hint_for_field(field, words_of_cards))
        return set()

    cards: set[Card] = set()
    for value in values:
        if _comparable(value) in cards_by_word:
            cards |= cards_by_word[_comparable(value)]
        else:
            message = Message("no card has {value} as its {field}", value=quoted(value), field=field)
            diagnostics.error(
                "no-match", place, message, suggest(value, [word for word in all_words if word])
            )
    return cards


def _hint_for_field(field: str, words_of_cards: Mapping[Card, _WordsByField]) -> Message:
    known = sorted(set().union(*words_of_cards.values()))
    parts = [name for name in known if name.startswith(f"{field}.")]
    if parts:
        return Message("use one of: {choices}", choices=", ".join(parts))
    outermost = [name for name in known if "." not in name]
    return suggest(field, known, Message("use one of: {choices}", choices=", ".join(outermost)))


def _words_by_field(card: Card) -> _WordsByField:
    values: dict[str, object] = {key: value for key, value in card.scope.items() if key != "fields"}
    if "back" in card.source:
        values["back"] = card.source["back"]
    words: _WordsByField = {}
    for key, value in values.items():
        for field, word in _fields_and_words(key, value):
            words.setdefault(field.casefold(), []).append(word)
    return words


def _fields_and_words(field: str, value: object) -> Iterator[tuple[str, str]]:
    """Yields each dotted field within a value, with each word that it answers to."""
    if isinstance(value, tuple | list):
        for entry in value:
            yield from _fields_and_words(field, entry)
    elif isinstance(value, dict):
        is_kind_or_colour = isinstance(value, Record) and "id" in value
        if is_kind_or_colour:
            yield field, plain(value["id"])
            yield field, plain(value["name"])
        for key, part in value.items():
            if not (is_kind_or_colour and key in _ADDED_TO_GROUPS):
                yield from _fields_and_words(f"{field}.{key}", part)
    else:
        yield field, _as_word(value)


def _as_word(value: object) -> str:
    if isinstance(value, Picture):
        return value.file.name
    if isinstance(value, IconName):
        return value.name
    if isinstance(value, Wording):
        return plain(value)
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _comparable(word: str) -> str:
    """Letter case and spacing do not count, 1.5 is 1.50, and 3 is 3.0."""
    folded = _folded(word)
    whole, _, fraction = folded.partition(".")
    if whole.lstrip("-").isdecimal() and fraction.isdecimal():
        return folded.rstrip("0").rstrip(".")
    return folded
