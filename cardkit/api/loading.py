"""A deck as plain data, for programs."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import Location, open_deck
from cardkit.deck import model
from cardkit.deck.placeholder_checks import check_wordings
from cardkit.deck.placeholders import plain
from cardkit.deck.translation import translation_files
from cardkit.deck.values import Wording
from cardkit.diagnostics import Diagnostic, collecting_diagnostics
from cardkit.files.yaml.tree import plain_copy


@dataclass(frozen=True)
class Card:
    """`fields` has the card's other keys as deck.yaml gives them, but with texts as they print."""

    id: str
    name: str
    kind: str | None
    copies: int
    fields: Mapping[str, object]


@dataclass(frozen=True)
class Deck:
    """`languages` starts with the deck's own. `language` is that of these texts."""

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
            if pending := text.pending:
                diagnostics.error(pending.code, pending.place, pending.message, pending.hint)
        diagnostics.stop_on_error()
        languages = tuple(dict.fromkeys([opened.source["language"], *translation_files(opened.folder)]))
    cards = tuple(map(_card, opened.cards.values()))
    total = sum(card.copies for card in cards)
    return Deck(opened.folder, opened.title, opened.language, languages, cards, total, diagnostics.found)


def _card(card: model.Card) -> Card:
    fields = {
        key: plain(value) if isinstance(value := card.scope.get(key), Wording) else plain_copy(typed)
        for key, typed in card.source.items()
        if key not in ("id", "name", "kind", "copies")
    }
    return Card(card.id, card.name, card.kind or None, card.copies, fields)
