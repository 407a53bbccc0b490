"""Moves, groups, copies and removes layers. Each function returns the layers that it leaves selected."""

from collections.abc import Sequence

from cardkit.diagnostics import ArgumentError, Message
from cardkit.graphics.geometry import Box, enclosing
from cardkit.template.editing.boxes import WHOLE_BOX, Written, written_box
from cardkit.template.editing.editor import TemplateEditor
from cardkit.template.editing.formatting import in_order
from cardkit.template.editing.layer_tree import PlacedLayer, Positions

_ASIDE = 2  # millimetres, by which a copy is moved so that it can be seen
_PASSED_TO_INNER_LAYERS = ("when", "hidden")
_NO_PLACE = Message("that layer has no place on this card: choose a card that shows it")


def box_for(layer: PlacedLayer, box: Box) -> list[Written]:
    """Returns what to write for a layer to lie in a box."""
    if layer.placement is None:
        raise ArgumentError(_NO_PLACE)
    parent = layer.placement.parent
    return written_box(layer.as_written(box, parent), parent, layer.source.get("box", WHOLE_BOX))


def remove(editor: TemplateEditor, layers: Sequence[PlacedLayer]) -> list[Positions]:
    """Removes layers."""
    for layer in reversed(_each_once(layers)):
        editor.remove(layer.address)
    return []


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
    if into is layer or into in layer.walk() or not 0 <= position <= len(into.inner):
        raise ArgumentError(Message("a layer cannot be put there"))
    if into is not layer.outer:
        _keep_in_place(editor, layer, into)
    editor.move(layer.address, into.inner_address.inner(position))

    positions = [*into.positions, position]
    depth = len(layer.positions) - 1
    if tuple(positions[:depth]) == layer.positions[:-1] and positions[depth : depth + 1] > [
        layer.positions[-1]
    ]:
        positions[depth] -= 1  # the layer has left a gap before it
    return [tuple(positions)]


def group(editor: TemplateEditor, layers: Sequence[PlacedLayer]) -> list[Positions]:
    """Puts some neighbours into a group that just holds them, where the last of them was."""
    outer, layers = _neighbours(layers)
    values = {"type": "group", "flow": outer.source.get("flow"), "gap": outer.source.get("gap")}
    placements = [layer.placement for layer in layers if layer.placement]
    if len(placements) == len(layers) and not outer.source.get("flow"):
        around = enclosing([placement.box for placement in placements])
        values["box"] = _box_unless_whole(
            layers[0].as_written(around, placements[0].parent), placements[0].parent
        )
        for layer in layers:
            _put_within(editor, layer, around, layer.is_mirrored)

    # A group with no layers would be written on one line, where their comments have no room.
    position = layers[-1].positions[-1] + 1
    editor.insert(outer.inner_address.inner(position), in_order({**values, "layers": [{"type": "ellipse"}]}))
    for layer in reversed(layers):
        editor.move(layer.address, outer.inner_address.inner(position).inner(0))
        position -= 1
    editor.remove(outer.inner_address.inner(position).inner(len(layers)))
    return [(*outer.positions, position)]


def ungroup(editor: TemplateEditor, layer: PlacedLayer) -> list[Positions]:
    """Puts a group's layers in its place."""
    outer, _ = _neighbours([layer])
    settings = set(layer.source) - {"type", "box", "layers", *_PASSED_TO_INNER_LAYERS}
    if layer.source["type"] != "group" or settings or outer.source.get("flow"):
        raise ArgumentError(
            Message("this group does more than hold its layers, and the card would change without it")
        )
    position = layer.positions[-1]
    for inner in layer.inner:
        if "box" in layer.source:
            _keep_in_place(editor, inner, outer)
        _pass_on_conditions(editor, layer, inner)
    count = len(layer.inner)
    editor.insert(layer.address.inner(count), {"type": "ellipse"})  # so that the last takes its comments too
    for number in range(count):
        group_now = outer.inner_address.inner(position + number)
        editor.move(group_now.inner(0), group_now)
    editor.remove(outer.inner_address.inner(position + count))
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


def _keep_in_place(editor: TemplateEditor, layer: PlacedLayer, into: PlacedLayer) -> None:
    """In a stack, a layer takes the place that the stack gives it."""
    if into.source.get("flow"):
        editor.set_values(layer.address, {"box": None})
    elif into.placement is None or into.placement.inner is None or layer.placement is None:
        raise ArgumentError(_NO_PLACE)
    else:
        _put_within(editor, layer, into.placement.inner, into.mirrors_inner)


def _put_within(editor: TemplateEditor, layer: PlacedLayer, parent: Box, is_mirrored: bool) -> None:
    if layer.placement is None or layer.source["type"] == "outline":  # which has no box
        return
    box = layer.placement.box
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
