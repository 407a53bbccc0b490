"""All the checks of a scripted game that need no run of it."""

from itertools import chain, islice

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.games.scripted.catalogue import check_rules
from cardkit.games.scripted.pitfalls import pitfalls_in
from cardkit.games.scripted.slips import slips_in
from cardkit.games.scripted.source import Script

_MOST_WARNINGS = 50  # since finding the line of each takes a pass over the script


def check_game(deck: Deck, script: Script, diagnostics: Diagnostics) -> None:
    """Reports the rules with which no game can be played, and warns of the script's likely mistakes."""
    warnings = chain(slips_in(script, deck), pitfalls_in(script, deck.cards))
    diagnostics.add(islice(warnings, _MOST_WARNINGS))
    check_rules(deck, script, diagnostics)
