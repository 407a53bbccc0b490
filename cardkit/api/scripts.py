"""The script of a deck's game, as a text. Nothing here runs it."""

from cardkit.deck.model import Deck
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.games.scripted import source
from cardkit.games.scripted.catalogue import check_rules


def check_script(deck: Deck, diagnostics: Diagnostics) -> None:
    """Reports what is wrong with a deck's script and its rules, as far as compiling can tell."""
    if not deck.is_scripted:
        return
    try:
        script = source.read_script(deck, diagnostics)
    except DeckError as error:
        diagnostics.add(error.diagnostics)
        return
    source.warn_of_omissions(script, diagnostics)
    check_rules(deck, script, diagnostics)


def starter_script() -> str:
    """Returns a script that plays with any deck."""
    return source.STARTER.read_text(encoding="utf-8")
