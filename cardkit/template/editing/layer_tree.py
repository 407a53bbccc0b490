"""Lists the layers of a drawn side as a tree, each with what is written for it and where it landed."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardkit.deck.writing_systems import is_right_to_left
from cardkit.diagnostics import Diagnostics
from cardkit.files.yaml.tree import Map, Seq
from cardkit.graphics.geometry import Box, rotated
from cardkit.template.editing.addresses import Address
from cardkit.template.layers import Layer, Stack
from cardkit.template.loading.value_reader import ValueReader
from cardkit.template.sides import DrawnSide
from cardkit.template.tracing import LayerPath, Placement, trace

Positions = tuple[int, ...]  # from the design down to a layer, through groups and components alike


@dataclass(eq=False)
class PlacedLayer:
    """A layer in the tree. A component that is used twice has its layers there twice, with one address."""

    positions: Positions
    address: Address
    source: Map
    placement: Placement | None  # None if it has no place on this card
    is_mirrored: bool = False  # whether its box is measured from the right
    mirrors_inner: bool = False
    stamp: str = ""  # a word that changes when what is written for it does
    outer: "PlacedLayer | None" = None
    inner: list["PlacedLayer"] = field(default_factory=list)

    @property
    def inner_address(self) -> Address:
        """The address of the list that holds the layers inside it."""
        if self.source.get("type") == "component":
            return Address("components", self.source["name"])
        return self.address

    @property
    def is_shown(self) -> bool:
        """Whether this card draws it."""
        return self.placement is not None and self.placement.is_shown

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
    root = PlacedLayer((), Address(section, design.name), Map(layers.place), builder.placements[path])
    builder.add_inner(root, layers, path)
    _add_stamps(list(root.walk()))
    return root


def box_within(source: Map, parent: Box, is_mirrored: bool) -> Box:
    """Returns the box that is written for a layer, inside an enclosing one."""
    if "box" not in source:
        return parent
    written = ValueReader(Diagnostics()).box(source["box"])
    return written._replace(is_from_the_right=is_mirrored).within(parent)


def _add_stamps(layers: list[PlacedLayer]) -> None:
    """A stamp counts the layers that are written alike, so that none can pass for a changed twin."""
    digests = [hashlib.sha256(repr(layer.source).encode()).hexdigest()[:12] for layer in layers]
    counts = Counter(digests)
    for layer, digest in zip(layers, digests, strict=True):
        layer.stamp = f"{digest}-{counts[digest]}"


class _TreeBuilder:
    def __init__(self, side: DrawnSide) -> None:
        self.placements = trace(side)
        self._components = side.design.source.components
        self._is_right_to_left = is_right_to_left(side.canvas.drawing.painter.deck.language)

    def add_inner(self, outer: PlacedLayer, sources: Seq, path: LayerPath) -> None:
        paths = _inner_paths(sources, path)
        for position, source in enumerate(sources):
            layer = PlacedLayer(
                (*outer.positions, position),
                outer.inner_address.inner(position),
                source,
                self.placements.get(paths[position]) or _place_if_it_were_shown(source, outer),
                is_mirrored=outer.mirrors_inner,
                mirrors_inner=self._is_right_to_left and source.get("mirror", outer.mirrors_inner),
                outer=outer,
            )
            outer.inner.append(layer)
            if source["type"] == "group":
                self.add_inner(layer, source["layers"], paths[position])
            elif source["type"] == "component" and paths[position] in self.placements:
                # With every component opened, a look would have many thousands of layers.
                self.add_inner(layer, self._components[source["name"]], paths[position])


def _inner_paths(sources: Seq, path: LayerPath) -> list[LayerPath]:
    """Returns the path of each layer in a list. It is empty for one that is hidden, and so was not read."""
    read: list[Layer] = []
    if path and isinstance(path[-1].body, Stack):
        read = list(path[-1].body.layers)
    paths: list[LayerPath] = []
    for source in sources:
        if read and not source.get("hidden"):
            paths.append((*path, read.pop(0)))
        else:
            paths.append(())
    return paths


def _place_if_it_were_shown(source: Map, outer: PlacedLayer) -> Placement | None:
    """In a stack, a layer that is not shown has no place."""
    around = outer.placement
    if around is None or around.inner is None or outer.source.get("flow"):
        return None
    box = box_within(source, around.inner, outer.mirrors_inner)
    turn = source.get("rotate", 0) * (-1 if outer.mirrors_inner else 1)
    placement = Placement(around.inner, box, turn, around.inner_transform, is_shown=False)
    if box.width > 0 and box.height > 0:
        placement.inner = box.fitted(1, 1) if source.get("square") else box
        placement.inner_transform = rotated(turn, *box.centre).followed_by(around.inner_transform)
    return placement
