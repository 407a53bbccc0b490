"""Deal's cards and colours, typed, from a checked catalogue."""

from dataclasses import dataclass

from cardkit.catalogue.model import Card, Colour, Deck

PLAYED_KINDS = ("property", "wild", "action", "rent", "money")


@dataclass(frozen=True)
class ColourGroup:
    colour: Colour
    set_size: int
    rent: tuple[int, ...]
    takes_buildings: bool


@dataclass(frozen=True)
class PlayedCard:
    card: Card
    value: int | None  # None: it cannot pay
    colours: tuple[str, ...]  # every colour, on an any-colour card
    any_colour: bool
    effect: str  # what an action does; empty on other kinds


def colour_groups(deck: Deck) -> list[ColourGroup]:
    return [
        ColourGroup(
            colour, colour.typed["set_size"], tuple(colour.typed["rent"]), colour.typed.get("buildings", True)
        )
        for colour in deck.colours.values()
    ]


def played_cards(deck: Deck) -> list[PlayedCard]:
    """Cards with no copies are listed too."""
    return [_played(card, deck) for card in deck.cards.values() if card.kind in PLAYED_KINDS]


def _played(card: Card, deck: Deck) -> PlayedCard:
    named = [card.typed["colour"]] if card.kind == "property" else card.typed.get("colours", ())
    any_colour = named == "any"
    effect = card.typed.section("effect").get("do", "")
    return PlayedCard(
        card, card.typed.get("value"), tuple(deck.colours if any_colour else named), any_colour, effect
    )
