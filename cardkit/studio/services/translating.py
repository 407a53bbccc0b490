"""Shows a translation as rows to work through, and saves one row at a time."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import change_own_deck
from cardkit.api.editions import open_edition
from cardkit.deck.model import Deck
from cardkit.deck.values import Wording
from cardkit.diagnostics import ArgumentError, Diagnostics, Message, collecting_diagnostics, in_words
from cardkit.files.tables.sheet import clean
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.history import History
from cardkit.translate.edits import approve_texts, set_text
from cardkit.translate.status import status_of


@dataclass(frozen=True)
class TextFinding:
    """Something that is left to do about one text, in the words of whoever asked."""

    state: str
    message: str


@dataclass(frozen=True)
class TextRow:
    """One text of the deck, beside its translation."""

    key: str
    source: str
    text: str
    card: str | None  # the id of a card on which the text can be seen
    findings: list[TextFinding]


def text_rows(folder: Path, language: str) -> list[TextRow]:
    """Returns a row for each text that a translation into this language covers."""
    with collecting_diagnostics() as diagnostics:
        edition = open_edition(folder, language, diagnostics)
        status = status_of(edition)
    findings = defaultdict(list)
    for finding in status.findings:
        findings[finding.key].append(TextFinding(finding.state, in_words(finding.message)))
    rows = []
    for text in edition.sources_to_translate():
        card = _card_that_shows(text, edition.deck)
        rows.append(TextRow(text.key, text.markup, edition.text_of(text), card, findings[text.key]))
    return rows


def _card_that_shows(text: Wording, deck: Deck) -> str | None:
    match text.path:
        case ("cards", card_id, *_):
            return card_id
        case ("colours", colour, *_):
            cards = [card for card in deck.printed if card.colour == colour]
        case ("kinds", kind, *_):
            cards = [card for card in deck.printed if card.kind == kind]
        case ("fields", field, *_):
            cards = [card for card in deck.printed if field in card.fields]
        case _:
            return None
    if not cards:
        return None
    return cards[0].id


def save_text(history: History, language: str, key: str, old: str, new: str | None) -> str | None:
    """Replaces the translation `old` with `new`, or approves it if `new` is None. Returns the undo ticket."""

    def change(folder: Path, diagnostics: Diagnostics) -> None:
        edition = open_edition(folder, language, diagnostics)
        translation = edition.translation
        if translation is None:
            raise ArgumentError(Message("choose one of the deck's translations"))
        source = edition.sources.get(key)
        if source is None or clean(edition.text_of(source)) != clean(old):
            raise ConflictError
        if new is None:
            approve_texts(edition, key, diagnostics)
        else:
            set_text(edition, key, new, diagnostics)

    return history.record(lambda: change_own_deck(history.own_folder(), change)).ticket
