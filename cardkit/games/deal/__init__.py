"""Internal. Monopoly Deal: the only package that knows what a rent is."""

from pathlib import Path

from cardkit.deck.model import Card, Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.values import Record
from cardkit.diagnostics import Problems
from cardkit.games.deal.checks import check_deck, check_playable
from cardkit.games.deal.facts import facts
from cardkit.games.deal.rules.cards import PLAYED_KINDS, read_pack
from cardkit.playing.protocol import Game, Narrator


class Deal:
    """The rules of play load only when a game is asked for."""

    folder = Path(__file__).parent
    template = "deal"

    def check(self, deck: Deck, problems: Problems) -> None:
        check_deck(deck, problems)

    def facts(self, deck: Deck) -> Record:
        return facts(deck)

    def is_played(self, card: Card) -> bool:
        return card.kind in PLAYED_KINDS

    def details(self, card: Card, deck: Deck) -> str:
        if card.typed.get("colours") == "any":
            return plain(deck.section("labels").get("any-colour"))
        if card.kind == "money":
            return deck.phrasebook.money(card.typed["value"])
        shown = next((card.values[key] for key in ("colour", "colours", "heading") if key in card.values), "")
        return " / ".join(map(plain, shown if isinstance(shown, tuple) else [shown]))

    def game(self, deck: Deck, players: int, problems: Problems) -> Game:
        from cardkit.games.deal.game import DealGame

        pack = read_pack(deck)
        check_playable(deck, pack, players, problems)
        problems.stop_on_error()
        return DealGame(pack)

    def narrator(self, deck: Deck) -> Narrator:
        from cardkit.games.deal.narrator import DealNarrator

        return DealNarrator(deck)
