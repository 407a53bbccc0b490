"""A translation as rows to work through."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from cardkit.api.decks import change_own_deck
from cardkit.api.editions import open_edition
from cardkit.api.text_status import status_of
from cardkit.api.texts import approve_texts, set_text
from cardkit.deck.model import Deck
from cardkit.deck.values import Record, Wording
from cardkit.diagnostics import ArgumentError, Diagnostics, collecting_diagnostics
from cardkit.files.tables.sheet import clean
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.history import History
from cardkit.translate.exchange import current_text, outgoing


def text_rows(bench: DeckSession, lang: str) -> list[dict[str, Any]]:
    with collecting_diagnostics() as diagnostics:
        edition = open_edition(bench.folder, lang, diagnostics)
        findings = defaultdict(list)
        for each in status_of(edition).findings:
            findings[each.key].append({"state": each.state, "message": each.message})
    return [
        {
            "key": each.key,
            "source": each.source,
            "text": each.text,
            "card": _card_that_shows(edition.sources[each.key], edition.deck),
            "findings": findings[each.key],
        }
        for each in outgoing(edition.deck, edition.sources, edition.translation, {})
    ]


def save_text(
    bench: DeckSession, history: History, lang: str, key: str, old: str, new: str | None
) -> str | None:
    """With no `new` text, the old one is approved."""

    def change(folder: Path, diagnostics: Diagnostics) -> str | None:
        edition = open_edition(folder, lang, diagnostics)
        if edition.translation is None:
            raise ArgumentError("name a translation")
        if key not in edition.sources or clean(
            current_text(edition.sources[key], edition.translation)
        ) != clean(old):
            raise ConflictError
        if new is None:
            return history.record(edition.translation.path, lambda: approve_texts(key, folder, lang))
        return history.record(edition.translation.path, lambda: set_text(key, new, folder, lang))

    return change_own_deck(history.own_folder(), change)


def _card_that_shows(text: Wording, deck: Deck) -> str | None:
    section, *inner = text.path
    if section == "cards":
        return inner[0]
    cards = text.own.get("cards") if section in ("colours", "kinds") else None
    if isinstance(cards, tuple) and cards and isinstance(cards[0], Record):
        return str(cards[0]["id"])
    return next((card.id for card in deck.printed if section == "fields" and inner[0] in card.source), None)
