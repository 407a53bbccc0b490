"""The script of a deck's game, as a text. Nothing here runs it."""

from cardkit.deck.model import Deck
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.games.scripted import source
from cardkit.games.scripted.catalogue import check_rules
from cardkit.games.scripted.slips import warn_of_slips


def check_script(deck: Deck, diagnostics: Diagnostics) -> None:
    """Reports what is wrong with a deck's script and its rules, as far as compiling can tell."""
    if not deck.is_scripted:
        return
    try:
        script = source.read_script(deck, diagnostics)
    except DeckError as error:
        diagnostics.add(error.diagnostics)
        return
    warn_of_slips(script, deck, diagnostics)
    check_rules(deck, script, diagnostics)


def ids_in_script(deck: Deck) -> set[str]:
    """Returns the ids of the cards that a deck's script names. Raises DeckError if it cannot be read."""
    if not deck.is_scripted:
        return set()
    return deck.cards.keys() & source.read_script(deck, Diagnostics()).words


def starter_script() -> str:
    """Returns a script that plays with any deck."""
    return source.STARTER.read_text(encoding="utf-8")
