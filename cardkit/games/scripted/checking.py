"""All the checks of a scripted game that need no run of it."""

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.games.scripted.catalogue import check_rules
from cardkit.games.scripted.pitfalls import warn_of_pitfalls
from cardkit.games.scripted.slips import warn_of_slips
from cardkit.games.scripted.source import Script


def check_game(deck: Deck, script: Script, diagnostics: Diagnostics) -> None:
    """Reports the rules with which no game can be played, and warns of the script's likely mistakes."""
    warn_of_slips(script, deck, diagnostics)
    warn_of_pitfalls(script, deck.cards, diagnostics)
    check_rules(deck, script, diagnostics)
