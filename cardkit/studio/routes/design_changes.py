"""Reads the change to a design that a request asks for. `do` names its sort."""

import math
from collections.abc import Callable
from functools import partial

from cardkit.files.naming import slug
from cardkit.graphics.geometry import Box
from cardkit.studio.requests import bad_value, checked, sent, sent_choice
from cardkit.studio.services.design import starting
from cardkit.studio.services.design.designer import Change
from cardkit.studio.services.design.sides import Side
from cardkit.studio.services.design.views import fields_of, layer_id
from cardkit.studio.services.edits import as_read_back
from cardkit.studio.services.errors import ConflictError
from cardkit.template.editing import arranging, named_settings, new_layers
from cardkit.template.editing.editor import TemplateEditor
from cardkit.template.editing.formatting import LAYER_KEYS
from cardkit.template.editing.layer_tree import PlacedLayer, Positions

_FARTHEST = 5_000  # millimetres
_SMALLEST = 0.05
_SETTABLE_KEYS = frozenset(LAYER_KEYS) - {"type", "layers"}


def sent_change() -> Change:
    """Returns the request's change."""
    return _CHANGES[sent_choice("do", list(_CHANGES))]


def sent_layers(side: Side) -> list[PlacedLayer]:
    """Returns the layers that the request names. Raises ConflictError if one has changed meanwhile."""
    layers = [_layer(side, entry) for entry in sent("layers", list)]
    if not layers:
        raise bad_value("layers")
    return layers


def _layer(side: Side, entry: object) -> PlacedLayer:
    """A layer that was only pushed along, by one added elsewhere, is still known by its stamp."""
    seen = checked(entry, dict, "layers")
    alike = [layer for layer in side.root.walk() if layer.stamp == seen.get("stamp")]
    for layer in alike:
        if layer_id(layer.positions) == seen.get("id") or len(alike) == 1:
            return layer
    raise ConflictError


def _numbers(value: object, count: int, name: str) -> list[float]:
    numbers = checked(value, list, name)
    if len(numbers) != count or not all(type(each) in (int, float) for each in numbers):
        raise bad_value(name)
    if not all(abs(each) < _FARTHEST and math.isfinite(each) for each in numbers):
        raise bad_value(name)
    return numbers


def _set(editor: TemplateEditor, side: Side) -> None:
    for layer, entry in zip(sent_layers(side), sent("layers", list), strict=True):
        sent_values = checked(entry.get("values", {}), dict, "values")
        if not _SETTABLE_KEYS.issuperset(sent_values):
            raise bad_value("values")
        values = {key: as_read_back(value) for key, value in sent_values.items()}
        if "box" in entry:
            box = Box(*_numbers(entry["box"], 4, "box"))
            if min(box.width, box.height) < _SMALLEST:
                raise bad_value("box")
            values["box"] = arranging.box_for(layer, box)
        editor.set_values(layer.address, values)
        if "font" in values:
            named_settings.drop_unused_typeface(editor, layer, values["font"])


def _add(editor: TemplateEditor, side: Side) -> list[Positions]:
    canvas = side.drawn.canvas
    middle = None
    if point := sent("at", list, []):
        x, y = _numbers(point, 2, "at")
        transform = canvas.scaling.transform
        middle = transform.inverse.of_point(x, y) if transform else (x, y)
    ground = next(
        (each for each in side.root.walk() if layer_id(each.positions) == sent("onto", str, "")), None
    )
    layer = new_layers.placed_layer(
        _new_layer(side), canvas.scaling.edge, middle, ground, canvas.template.palette
    )
    position = len(side.root.inner)
    editor.insert(side.root.address.inner(position), layer)
    return [(position,)]


def _new_layer(side: Side) -> new_layers.NewLayer:
    match sent_choice("sort", ["shape", "field", "text", "picture", "icon", "component"]):
        case "shape":
            return new_layers.SHAPES[sent_choice("name", list(new_layers.SHAPES))]
        case "field":
            fields = {field.id: field for field in fields_of(side)}
            return new_layers.field_layer(fields[sent_choice("name", list(fields))])
        case "text":
            return new_layers.text_layer(str(as_read_back(sent("name", str))))
        case "picture":
            return new_layers.picture_layer(sent("name", str))
        case "icon":
            return new_layers.icon_layer(sent("name", str))
    return new_layers.NewLayer({"type": "component", "name": sent("name", str)}, 20, 20)


def _move(editor: TemplateEditor, side: Side) -> list[Positions]:
    """The layer goes above or below a second one, or inside that."""
    layers = sent_layers(side)
    if len(layers) != 2:
        raise bad_value("layers")
    layer, other = layers
    where = sent_choice("where", ["above", "below", "inside"])
    if where == "inside":
        if other.source["type"] != "group":
            raise bad_value("where")
        return arranging.move(editor, layer, other, len(other.inner))
    position = other.positions[-1] + (where == "above")
    return arranging.move(editor, layer, other.outer or side.root, position)


def _start(editor: TemplateEditor, side: Side) -> list[Positions]:
    match sent_choice("from", ["blank", "picture", "look", "original"]):
        case "blank":
            starting.start_blank(editor, side)
        case "picture":
            starting.start_from_picture(editor, side, sent("name", str))
        case "look":
            starting.start_from_look(editor, side, sent_choice("name", starting.looks_for(side)))
        case "original":
            starting.go_back(editor, side)
    return []


def _set_ink(editor: TemplateEditor, side: Side) -> None:
    name = sent("name", str)
    if name not in side.drawn.design.source.palette:
        name = slug(name)
    if not name:
        raise bad_value("name")
    editor.put_entry("palette", name, sent("ink", str))


def _save_style(editor: TemplateEditor, side: Side) -> None:
    named_settings.save_style(editor, sent_layers(side)[0], sent("name", str, "") or None)


def _save_component(editor: TemplateEditor, side: Side) -> None:
    named_settings.save_component(editor, sent_layers(side)[0], sent("name", str))


def _ungroup(editor: TemplateEditor, side: Side) -> list[Positions]:
    return arranging.ungroup(editor, sent_layers(side)[0])


def _with_layers(
    arrange: Callable[[TemplateEditor, list[PlacedLayer]], list[Positions]],
    editor: TemplateEditor,
    side: Side,
) -> list[Positions]:
    return arrange(editor, sent_layers(side))


_CHANGES: dict[str, Change] = {
    "set": _set,
    "add": _add,
    "move": _move,
    "remove": partial(_with_layers, arranging.remove),
    "duplicate": partial(_with_layers, arranging.duplicate),
    "group": partial(_with_layers, arranging.group),
    "ungroup": _ungroup,
    "start": _start,
    "part-kind": starting.part_kind,
    "ink": _set_ink,
    "style": _save_style,
    "component": _save_component,
}
