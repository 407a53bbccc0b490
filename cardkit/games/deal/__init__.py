"""Internal. Monopoly Deal: the only package that knows what a rent is."""

from pathlib import Path

from cardkit.catalogue.model import Deck
from cardkit.catalogue.values import Record
from cardkit.games.deal.checks import check_deck
from cardkit.games.deal.facts import facts
from cardkit.source.diagnostics import Problems


class Deal:
    folder = Path(__file__).parent
    template = "deal"

    def check(self, deck: Deck, problems: Problems) -> None:
        check_deck(deck, problems)

    def facts(self, deck: Deck) -> Record:
        return facts(deck)
