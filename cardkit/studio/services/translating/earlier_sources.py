"""Finds the sources of stale translations whose files keep only a hash of them, as older files do.

The studio notes a deck's texts when it opens the deck. A copy of a bundled deck also has that deck's.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path

from cardkit.api.editions import open_edition
from cardkit.deck.rulebook import all_texts
from cardkit.deck.texts.translation import translation_files
from cardkit.diagnostics import DeckError, Diagnostics, collecting_diagnostics
from cardkit.files.bundled import bundled
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.stored import read_stored, write_stored
from cardkit.translate.source_changes import by_hash

_FILE = "sources.json"


def note_sources(session: DeckSession, storage: Path) -> None:
    """Adds a translated deck's present texts to those that the studio keeps for it."""
    # A deck that is broken, or a full disk, is reported by what the user does next.
    with suppress(DeckError), collecting_diagnostics():
        if session.is_bundled or not translation_files(session.folder):
            return
        texts = all_texts(session.previewer().deck, Diagnostics()).values()
        noted = _noted_sources(storage)
        sources = noted | by_hash(text.markup for text in texts)
        if sources != noted:
            write_stored(storage / _FILE, {"sources": sources})


def known_sources(storage: Path, hashes: set[str]) -> dict[str, str]:
    """Returns the sources that can be found for these hashes, and perhaps others."""
    if not hashes:
        return {}
    noted = _noted_sources(storage)
    if hashes <= noted.keys():
        return noted
    return _bundled_sources() | noted


def _noted_sources(storage: Path) -> dict[str, str]:
    sources = read_stored(storage / _FILE).get("sources")
    if isinstance(sources, dict):
        return sources
    return {}


@cache
def _bundled_sources() -> dict[str, str]:
    """A copy may have made any of a bundled deck's languages its own."""
    sources: dict[str, str] = {}
    for folder in bundled("cards").values():
        own = open_edition(folder, None, Diagnostics())
        for language in own.deck.languages:
            edition = own.in_language(language, Diagnostics())
            sources |= by_hash(edition.text_of(source) for source in own.sources.values())
    return sources
