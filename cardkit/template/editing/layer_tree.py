"""Lists the layers of a drawn side as a tree, each with what is written for it and where it landed."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardkit.deck.writing_systems import is_right_to_left
from cardkit.files.yaml.tree import Map, Seq
from cardkit.graphics.geometry import Box
from cardkit.template.editing.editor import Address
from cardkit.template.layers import Layer, Stack
from cardkit.template.sides import DrawnSide
from cardkit.template.tracing import LayerPath, Placement, trace

Positions = tuple[int, ...]  # from the design down to a layer, through groups and components alike


@dataclass(eq=False)
class PlacedLayer:
    """A layer in the tree. A component that is used twice has its layers there twice, with one address."""

    positions: Positions
    address: Address
    source: Map
    placement: Placement | None  # None if it is hidden, or has no place on this card
    is_mirrored: bool  # whether its box is measured from the right
    mirrors_inner: bool
    outer: "PlacedLayer | None" = None
    inner: list["PlacedLayer"] = field(default_factory=list)

    @property
    def inner_address(self) -> Address:
        """The address of the list that holds the layers inside it."""
        if self.source.get("type") == "component":
            return Address("components", self.source["name"])
        return self.address

    @property
    def stamp(self) -> str:
        """A word that changes when what is written for the layer does."""
        return hashlib.sha256(repr(self.source).encode()).hexdigest()[:12]

    def walk(self) -> Iterator["PlacedLayer"]:
        """Yields all the layers inside it, in the order in which they are drawn."""
        for layer in self.inner:
            yield layer
            yield from layer.walk()

    def as_written(self, box: Box, parent: Box) -> Box:
        """Returns a box as this layer has to state it, which in a mirrored layout is from the right."""
        return box.mirrored_in(parent) if self.is_mirrored else box


def layer_tree(side: DrawnSide, section: str) -> PlacedLayer:
    """Returns the root of a side's tree, which stands for the design itself."""
    design = side.design
    layers = design.source.layers_of(section, design.name)
    builder = _TreeBuilder(side)
    path = (design.layer,)
    root = PlacedLayer(
        (), Address(section, design.name), Map(layers.place), builder.placements[path], False, False
    )
    builder.add_inner(root, layers, path)
    return root


class _TreeBuilder:
    def __init__(self, side: DrawnSide) -> None:
        self.placements = trace(side)
        self._components = side.design.source.components
        self._is_right_to_left = is_right_to_left(side.canvas.drawing.painter.deck.language)

    def add_inner(self, outer: PlacedLayer, sources: Seq, path: LayerPath) -> None:
        """`path` is empty inside a hidden layer."""
        read = iter(_inner_layers(path[-1]) if path else ())
        for position, source in enumerate(sources):
            own_path = (*path, next(read)) if path and not source.get("hidden") else ()
            layer = PlacedLayer(
                (*outer.positions, position),
                outer.inner_address.inner(position),
                source,
                self.placements.get(own_path),
                is_mirrored=outer.mirrors_inner,
                mirrors_inner=self._is_right_to_left and source.get("mirror", outer.mirrors_inner),
                outer=outer,
            )
            outer.inner.append(layer)
            if source["type"] == "group":
                self.add_inner(layer, source["layers"], own_path)
            elif source["type"] == "component" and layer.placement and layer.placement.is_shown:
                # With every component opened, a look would have many thousands of layers.
                self.add_inner(layer, self._components[source["name"]], own_path)


def _inner_layers(layer: Layer) -> tuple[Layer, ...]:
    return layer.body.layers if isinstance(layer.body, Stack) else ()
