"""Reads a deck into plain data, for programs."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import Location, open_deck
from cardkit.deck import model
from cardkit.deck.texts.placeholder_checks import check_wordings
from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import Wording
from cardkit.diagnostics import Diagnostic, collecting_diagnostics
from cardkit.files.yaml.tree import plain_copy

_NOT_IN_FIELDS = ("id", "name", "kind", "copies")


@dataclass(frozen=True)
class Card:
    """One card of a deck. `fields` has its other keys as deck.yaml gives them, with texts as they print."""

    id: str
    name: str
    kind: str | None
    copies: int
    fields: Mapping[str, object]


@dataclass(frozen=True)
class Deck:
    """A deck, with its texts in `language`. `languages` starts with the deck's own."""

    folder: Path
    title: str
    language: str
    languages: tuple[str, ...]
    cards: tuple[Card, ...]
    total: int
    diagnostics: tuple[Diagnostic, ...]


def load(deck: Location | None = None, *, lang: str | None = None) -> Deck:
    """Reads the catalogue, or raises DeckError. Nothing is laid out: for that, use `check`."""
    with collecting_diagnostics() as diagnostics:
        opened = open_deck(deck, lang, diagnostics)
        check_wordings(opened.wordings, opened, diagnostics)
        for text in opened.wordings:
            if pending := text.pending:  # such as a missing translation
                diagnostics.error(pending.code, pending.place, pending.message, pending.hint)
        diagnostics.stop_on_error()
        languages = opened.languages
    cards = tuple(_as_plain_card(card) for card in opened.cards.values())
    return Deck(
        folder=opened.folder,
        title=opened.title,
        language=opened.language,
        languages=languages,
        cards=cards,
        total=sum(card.copies for card in cards),
        diagnostics=diagnostics.found,
    )


def _as_plain_card(card: model.Card) -> Card:
    values = card.fields
    fields: dict[str, object] = {}
    for key, as_saved in card.source.items():
        if key in _NOT_IN_FIELDS:
            continue
        value = values.get(key)
        if isinstance(value, Wording):
            fields[key] = plain(value)
        else:
            fields[key] = plain_copy(as_saved)
    return Card(card.id, card.name, card.kind or None, card.copies, fields)
