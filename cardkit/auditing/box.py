"""Reads box.yaml: what the box must hold, typed from its contents list and never from the catalogue."""

from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, Message, Plural
from cardkit.files.finding import optional_file
from cardkit.files.schemas import SCHEMAS, read_schema
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.schema_checks import check_format, validate
from cardkit.files.yaml.tree import Map

BOX_FILE = "box.yaml"
BOX_SCHEMA = SCHEMAS / "box.schema.json"


@dataclass(frozen=True)
class Box:
    """A contents list. `cards` and `colours` hold what it states of each, by id, as it was typed."""

    path: Path
    copies: dict[str, int]  # by card id
    cards: Map
    colours: Map


def box_for(deck: Deck, against: Path | None, diagnostics: Diagnostics) -> Box | None:
    """Reads the list to audit a deck against: the file `against`, or else the deck's own, if it has one."""
    path = against
    if path is None:
        path = optional_file(deck.folder, BOX_FILE)
    if path is None:
        diagnostics.stop_on_error()
        return None
    return _read_box(path, diagnostics)


def _read_box(path: Path, diagnostics: Diagnostics) -> Box:
    source = read_yaml(path, diagnostics)
    schema = read_schema(BOX_SCHEMA)
    check_format(source, schema)
    validate(source, schema, Message("the box"), diagnostics)
    # This also stops for the deck's own errors: a card that was left out would pass for a missing one.
    diagnostics.stop_on_error()

    cards = source.section("cards")
    copies = {card_id: stated.get("copies", 1) for card_id, stated in cards.items()}
    listed = sum(copies.values())
    total = source.get("total", listed)
    if total != listed:
        message = Plural(
            "the box says that it holds {count} card, but its list adds up to {listed}",
            "the box says that it holds {count} cards, but its list adds up to {listed}",
            count=total,
            listed=listed,
        )
        hint = Message("check the list against the box, or change the total")
        diagnostics.error("box-total", source.at("total"), message, hint)
    return Box(path, copies, cards, source.section("colours"))


def expected_copies(deck: Deck, box: Box | None, packs: int) -> dict[str, int]:
    """Returns the copies of each card in so many full packs: by the box's list, or else by the catalogue."""
    if box is None:
        return catalogue_copies(deck, packs)
    return {card_id: packs * copies for card_id, copies in box.copies.items() if copies}


def catalogue_copies(deck: Deck, packs: int) -> dict[str, int]:
    """Returns the copies of each card that so many prints of the deck give."""
    return {card.id: packs * card.copies for card in deck.printed}


def card_name(deck: Deck, card_id: str) -> str:
    """Returns the name of a card that a box lists. One that the deck lacks has only its id."""
    if card_id in deck.cards:
        return deck.cards[card_id].name
    return card_id
