"""Moves, groups, copies and removes layers. A function returns the layers that it leaves selected."""

import math
from collections.abc import Sequence

from cardkit.diagnostics import ArgumentError, Message
from cardkit.graphics.geometry import Box, enclosing
from cardkit.template.editing.boxes import WHOLE_BOX, Written, short_number, written_box
from cardkit.template.editing.editor import TemplateEditor
from cardkit.template.editing.formatting import in_order
from cardkit.template.editing.layer_tree import PlacedLayer, Positions, box_within
from cardkit.template.tracing import Placement

_ASIDE = 2  # millimetres, by which a copy is moved so that it can be seen
_PASSED_TO_INNER_LAYERS = ("when", "hidden")
_NO_PLACE = Message("that layer has no place on this card: choose a card that shows it")


def box_for(layer: PlacedLayer, box: Box) -> list[Written]:
    """Returns what to write for a layer to lie in a box."""
    parent = _placement_of(layer).parent
    return written_box(layer.as_written(box, parent), parent, layer.source.get("box", WHOLE_BOX))


def box_for_version(version: PlacedLayer, layer: PlacedLayer, box: Box) -> list[Written]:
    """Returns what to write for another version of a layer to change as that does, when it is given a box."""
    placement = _placement_of(layer)
    own = box_within(version.source, placement.parent, version.is_mirrored)
    x, y, width, height = (mine + new - old for mine, new, old in zip(own, box, placement.box, strict=True))
    moved = Box(x, y, width if width > 0 else box.width, height if height > 0 else box.height)
    old = version.source.get("box", WHOLE_BOX)
    return written_box(version.as_written(moved, placement.parent), placement.parent, old)


def remove(editor: TemplateEditor, layers: Sequence[PlacedLayer]) -> None:
    """Removes layers."""
    for layer in reversed(_each_once(layers)):
        editor.remove(layer.address)


def duplicate(editor: TemplateEditor, layers: Sequence[PlacedLayer]) -> list[Positions]:
    """Puts copies of some neighbours above the last of them."""
    outer, layers = _neighbours(layers)
    first = layers[-1].positions[-1] + 1
    for position, layer in enumerate(layers, start=first):
        values = dict(layer.source)
        if "box" in values and layer.placement and not outer.source.get("flow"):
            box = layer.placement.box
            values["box"] = box_for(layer, box._replace(x=box.x + _ASIDE, y=box.y + _ASIDE))
        editor.insert(outer.inner_address.inner(position), values)
    return [(*outer.positions, first + number) for number in range(len(layers))]


def move(editor: TemplateEditor, layer: PlacedLayer, into: PlacedLayer, position: int) -> list[Positions]:
    """Puts a layer before the one that is now at a position of a group. On the card, it stays where it is."""
    if layer.address.holds(into.inner_address):
        raise ArgumentError(Message("a layer cannot be put there"))
    if layer.address.outer != into.inner_address:
        _keep_in_place(editor, layer, into)
    editor.move(layer.address, into.inner_address.inner(position))

    positions = [*into.positions, position]
    *outer_positions, old_position = layer.positions
    depth = len(outer_positions)
    is_within_the_old_list = len(positions) > depth and positions[:depth] == outer_positions
    if is_within_the_old_list and positions[depth] > old_position:
        positions[depth] -= 1  # the layer has left a gap before it
    return [tuple(positions)]


def group(editor: TemplateEditor, layers: Sequence[PlacedLayer]) -> list[Positions]:
    """Puts some neighbours into a group that just holds them, where the last of them was."""
    outer, layers = _neighbours(layers)
    if outer.source.get("flow"):
        raise ArgumentError(
            Message("layers in a row or a column cannot be grouped: they would lose their room")
        )
    placements = [_placement_of(layer) for layer in layers]
    parent = placements[0].parent
    around = enclosing([placement.box for placement in placements])
    for layer, placement in zip(layers, placements, strict=True):
        _put_within(editor, layer, placement.box, around, layer.is_mirrored)

    position = layers[-1].positions[-1] + 1
    values = {"type": "group", "box": _box_unless_whole(layers[0].as_written(around, parent), parent)}
    editor.insert_empty_group(outer.inner_address.inner(position), in_order(values))
    for layer in reversed(layers):
        editor.move(layer.address, outer.inner_address.inner(position).inner(0))
        position -= 1
    return [(*outer.positions, position)]


def ungroup(editor: TemplateEditor, layer: PlacedLayer) -> list[Positions]:
    """Puts a group's layers in its place."""
    outer, _ = _neighbours([layer])
    settings = set(layer.source) - {"type", "box", "layers", *_PASSED_TO_INNER_LAYERS}
    if layer.source["type"] != "group" or settings or outer.source.get("flow"):
        raise ArgumentError(
            Message("this group does more than hold its layers, and the card would change without it")
        )
    for inner in layer.inner:
        if "box" in layer.source:
            _keep_in_place(editor, inner, outer)
        _pass_on_conditions(editor, layer, inner)
    position = layer.positions[-1]
    count = len(layer.inner)
    for number in range(count):
        group_now = outer.inner_address.inner(position + number)
        editor.move(group_now.inner(0), group_now)
    editor.remove(outer.inner_address.inner(position + count), keeps_comments=True)
    return [(*outer.positions, position + number) for number in range(count)]


def _pass_on_conditions(editor: TemplateEditor, group: PlacedLayer, inner: PlacedLayer) -> None:
    if group.source.get("hidden"):
        editor.set_values(inner.address, {"hidden": True})
    if "when" in group.source:
        conditions = [*_conditions_of(group), *_conditions_of(inner)]
        editor.set_values(inner.address, {"when": conditions[0] if len(conditions) == 1 else conditions})


def _conditions_of(layer: PlacedLayer) -> list[object]:
    when = layer.source.get("when", [])
    return list(when) if isinstance(when, list) else [when]


def _placement_of(layer: PlacedLayer) -> Placement:
    if layer.placement is None:
        raise ArgumentError(_NO_PLACE)
    return layer.placement


def _keep_in_place(editor: TemplateEditor, layer: PlacedLayer, into: PlacedLayer) -> None:
    """In a stack, a layer takes the place that the stack gives it."""
    if into.source.get("flow"):
        editor.set_values(layer.address, {"box": None})
        return
    placement, target = _placement_of(layer), _placement_of(into)
    to_target = placement.transform.followed_by(target.inner_transform.inverse)
    x, y = to_target.of_point(*placement.box.centre)
    box = placement.box._replace(x=x - placement.box.width / 2, y=y - placement.box.height / 2)
    _put_within(editor, layer, box, target.inner or target.box, into.mirrors_inner)

    turned_by = round(math.degrees(math.atan2(to_target.b, to_target.a)), 2)
    if turned_by and layer.source["type"] != "outline":
        turn = math.remainder(placement.turn + turned_by, 360) * (-1 if into.mirrors_inner else 1)
        editor.set_values(layer.address, {"rotate": short_number(turn) or None})


def _put_within(editor: TemplateEditor, layer: PlacedLayer, box: Box, parent: Box, is_mirrored: bool) -> None:
    if layer.source["type"] == "outline":  # which has no box
        return
    if is_mirrored:
        box = box.mirrored_in(parent)
    old = [each if isinstance(each, str) else 0 for each in layer.source.get("box", WHOLE_BOX)]
    editor.set_values(layer.address, {"box": _box_unless_whole(box, parent, old)})


def _box_unless_whole(box: Box, parent: Box, old: Sequence[Written] = WHOLE_BOX) -> list[Written] | None:
    if written_box(box, parent) == list(WHOLE_BOX):
        return None
    return written_box(box, parent, old)


def _each_once(layers: Sequence[PlacedLayer]) -> list[PlacedLayer]:
    """Returns layers in the order of their files, with none twice."""
    by_address = {layer.address: layer for layer in layers}
    return sorted(by_address.values(), key=lambda layer: layer.address.positions)


def _neighbours(layers: Sequence[PlacedLayer]) -> tuple[PlacedLayer, list[PlacedLayer]]:
    """Returns what holds some layers, and the layers from the bottom up."""
    outer = layers[0].outer
    if outer is None or any(layer.outer is not outer for layer in layers):
        raise ArgumentError(Message("choose layers that are in the same group"))
    return outer, _each_once(layers)
