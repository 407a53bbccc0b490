"""Internal. Monopoly Deal: the only package that knows what a rent is."""

from collections.abc import Mapping
from pathlib import Path

from cardkit.deck.model import Card, Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.values import Record
from cardkit.diagnostics import Diagnostics, Message
from cardkit.games.deal.checks import check_deck, check_playable
from cardkit.games.deal.facts import facts
from cardkit.games.deal.rules.cards import PLAYED_KINDS, read_pack
from cardkit.playing.protocol import Game, Narrator


class Deal:
    """The rules of play load only when a game is asked for."""

    folder = Path(__file__).parent
    template = "deal"

    @property
    def form_words(self) -> Mapping[str, Message]:
        from cardkit.games.deal.words import FORM_WORDS

        return FORM_WORDS

    def check(self, deck: Deck, diagnostics: Diagnostics) -> None:
        check_deck(deck, diagnostics)

    def facts(self, deck: Deck) -> Record:
        return facts(deck)

    def is_played(self, card: Card) -> bool:
        return card.kind in PLAYED_KINDS

    def details(self, card: Card, deck: Deck) -> str:
        if card.source.get("colours") == "any":
            return plain(deck.section("labels").get("any-colour"))
        if card.kind == "money":
            return deck.label_texts.money(card.source["value"])
        shown = next((card.scope[key] for key in ("colour", "colours", "heading") if key in card.scope), "")
        return " / ".join(map(plain, shown if isinstance(shown, tuple) else [shown]))

    def game(self, deck: Deck, players: int, diagnostics: Diagnostics) -> Game:
        from cardkit.games.deal.game import DealGame

        pack = read_pack(deck)
        check_playable(deck, pack, players, diagnostics)
        diagnostics.stop_on_error()
        return DealGame(pack)

    def narrator(self, deck: Deck) -> Narrator:
        from cardkit.games.deal.narrator import DealNarrator

        return DealNarrator(deck)
