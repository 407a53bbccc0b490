"""Gives the bundled deck from which the decks of a game are copied."""

from functools import cache

from cardkit.api.decks import open_deck
from cardkit.api.games import playable_ruleset
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.files.bundled import bundled


def original_of(deck: Deck, language: str | None) -> Deck:
    """Returns the original of a deck's game, in this language if it has that, and else in its own."""
    name = playable_ruleset(deck).original
    assert name is not None  # only a scripted game has none
    original = bundled_deck(name, None)
    if language in original.languages:
        return bundled_deck(name, language)
    return original


@cache
def bundled_deck(name: str, language: str | None) -> Deck:
    """Returns a deck that comes with cardkit, in one of its languages. None stands for its own."""
    return open_deck(bundled("cards")[name], language, Diagnostics())
