"""Opens a deck's translations for the Translate screen, and keeps what is slow to work out about them."""

from functools import lru_cache
from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.api.editions import own_edition
from cardkit.deck.texts.translation import Translation
from cardkit.diagnostics import ArgumentError, Diagnostics, Message, collecting_diagnostics
from cardkit.output.text_places import TextPlace, TextPlaces
from cardkit.studio.services.deck_session import DeckSession
from cardkit.translate.edition import Edition


def open_translation(session: DeckSession, language: str) -> Edition:
    """Reads a translation, beside the deck that is loaded already. An error on some card is no obstacle."""
    session.refresh()
    deck = session.previewer().deck
    with collecting_diagnostics() as diagnostics:
        edition = own_edition(deck, diagnostics).in_language(language, diagnostics)
    translation_of(edition)  # which refuses the deck's own language
    return edition


def translation_of(edition: Edition) -> Translation:
    """Returns an edition's translation. Raises ArgumentError if it is of the deck's own language."""
    if edition.translation is None:
        raise ArgumentError(Message("choose one of the deck's translations"))
    return edition.translation


def places_of(folder: Path, keys: list[str]) -> dict[str, TextPlace | None]:
    """Returns where some texts print. The search is made again only when the deck itself has changed."""
    with collecting_diagnostics():
        places = _text_places(folder, _stamp_of_own_files(folder))
        return {key: places.of(key) for key in keys}


@lru_cache(maxsize=2)
def _text_places(folder: Path, _stamp: object) -> TextPlaces:
    return TextPlaces(open_deck(folder, None, Diagnostics()))


def _stamp_of_own_files(folder: Path) -> object:
    """The translations are in a folder of their own, so saving one leaves this as it is."""
    files = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    return tuple((path.name, path.stat().st_mtime_ns, path.stat().st_size) for path in files)
