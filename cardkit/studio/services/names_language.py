"""Chooses the deck's language in which a screen or a report names cards, kinds and colours."""

from collections.abc import Collection

from cardkit.deck.model import Deck
from cardkit.deck.texts.translation import lineage
from cardkit.diagnostics import DeckError, current_audience
from cardkit.studio.services.deck_session import DeckSession

ALL_NAMES = ("cards", "kinds", "colours")  # the sections of a deck whose entries have names


def names_language(session: DeckSession, sections: Collection[str] = ALL_NAMES) -> str:
    """Returns the reader's language if those sections' names are up to date in it, or else the deck's own.

    A copy whose streets were renamed must not be shown with the old ones, which its translations still have.
    """
    own = session.previewer().deck
    reader = lineage(current_audience().language.replace("_", "-"))[0]
    for language in own.languages:
        if lineage(language)[0] != reader:
            continue
        try:
            if language == own.language or _has_all_names(session.previewer(language).deck, sections):
                return language
        except DeckError:  # the Translate screen says what is wrong with that translation
            continue
    return own.language


def _has_all_names(translated: Deck, sections: Collection[str]) -> bool:
    names = [text for text in translated.texts.values() if text.path[-1] == "name"]
    return all(name.pending is None for name in names if name.path[0] in sections)
