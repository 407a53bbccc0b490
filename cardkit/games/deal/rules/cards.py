"""Deal's cards, colours and settings, typed, from a checked catalogue.

Copies of a card are one object, and cards and colours compare by identity.
"""

import sys
from dataclasses import dataclass, fields
from typing import Any, Literal

from cardkit.deck.model import Card as Entry
from cardkit.deck.model import Deck

PLAYED_KINDS = ("property", "wild", "action", "rent", "money")
FEWEST_PLAYERS = 2
MOST_PLAYERS = 10


@dataclass(frozen=True, eq=False, slots=True)
class Colour:
    id: str
    set_size: int
    rent: tuple[int, ...]
    takes_buildings: bool

    def __repr__(self) -> str:
        return self.id


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    id: str
    role: str  # an action's effect, or else its kind
    copies: int
    value: int  # 0: it cannot pay
    colours: tuple[Colour, ...]  # every colour, on an any-colour card
    any_colour: bool
    anchors: bool  # whether it lets a set charge rent and be complete
    amount: int  # its effect's amount, factor, bonus or number of cards
    on_all: bool  # whether every rival pays

    def __repr__(self) -> str:
        return self.id


@dataclass(frozen=True, slots=True)
class Rules:
    players_per_pack: int
    packs: int | Literal["auto"]
    starting_hand: int
    draw: int
    draw_empty_hand: int
    plays: int
    hand_limit: int
    sets_to_win: int
    turn_limit: int
    discard: Literal["draw_pile", "play_pile"]
    refusal_uses_play: bool
    refusal_protects: Literal["player", "all"]
    refusal_cancels: Literal["charge", "doubling"]
    doubles_stack: bool
    double_any_colour: bool
    loose_buildings: Literal["idle", "bank"]
    set_needs: Literal["coloured_card", "property", "nothing"]
    swap_from_complete_set: bool

    def packs_for(self, players: int) -> int:
        return -(-players // self.players_per_pack) if self.packs == "auto" else self.packs


@dataclass(frozen=True)
class Pack:
    """Cards with no copies are listed too."""

    colours: tuple[Colour, ...]
    cards: tuple[Card, ...]
    rules: Rules

    @property
    def smallest_sets(self) -> tuple[Colour, ...]:
        """As many colours as it takes to win."""
        return tuple(sorted(self.colours, key=lambda colour: colour.set_size)[: self.rules.sets_to_win])


def read_pack(deck: Deck) -> Pack:
    settings: dict[str, Any] = deck.section("rules")
    rules = Rules(**{field.name: settings[field.name] for field in fields(Rules)})
    colours = {
        key: Colour(
            key, each.source["set_size"], tuple(each.source["rent"]), each.source.get("buildings", True)
        )
        for key, each in deck.colours.items()
    }
    cards = tuple(_card(entry, colours, rules) for entry in deck.cards.values() if entry.kind in PLAYED_KINDS)
    return Pack(tuple(colours.values()), cards, rules)


def _card(entry: Entry, colours: dict[str, Colour], rules: Rules) -> Card:
    typed, effect = entry.source, entry.source.section("effect")
    named = [typed["colour"]] if entry.kind == "property" else typed.get("colours", ())
    any_colour = named == "any"
    needs = rules.set_needs
    return Card(
        id=entry.id,
        role=sys.intern(effect.get("do", entry.kind)),  # compared at every decision
        copies=entry.copies,
        value=typed.get("value", 0),
        colours=tuple(colours[key] for key in (colours if any_colour else named)),
        any_colour=any_colour,
        anchors=entry.kind == "property"
        or needs == "nothing"
        or (needs == "coloured_card" and not any_colour),
        amount=next((effect[key] for key in ("amount", "factor", "bonus", "cards") if key in effect), 0),
        on_all=typed.get("target", effect.get("target")) == "all",
    )
