"""Finds the designs that share a component, and gives one of them a copy to itself.

A look uses one component in many places: its rays may be on the face, the back and the rulebook's cover. An
edit on the face must not reach those. Only the faces of a game's own kinds go on sharing.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from cardkit.files.naming import UniqueNames
from cardkit.files.yaml.tree import Map, Seq
from cardkit.template.editing.addresses import DEFAULT, Address
from cardkit.template.editing.editor import TemplateEditor
from cardkit.template.loading.merged import MergedTemplate


class Sharing:
    """What one face or back shares with the rest of its template."""

    def __init__(self, template: MergedTemplate, design: Address) -> None:
        self._template = template
        self._design = design
        self._used: dict[str, set[str]] = {}

    @cached_property
    def components(self) -> set[str]:
        """The components that the design uses, however deep."""
        return self._used_in(self._layers_of(self._design))

    def other_users(self, component: str) -> list[Address]:
        """Returns the other faces, backs and figures that use a component."""
        return [design for design, used in self._used_by_others.items() if component in used]

    def must_be_copied(self, component: str) -> bool:
        """Tells whether an edit to a component would reach further than anyone would expect."""
        template = self._template
        is_users = template.is_own(template.components[component])
        if is_users and ("components", component) not in template.adapted:
            return False
        others = self.other_users(component)
        return bool(others) and not all(map(self._is_of_a_games_kind, [self._design, *others]))

    def copy_for_this_design(self, editor: TemplateEditor, components: Iterable[str]) -> None:
        """Gives the design its own copies of some components, and of the shared ones that lead to them."""
        template = self._template
        wanted = set(components)
        leading = [name for name in self.components if name in wanted or wanted & self._used_by(name)]
        names = UniqueNames(template.components)
        prefix = self._design.name
        if prefix == DEFAULT:
            prefix = "face" if self._design.section == "faces" else "back"
        copied = sorted(name for name in leading if self.other_users(name))
        for name in copied:
            layers = template.components[name]
            is_adapted = not template.is_own(layers) or ("components", name) in template.adapted
            editor.copies[name] = names.new(f"{prefix} {name}")
            editor.put_design(Address("components", editor.copies[name]), layers, is_adapted)
        for holder in [self._design, *(Address("components", name) for name in sorted(leading))]:
            for address, layer in layers_within(self._layers_of(holder), holder):
                if layer["type"] == "component" and layer["name"] in copied:
                    editor.set_values(address, {"name": editor.copies[layer["name"]]})

    def _is_of_a_games_kind(self, design: Address) -> bool:
        is_added = self._template.has_added("faces", design.name)
        return design.section == "faces" and design.name != DEFAULT and not is_added

    @cached_property
    def _used_by_others(self) -> dict[Address, set[str]]:
        others = [design for design in _all_designs(self._template) if design != self._design]
        return {design: self._used_in(self._layers_of(design)) for design in others}

    def _used_by(self, component: str) -> set[str]:
        if component not in self._used:
            self._used[component] = self._used_in(self._template.components[component])
        return self._used[component]

    def _used_in(self, layers: Seq) -> set[str]:
        used = set()
        for _, layer in layers_within(layers, self._design):
            if layer["type"] == "component":
                used |= {layer["name"], *self._used_by(layer["name"])}
        return used

    def _layers_of(self, entry: Address) -> Seq:
        return self._template.layers_of(entry.section, entry.name)


def _all_designs(template: MergedTemplate) -> list[Address]:
    """Returns the address of each face, back and figure of a template."""
    sections = ("faces", "backs", "figures")
    return [Address(section, name) for section in sections for name in template.names_in(section)]


def layers_within(layers: Seq, holder: Address) -> Iterator[tuple[Address, Map]]:
    """Yields the layers of a list, and those of its groups, each with its address."""
    for position, layer in enumerate(layers):
        yield holder.inner(position), layer
        if "layers" in layer:
            yield from layers_within(layer["layers"], holder.inner(position))
