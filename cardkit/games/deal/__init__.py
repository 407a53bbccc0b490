"""Internal. Monopoly Deal: the only package that knows what a rent is."""

from pathlib import Path

from cardkit.catalogue.model import Card, Deck
from cardkit.catalogue.values import Record
from cardkit.catalogue.wording import plain
from cardkit.games.deal.checks import check_deck
from cardkit.games.deal.facts import facts
from cardkit.source.diagnostics import Problems


class Deal:
    folder = Path(__file__).parent
    template = "deal"

    def check(self, deck: Deck, problems: Problems) -> None:
        check_deck(deck, problems)

    def details(self, card: Card, deck: Deck) -> str:
        if card.typed.get("colours") == "any":
            return plain(deck.section("labels").get("any-colour"))
        keys = ("value",) if card.kind == "money" else ("colour", "colours", "heading")
        return next((plain(card.values[key]) for key in keys if key in card.values), "")

    def facts(self, deck: Deck) -> Record:
        return facts(deck)
