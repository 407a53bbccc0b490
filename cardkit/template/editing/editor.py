"""Edits the layers of the design that draws one card.

An entry that comes with cardkit is copied into the deck's file when it is first changed, and listed there
under `adapted`.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cardkit.deck.folder import TEMPLATE_FILE
from cardkit.deck.model import Card, Deck
from cardkit.diagnostics import ArgumentError, Message
from cardkit.files.yaml.text_editing import YamlText
from cardkit.template.editing.addresses import Address
from cardkit.template.editing.formatting import LAYER_KEYS, formatted_layer, inline, put_in_order
from cardkit.template.editing.template_files import TemplateFiles
from cardkit.template.loading.adapting import USUAL_CARDS
from cardkit.template.loading.merged import MergedTemplate
from cardkit.template.loading.merging import usual_template


class TemplateEditor:
    """One change to a template, which may take many steps. Each raises DeckError if it cannot be made."""

    def __init__(self, deck: Deck, card: Card, template: MergedTemplate) -> None:
        self.template = template
        self.files = TemplateFiles(deck, card, template)
        self.copies: dict[str, str] = {}  # the components whose edits go to a copy, with the copy's name
        self._deck = deck
        self._written: set[Address] = set()

    def set_values(self, layer: Address, values: Mapping[str, object]) -> None:
        """Sets some of a layer's keys. A value of None removes its key."""

        def alter(written: dict[str, Any]) -> None:
            for key, value in values.items():
                put_in_order(written, key, inline(value), LAYER_KEYS)

        self._edit(layer, lambda file, layer: file.change(layer.steps, alter))

    def insert(self, place: Address, layer: Mapping[str, Any]) -> None:
        """Adds a layer, which then has that address."""
        self._edit(place, lambda file, place: file.insert(place.steps, formatted_layer(layer)))

    def insert_empty_group(self, place: Address, group: Mapping[str, Any]) -> None:
        """Adds a group on several lines, so that the layers that move into it can bring their comments."""
        values = {**inline(group), "layers": []}
        self._edit(place, lambda file, place: file.insert(place.steps, values))

    def remove(self, layer: Address, keeps_comments: bool = False) -> None:
        """Takes a layer out, with the comments on its own lines unless those are to be kept."""

        def remove_from(file: YamlText, layer: Address) -> None:
            if not keeps_comments:
                file.give_up_comments(layer.steps)
            file.remove(layer.steps)

        self._edit(layer, remove_from)

    def move(self, layer: Address, place: Address) -> None:
        """Moves a layer, with its comments, to before the one that is now at a place."""
        place = self._in_copy(place)
        target = self._file_of(place)

        def move_from(source: YamlText, layer: Address) -> None:
            values = formatted_layer(source.value(layer.steps))
            target.insert(place.steps, values, source.written_entry(layer.steps))
            if target is not source:
                source.give_up_comments(layer.steps, with_those_above=True)
            source.remove(layer.after_insertion_at(place).steps, with_comments_above=True)

        self._edit(layer, move_from)

    def put_design(self, design: Address, layers: list[dict[str, Any]], is_adapted: bool) -> None:
        """Gives a face, a back or a component new layers, or makes a new one."""
        if self._is_adapted_for_other_cards(design):
            raise ArgumentError(
                Message(
                    "this part was changed for cards of another shape: "
                    "first give this kind a face or a back of its own"
                )
            )
        self.files.put_entry(design.section, design.name, [])  # or the old layers would be made into the new
        self.files.put_entry(design.section, design.name, [formatted_layer(layer) for layer in layers])
        self._written.add(design)
        if is_adapted:
            self.files.put_setting("extends", self.template.extends)  # no other look has its components
            self.files.put_entry("adapted", _key(design), self.template.variant or USUAL_CARDS)
        else:
            self._strike_off_adapted(design)

    def remove_design(self, design: Address) -> None:
        """Takes a face, a back or a component out of the deck's files, if they have it."""
        if self.files.file_with(design.section, design.name):
            self.files.put_entry(design.section, design.name, None)
            self._strike_off_adapted(design)

    def _strike_off_adapted(self, design: Address) -> None:
        """With nothing adapted, the file need not name its look, and deck.yaml can choose another again."""
        if not self.files.own_entry("adapted", _key(design)):
            return
        self.files.put_entry("adapted", _key(design), None)
        deck = self._deck
        decks_look = deck.appearance.template.name if deck.appearance.template else usual_template(deck)
        file = self.files.main_file()
        is_laid_over_it = file.path.name == TEMPLATE_FILE and self.template.extends == decks_look
        if is_laid_over_it and "adapted" not in file.value():
            self.files.put_setting("extends", None)

    def _is_adapted_for_other_cards(self, design: Address) -> bool:
        if (design.section, design.name) not in self.template.adapted:
            return False
        return not self.template.is_own(self.template.layers_of(design.section, design.name))

    def _edit(self, address: Address, edit: Callable[[YamlText, Address], None]) -> None:
        address = self._in_copy(address)
        file = self._file_of(address)
        self.files.edit(file, address.steps, lambda: edit(file, address))

    def _in_copy(self, address: Address) -> Address:
        if address.section == "components" and address.name in self.copies:
            return replace(address, name=self.copies[address.name])
        return address

    def _file_of(self, address: Address) -> YamlText:
        """Returns the deck's file with a face, a back or a component. A bundled one is copied there first."""
        if address.entry not in self._written:
            layers = self.template.layers_of(address.section, address.name)
            if self.template.is_own(layers):
                return self.files.open(layers.place.file.path)
            self.put_design(address.entry, layers, is_adapted=True)
        return self.files.file_with(address.section, address.name) or self.files.main_file()


def _key(design: Address) -> str:
    return f"{design.section}.{design.name}"
