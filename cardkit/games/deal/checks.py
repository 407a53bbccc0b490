"""Finds what makes a Deal deck contradict itself, or impossible to play."""

from collections.abc import Iterable

from cardkit.deck.model import Deck
from cardkit.diagnostics import ArgumentError, Diagnostics
from cardkit.games.deal.rules.cards import FEWEST_PLAYERS, MOST_PLAYERS, Card, Colour, Pack, read_pack


def check_deck(deck: Deck, diagnostics: Diagnostics) -> None:
    checker = _Checker(deck, read_pack(deck), diagnostics)
    checker.check_ladders()
    if diagnostics.failed:
        return  # with cards or settings left out, the counts below would mislead
    checker.check_sets()
    checker.check_colours_exist()
    checker.check_actions()
    checker.check_table(FEWEST_PLAYERS)


def check_playable(deck: Deck, pack: Pack, players: int, diagnostics: Diagnostics) -> None:
    """What is only a warning for printing stops a game."""
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise ArgumentError(f"the game is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players")
    found = Diagnostics()
    _Checker(deck, pack, found).check_table(players)
    diagnostics.escalate(found.found)


def _copies(cards: Iterable[Card]) -> int:
    return sum(card.copies for card in cards)


class _Checker:
    def __init__(self, deck: Deck, pack: Pack, diagnostics: Diagnostics) -> None:
        self.deck = deck
        self.pack = pack
        self.cards = [card for card in pack.cards if card.copies]
        self.diagnostics = diagnostics

    def check_ladders(self) -> None:
        for colour in self.pack.colours:
            place = self.deck.colours[colour.id].source.at("rent")
            if len(colour.rent) != colour.set_size:
                message = f"colour {colour.id} has {len(colour.rent)} rents for a set of {colour.set_size}"
                hint = "list one rent for each card of the set, or change set_size"
                self.diagnostics.error("ladder", place, message, hint)
            elif list(colour.rent) != sorted(colour.rent):
                message = f"the rent of colour {colour.id} falls as the set grows"
                self.diagnostics.warn(
                    "ladder", place, message, "list the rents from one card up to the complete set"
                )

    def check_sets(self) -> None:
        for colour in self.pack.colours:
            properties = _copies(card for card in self._usable(colour) if card.role == "property")
            if properties < colour.set_size:
                how = "needs wilds to" if self._can_be_completed(colour, packs=1) else "can never"
                numbers = f"it takes {colour.set_size} cards, and its properties number {properties}"
                place = self.deck.colours[colour.id].source.at("set_size")
                hint = "add properties of this colour, or lower its set_size and shorten its rent"
                self.diagnostics.warn(
                    "incomplete-set", place, f"a set of {colour.id} {how} be completed: {numbers}", hint
                )

    def check_colours_exist(self) -> None:
        owned = {card.colours[0] for card in self.cards if card.role == "property"}
        for card in self.cards:
            for colour in () if card.any_colour else card.colours:
                if colour not in owned:
                    message = f"{card.role} card {card.id} is for {colour.id}, which has no property"
                    hint = "add properties of that colour, or take the colour off this card"
                    place = self.deck.cards[card.id].source.at("colours")
                    self.diagnostics.warn("colour-without-property", place, message, hint)

    def check_actions(self) -> None:
        roles = {card.role for card in self.cards}
        has_site = any(
            each.takes_buildings and self._can_be_completed(each, packs=1) for each in self.pack.colours
        )
        needs = {
            "house": (has_site, "a complete set that takes buildings"),
            "hotel": (has_site and "house" in roles, "a house"),
            "multiply_rent": ("rent" in roles and self.pack.rules.plays > 1, "a rent card and a second play"),
        }
        for card in self.cards:
            is_met, what = needs.get(card.role, (True, ""))
            if not is_met:
                message = f"card {card.id} can never be played: it needs {what}"
                place = self.deck.cards[card.id].source.at("effect")
                self.diagnostics.warn("unplayable-card", place, message, "add that, or set copies: 0")

    def check_table(self, players: int) -> None:
        rules, typed = self.pack.rules, self.deck.source.section("rules")
        packs = rules.packs_for(players)
        completable = sum(self._can_be_completed(colour, packs) for colour in self.pack.colours)
        if completable < rules.sets_to_win:
            message = (
                f"nobody can win: it takes {rules.sets_to_win} colours, and {completable} can be completed"
            )
            self.diagnostics.warn(
                "no-winner", typed.at("sets_to_win"), message, "add colours, or lower sets_to_win"
            )
        if (cards := packs * _copies(self.cards)) < rules.starting_hand * players:
            message = f"{cards} cards are too few to deal {rules.starting_hand} to each of {players} players"
            hint = "add cards or packs, or lower starting_hand"
            self.diagnostics.warn("too-few-cards", typed.at("starting_hand"), message, hint)

    def _usable(self, colour: Colour) -> list[Card]:
        return [card for card in self.cards if card.role in ("property", "wild") and colour in card.colours]

    def _can_be_completed(self, colour: Colour, packs: int) -> bool:
        usable = self._usable(colour)
        return packs * _copies(usable) >= colour.set_size and any(card.anchors for card in usable)
