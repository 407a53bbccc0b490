"""Changes a deck's contents list to agree with the deck, for a user who meant the differences."""

from collections.abc import Iterable
from pathlib import Path

from cardkit.auditing.box import BOX_FILE, box_for
from cardkit.auditing.catalogue_audit import compared_fields
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.files.finding import optional_file
from cardkit.files.reading import read_bytes
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import Inline, yaml_document
from cardkit.files.yaml.tree import Map, plain_copy

_Entries = dict[str, dict[str, object]]  # what the list states of each card or colour, by id


def accept_differences(
    deck: Deck, card_ids: Iterable[str], colour_ids: Iterable[str], diagnostics: Diagnostics
) -> dict[Path, bytes]:
    """Returns the new content of the list, in which these cards and colours are as the deck has them."""
    box = box_for(deck, None, diagnostics)
    if box is None:
        return {}
    file = YamlFile(box.path)
    cards: _Entries = file.data["cards"]
    card_fields = compared_fields(box.cards)
    for card_id in card_ids:
        card = deck.cards.get(card_id)
        if card is None or card.copies == 0:
            cards.pop(card_id, None)
            continue
        stated = cards.setdefault(card_id, Inline())
        if stated.get("copies", 1) != card.copies:
            stated["copies"] = card.copies
        _copy_fields(card_fields, card.source, stated)

    colours: _Entries = file.data.get("colours", {})
    colour_fields = compared_fields(box.colours)
    for colour_id in colour_ids:
        if colour_id not in deck.colours:
            colours.pop(colour_id, None)
        elif colour_id in colours:
            _copy_fields(colour_fields, deck.colours[colour_id].source, colours[colour_id])

    if "total" in file.data:
        file.data["total"] = sum(stated.get("copies", 1) for stated in file.data["cards"].values())
    return file.changes()


def new_contents_list(deck: Deck) -> dict[Path, bytes]:
    """Returns a list of the deck's cards and their copies, to take the place of any that it has."""
    path = optional_file(deck.folder, BOX_FILE)
    if path is None:
        path = deck.folder / BOX_FILE
    else:
        read_bytes(path)  # so that it is not replaced if an editor saves it meanwhile
    cards = {card.id: Inline(copies=card.copies) for card in deck.printed}
    total = sum(card.copies for card in deck.printed)
    return {path: yaml_document({"format": 1, "total": total, "cards": cards}).encode()}


def _copy_fields(fields: Iterable[str], source: Map, stated: dict[str, object]) -> None:
    for field in fields:
        if field in source:
            stated[field] = plain_copy(source[field])
        else:
            stated.pop(field, None)
