"""Edits the files of the template that draws one card, and works out all that they are then to hold.

An entry that comes with cardkit is copied into the deck's file when it is first changed, and listed there
under `adapted`. Nothing is written here: the caller tries `contents`, or saves them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardkit.deck.entries import declare_kinds
from cardkit.deck.folder import KIND_TEMPLATE_PREFIX, TEMPLATE_FILE
from cardkit.deck.model import Card, Deck
from cardkit.diagnostics import ArgumentError, DeckError, Message
from cardkit.files.naming import UniqueNames
from cardkit.files.reading import read_bytes
from cardkit.files.yaml.formatting import Inline
from cardkit.files.yaml.schema_checks import ValuePath
from cardkit.files.yaml.text_editing import YamlText
from cardkit.template.editing.formatting import FILE_KEYS, LAYER_KEYS, formatted_layer, inline, put_in_order
from cardkit.template.loading.adapting import USUAL_CARDS
from cardkit.template.loading.merged import MergedTemplate

_NEW_FILE = b"format: 1\n"


@dataclass(frozen=True)
class Address:
    """A face, a back or a component; or with `positions`, a layer in it, through any groups on the way."""

    section: str
    name: str
    positions: tuple[int, ...] = ()

    def inner(self, position: int) -> "Address":
        """Returns the address of one of the layers that are listed here."""
        return Address(self.section, self.name, (*self.positions, position))

    @property
    def outer(self) -> "Address":
        """The address of what lists this layer."""
        return Address(self.section, self.name, self.positions[:-1])

    @property
    def steps(self) -> ValuePath:
        """The keys and positions that lead to this layer in its file."""
        return (*self.outer.steps_to_layers, self.positions[-1])

    @property
    def steps_to_layers(self) -> ValuePath:
        """The keys and positions that lead to the layers which are listed here."""
        if self.positions:
            return (*self.steps, "layers")
        return (self.section, self.name)

    def after_insertion_at(self, new: "Address") -> "Address":
        """Returns where this layer is once another has been put in."""
        depth = len(new.positions) - 1
        is_beside = Address(self.section, self.name, self.positions[:depth]) == new.outer
        if not is_beside or len(self.positions) <= depth or self.positions[depth] < new.positions[depth]:
            return self
        positions = list(self.positions)
        positions[depth] += 1
        return Address(self.section, self.name, tuple(positions))


class TemplateEditor:
    """One change to a template, which may take many steps. Each raises DeckError if it cannot be made."""

    def __init__(self, deck: Deck, card: Card, template: MergedTemplate) -> None:
        self.deck = deck
        self.card = card
        self.template = template
        self._files: dict[Path, YamlText] = {}
        self._saved: dict[Path, bytes] = {}
        self._main_path = template.main_file
        self._copied: set[tuple[str, str]] = set()

    def contents(self) -> dict[Path, bytes]:
        """Returns the new content of each file that has changed."""
        return {path: file.content for path, file in self._files.items() if file.content != self._saved[path]}

    def set_values(self, layer: Address, values: Mapping[str, object]) -> None:
        """Sets some of a layer's keys. A value of None removes its key."""

        def alter(written: dict[str, Any]) -> None:
            for key, value in values.items():
                put_in_order(written, key, inline(value), LAYER_KEYS)

        self._unshared(layer, lambda: self._file_of(layer).change(layer.steps, alter))

    def insert(self, place: Address, layer: Mapping[str, Any]) -> None:
        """Adds a layer, which then has that address."""
        steps = place.outer.steps_to_layers
        position = place.positions[-1]
        self._unshared(place, lambda: self._file_of(place).insert(steps, position, formatted_layer(layer)))

    def remove(self, layer: Address) -> None:
        """Takes a layer out."""
        self._unshared(layer, lambda: self._file_of(layer).remove(layer.steps))

    def move(self, layer: Address, place: Address) -> None:
        """Moves a layer, with its comments, to before the one that is now at a place."""
        self._file_of(place)
        self._unshared(layer, lambda: self._move(layer, place))

    def _move(self, layer: Address, place: Address) -> None:
        source, target = self._file_of(layer), self._file_of(place)
        steps = place.outer.steps_to_layers
        values = formatted_layer(source.value(layer.steps))
        written = source.written_entry(layer.steps)
        had_lines = target.has_entry_lines(steps)
        target.insert(steps, place.positions[-1], values, written)
        has_lines = target.has_entry_lines(steps)
        if has_lines and not had_lines:  # an empty list has just got lines, which can hold the comments
            target.insert(steps, 0, values, written)
            target.remove((*steps, 1))
        source.remove(layer.after_insertion_at(place).steps, with_comments=has_lines)

    def put_design(self, design: Address, layers: list[dict[str, Any]], is_adapted: bool) -> None:
        """Gives a face or a back new layers, or makes a new one."""
        if self._is_adapted_for_other_cards(design):
            raise ArgumentError(
                Message(
                    "this part was changed for cards of another shape: "
                    "first give this kind a face or a back of its own"
                )
            )
        self.put_entry(design.section, design.name, [])  # or the old layers would be changed into the new
        self.put_entry(design.section, design.name, [formatted_layer(layer) for layer in layers])
        self._copied.add((design.section, design.name))
        if is_adapted:
            self.mark_as_adapted(design)
        else:
            self.put_entry("adapted", f"{design.section}.{design.name}", None)

    def mark_as_adapted(self, design: Address) -> None:
        """Lists a face, a back or a component under `adapted`, for cards of this one's shape."""
        self.put_setting("extends", self.template.extends)  # it names components that no other look has
        self.put_entry("adapted", f"{design.section}.{design.name}", self.template.variant or USUAL_CARDS)

    def remove_design(self, design: Address) -> None:
        """Takes a face, a back or a component out of the deck's files, if they have it."""
        if self._file_with(design.section, design.name):
            self.put_entry(design.section, design.name, None)
            self.put_entry("adapted", f"{design.section}.{design.name}", None)

    def _is_adapted_for_other_cards(self, design: Address) -> bool:
        if (design.section, design.name) not in self.template.adapted:
            return False
        return not self.template.is_own(self.template.layers_of(design.section, design.name))

    def put_entry(self, section: str, name: str, value: object) -> None:
        """Sets an entry such as a style, in the file that has it or else in the main one. None removes it."""

        def alter(values: dict[str, Any]) -> None:
            entries = {**(values.get(section) or {}), name: value}
            kept = {key: entry for key, entry in entries.items() if entry is not None}
            put_in_order(values, section, kept or None, FILE_KEYS)

        file = self._file_with(section, name) or self.main_file()
        try:
            file.change((), alter)
        except DeckError:
            file.spell_out_aliases((section, name))
            file.change((), alter)

    def own_entry(self, section: str, name: str) -> Any:
        """Returns an entry as the deck's files have it, or None if they lack it."""
        file = self._file_with(section, name)
        return file.value((section, name)) if file else None

    def put_setting(self, key: str, value: object) -> None:
        """Sets a key at the top of the main file. None removes it."""
        self.main_file().change((), lambda values: put_in_order(values, key, value, FILE_KEYS))

    def change_catalogue(self, alter: Callable[[dict[str, Any]], object]) -> None:
        """Lets `alter` change the values of deck.yaml."""
        self._open(self.deck.file).change((), alter)

    def change_kind(self, alter: Callable[[dict[str, Any]], object]) -> None:
        """Lets `alter` change what deck.yaml says of the card's kind."""

        def alter_kind(values: dict[str, Any]) -> None:
            declare_kinds(values)
            kind = values["kinds"].get(self.card.kind) or Inline()
            values["kinds"][self.card.kind] = kind
            alter(kind)

        self.change_catalogue(alter_kind)

    def main_file(self) -> YamlText:
        """Returns the deck's own file of this template, which is started if there is none."""
        if self._main_path is None:
            self._main_path = self._start_main_file()
        return self._open(self._main_path)

    def _start_main_file(self) -> Path:
        """The deck's template.yaml does not reach a kind that names a look of its own."""
        folder = self.deck.folder
        name = TEMPLATE_FILE
        content = _NEW_FILE
        if self.card.appearance.template != self.deck.appearance.template:
            taken = UniqueNames(path.stem for path in folder.iterdir())
            name = taken.new_file(KIND_TEMPLATE_PREFIX + self.card.kind) + ".yaml"
            content += f"extends: {self.template.extends}\n".encode()
            self.change_kind(lambda kind: kind.update(template=name))
        self._saved[folder / name] = _NEW_FILE if name == TEMPLATE_FILE else b""
        self._files[folder / name] = YamlText(folder / name, content)
        return folder / name

    def _open(self, path: Path) -> YamlText:
        if path not in self._files:
            self._saved[path] = read_bytes(path)
            self._files[path] = YamlText(path, self._saved[path])
        return self._files[path]

    def _file_with(self, section: str, name: str) -> YamlText | None:
        """Returns the last of the deck's files that has an entry, which is the one that counts."""
        if self._main_path is None:
            return None
        included = sorted(self.template.own_files - {self._main_path})
        for path in [self._main_path, *included]:
            if name in (self._open(path).value().get(section) or {}):
                return self._open(path)
        return None

    def _file_of(self, address: Address) -> YamlText:
        """Returns the deck's file with a face, a back or a component. A bundled one is copied there first."""
        if (address.section, address.name) in self._copied:
            return self._file_with(address.section, address.name) or self.main_file()
        layers = self.template.layers_of(address.section, address.name)
        if self.template.is_own(layers):
            return self._open(layers.place.file.path)
        self.put_design(Address(address.section, address.name), layers, is_adapted=True)
        return self.main_file()

    def _unshared(self, layer: Address, edit: Callable[[], None]) -> None:
        """Makes an edit. If it would also change what the layer shares through an alias, they part first."""
        file = self._file_of(layer)
        before = {each: each.content for each in self._files.values()}
        try:
            edit()
        except DeckError:
            for each, content in before.items():
                each.content = content
            file.spell_out_aliases(layer.steps)
            edit()
