"""Compares the catalogue with the box, card by card, so that errors cannot cancel in a total."""

import json
from collections.abc import Iterator, Mapping, Set
from typing import Any

from cardkit.auditing.box import Box
from cardkit.auditing.results import Count, WrongValue
from cardkit.deck.model import Card, Colour, Deck
from cardkit.diagnostics import DeckError, Diagnostics, quoted, suggest
from cardkit.files.yaml.tree import Map

# Wording and art are what a re-themed deck changes.
_NEVER_AUDITED = {"copies", "name", "text", "flavour", "help", "picture"}


def card_name(deck: Deck, card: str) -> str:
    return deck.cards[card].name if card in deck.cards else card


def copies_text(copies: int) -> str:
    return f"{copies} {'copy' if copies == 1 else 'copies'}"


def compare_copies(
    deck: Deck, box: Box, packs: int, diagnostics: Diagnostics
) -> tuple[list[Count], list[Count]]:
    """The missing and the surplus."""
    missing: list[Count] = []
    surplus: list[Count] = []
    for key in dict.fromkeys([*box.cards, *deck.cards]):
        card = deck.cards.get(key)
        expected, found = box.copies(key), card.copies if card else 0
        if found == expected:
            continue
        word, counts = ("missing", missing) if found < expected else ("surplus", surplus)
        counts.append(Count(key, card_name(deck, key), packs * abs(found - expected)))
        message = f"{word}: the deck has {copies_text(found)} of {key}, and the box lists {expected}"
        remedy = f"set copies: {expected}" if card else "add the card to deck.yaml"
        hint = f"{remedy}; if the change is meant, make it in {box.path.name} too"
        diagnostics.error(
            word, card.source.at("copies") if card else box.cards.key_places[key], message, hint
        )
    return missing, surplus


def compare_values(deck: Deck, box: Box, diagnostics: Diagnostics) -> list[WrongValue]:
    for key in box.colours:
        if key not in deck.colours:
            message = f"the box lists the colour {key}, which the deck does not have"
            hint = f"add it to deck.yaml, or take it out of {box.path.name}"
            diagnostics.error("missing-colour", box.colours.key_places[key], message, hint)
    _check_keys(box.cards, deck.field_names, diagnostics)
    if deck.colours:
        _check_keys(
            box.colours, {key for colour in deck.colours.values() for key in colour.source}, diagnostics
        )
    printed = {card.id: card for card in deck.printed}
    return [
        *_differences(printed, box.cards, box, diagnostics),
        *_differences(deck.colours, box.colours, box, diagnostics),
    ]


def _check_keys(stated: Map, known: Set[str], diagnostics: Diagnostics) -> None:
    unknown = [(entry, key) for entry in stated.values() for key in entry if key not in known]
    for entry, key in unknown:
        message = f"the box states {quoted(key)}, which the deck has no field for"
        diagnostics.error("unknown-key", entry.key_places[key], message, suggest(key, sorted(known)))
    if unknown:
        raise DeckError(diagnostics.found)


def _differences(
    entries: Mapping[str, Card | Colour], stated: Map, box: Box, diagnostics: Diagnostics
) -> Iterator[WrongValue]:
    """A field that the box states for one entry is compared on all: leaving it out says "none"."""
    fields = [
        field
        for field in dict.fromkeys(key for entry in stated.values() for key in entry)
        if field not in _NEVER_AUDITED
    ]
    for key, entry in entries.items():
        for field in fields if key in stated else ():
            expected, found = stated[key].get(field), entry.source.get(field)
            if _comparable(expected) != _comparable(found):
                message = f"wrong {field}: {key} has {_shown(found)}, and the box lists {_shown(expected)}"
                hint = f"correct it; if the change is meant, make it in {box.path.name} too"
                diagnostics.error("wrong-value", entry.source.at(field), message, hint)
                yield WrongValue(key, entry.name, field, _as_data(expected), _as_data(found))


def _comparable(value: Any) -> Any:
    """The order of names does not matter; that of numbers, as in a ladder, does."""
    return (
        sorted(value) if isinstance(value, list) and all(isinstance(each, str) for each in value) else value
    )


def _as_data(value: Any) -> object:
    return json.loads(json.dumps(value))


def _shown(value: Any) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False).replace('"', "")[:200]
