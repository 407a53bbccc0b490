"""Makes the layers that are added to a card, each with a size and settings that suit what it shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardkit.deck.texts.markup import escape_every_sign
from cardkit.graphics.geometry import Box, overlap
from cardkit.graphics.inks import WHITE, contrasting, parse_ink
from cardkit.template.editing.boxes import written_box
from cardkit.template.editing.card_fields import CardField
from cardkit.template.editing.formatting import in_order
from cardkit.template.editing.layer_tree import PlacedLayer
from cardkit.template.expressions import Palette

Point = tuple[float, float]


@dataclass(frozen=True)
class NewLayer:
    """A layer that has no box yet. Its width and height are for a poker card, and no width spans the card."""

    values: Mapping[str, Any]
    width: float | None
    height: float


def _polygon(path: str, width: float = 14, height: float = 14) -> NewLayer:
    return NewLayer({"type": "path", "fill": "gold", "view": [100, 100], "path": path}, width, height)


SHAPES = {
    "rectangle": NewLayer({"type": "rectangle", "fill": "sand"}, None, 20),
    "ellipse": NewLayer({"type": "ellipse", "fill": "gold"}, 12, 12),
    "line": NewLayer({"type": "rectangle", "fill": "night"}, None, 0.4),
    "outline": NewLayer({"type": "outline", "stroke": "night", "line": 0.6, "inset": 2.5}, None, 0),
    "hexagon": _polygon("M50 0 L100 25 V75 L50 100 L0 75 V25 Z", width=12),
    "diamond": _polygon("M50 0 L100 50 L50 100 L0 50 Z"),
    "triangle": _polygon("M50 0 L100 100 H0 Z", height=12),
    "shield": _polygon("M0 0 H100 V50 Q100 85 50 100 Q0 85 0 50 Z", width=12),
    "banner": _polygon("M0 0 H100 L94 50 L100 100 H0 L6 50 Z", width=44, height=9),
    "wedge": NewLayer({"type": "wedge", "fill": "gold", "sweep": 270}, 12, 12),
}

_POKER_WIDTH = 63.5
_MARGIN = 5
_PADDING = 2  # between a panel's edge and the long text on it
_STEP = 0.5
_LARGEST_GROUND = 3  # times a new layer's area; on a larger shape it keeps its own size


def text_layer(words: str) -> NewLayer:
    """Returns a layer that prints the same words on every card."""
    return NewLayer({"type": "text", "text": escape_every_sign(words), "style": "body", "size": 12}, 30, 8)


def picture_layer(picture: str) -> NewLayer:
    """Returns a layer that prints a file of the deck's, or the placeholder of a field."""
    return NewLayer({"type": "image", "picture": picture}, None, 36)


def icon_layer(icon: str) -> NewLayer:
    """Returns a layer that prints a named icon, or the placeholder of a field."""
    return NewLayer({"type": "icon", "icon": icon}, 10, 10)


def field_layer(field: CardField) -> NewLayer:
    """Returns a layer that prints a field, on the cards that have it."""
    layer = _showing(field)
    if field.is_on_all:
        return layer
    return NewLayer({**layer.values, "when": {"has": field.id}}, layer.width, layer.height)


def _showing(field: CardField) -> NewLayer:
    """Every template has these styles, from `general`."""
    text = {"type": "text", "text": field.placeholder}
    match field.sort:
        case "picture":
            return picture_layer(field.placeholder)
        case "icon":
            return icon_layer(field.placeholder)
        case "number":
            return NewLayer({**text, "style": "amount", "size": 18}, 10, 10)
        case "title":
            return NewLayer({**text, "style": "title", "align": "centre"}, None, 10)
        case "long-text":
            return NewLayer({**text, "style": "body", "size": 10}, None, 24)
    return NewLayer({**text, "style": "body", "size": 10}, 28, 7)


def placed_layer(
    layer: NewLayer, card: Box, middle: Point | None, ground: PlacedLayer | None, palette: Palette
) -> dict[str, Any]:
    """Returns a new layer's values. It fills a shape of about its size that it is dropped on."""
    values = dict(layer.values)
    if values["type"] == "outline":
        return in_order(values)
    box = _box_around(layer, card, middle or card.centre)
    if values["type"] in ("text", "icon", "image") and ground and "fill" in ground.source:
        box = _box_on(ground, box, layer, card)
        if values["type"] != "image":
            values["ink"] = _ink_on(ground.source["fill"], palette)
        elif ground.placement and box == ground.placement.box:
            values.update(_clip_like(ground.source))
    return in_order({**values, "box": written_box(box, card)})


def _box_around(layer: NewLayer, card: Box, middle: Point) -> Box:
    scale = min(1, min(card.width, card.height) / _POKER_WIDTH * 1.2)
    margin = _stepped(_MARGIN * scale)
    width = card.width - 2 * margin if layer.width is None else _stepped(layer.width * scale)
    height = layer.height if layer.height < 1 else _stepped(layer.height * scale)
    x = _start_near(middle[0] - width / 2, width, card.width, margin)
    y = _start_near(middle[1] - height / 2, height, card.height, margin)
    return Box(x, y, width, height)


def _start_near(wanted: float, length: float, side: float, margin: float) -> float:
    """Returns a start within the margins, and a whole number of steps from the nearer side."""
    start = max(margin, min(wanted, side - margin - length))
    if start > side / 2:
        return side - _stepped(side - start)
    return _stepped(start)


def _stepped(length: float) -> float:
    return round(length / _STEP) * _STEP


def _box_on(ground: PlacedLayer, box: Box, layer: NewLayer, card: Box) -> Box:
    """A shape inside a turned group, or one that is turned itself, has no box to share."""
    placement = ground.placement
    if placement is None or placement.turn or placement.transform.rotates or "repeat" in ground.source:
        return box
    shape = overlap(placement.box, card)
    is_like_it = box.width * box.height / _LARGEST_GROUND < shape.width * shape.height
    if (not is_like_it and layer.width is None) or (ground.source.get("bleed") and shape == card):
        return box
    if shape.width * shape.height > _LARGEST_GROUND * box.width * box.height:
        return box
    if layer.values["type"] == "icon":
        return shape.grown(-_stepped(min(shape.width, shape.height) / 6))
    if layer.values["type"] == "text" and layer.width is None and shape.height > 3 * _MARGIN:
        return shape.grown(-_PADDING)
    return placement.box


def _ink_on(fill: object, palette: Palette) -> str | None:
    """Returns an ink that can be read on a fill, or None if the usual dark one can."""
    if not isinstance(fill, str):
        return None
    if fill.startswith("{"):
        return f"{fill[:-1]}|contrast}}"
    if "|" in fill:
        return f"{fill}|contrast"
    ink = palette.get(fill) or parse_ink(fill)
    return "white" if ink and contrasting(ink) == WHITE else None


def _clip_like(shape: Mapping[str, Any]) -> dict[str, Any]:
    if shape["type"] == "ellipse":
        return {"clip": "ellipse"}
    if shape["type"] == "path":
        return {"clip": {key: shape[key] for key in ("path", "view") if key in shape}}
    if "radius" in shape:
        return {"clip": "rectangle", "radius": shape["radius"]}
    return {}
