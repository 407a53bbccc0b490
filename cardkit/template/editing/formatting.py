"""Lays new values out as the guide does: a layer on one line, a group on several, and keys in one order."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardkit.files.yaml.formatting import Inline, InlineList

FILE_KEYS = (
    *("format", "extends", "adapted", "include", "size", "designed_for", "slots", "palette", "kind_inks"),
    *("fonts", "styles", "icons", "components", "faces", "backs", "figures"),
)
TEXT_SETTINGS = (
    *("font", "size", "min_size", "bold", "italic", "caps", "ink", "accent", "align", "valign", "leading"),
    *("gap", "tracking", "hang", "unit_scale", "lines", "balance", "hyphenate", "outline", "decorative"),
    *("opacity", "shadow"),
)
LAYER_KEYS = (
    *("type", "name", "text", "picture", "icon", "style", "box", "span", "grow", "rotate", "flow", "clip"),
    *("fill", "stroke", "line", "dash", "radius", "inset", "sweep", "hole", "view", "path"),
    *TEXT_SETTINGS,
    *("fit", "only", "square", "bleed", "upright", "mirror", "bar", "low_ink", "with", "repeat", "when"),
    *("hidden", "layers"),
)


def formatted_layer(layer: Mapping[str, Any]) -> dict[str, Any]:
    """Returns a copy of a layer that is ready to be written."""
    values = {key: inline(value) for key, value in layer.items()}
    if not layer.get("layers"):
        return Inline(values)
    return {**values, "layers": [formatted_layer(inner) for inner in layer["layers"]]}


def inline(value: Any) -> Any:
    """Returns a copy of a value that is to be written on one line."""
    if isinstance(value, dict):
        return Inline({key: inline(inner) for key, inner in value.items()})
    if isinstance(value, list):
        return InlineList(inline(inner) for inner in value)
    return value


def put_in_order(group: dict[str, Any], key: str, value: object, order: Sequence[str]) -> None:
    """Sets a key, or with None removes it. A new key goes after those that `order` has before it."""
    if value is None:
        group.pop(key, None)
        return
    if key in group:
        group[key] = value
        return
    entries = list(group.items())
    earlier = order[: order.index(key)]
    position = max((number for number, (name, _) in enumerate(entries, 1) if name in earlier), default=0)
    entries.insert(position, (key, value))
    group.clear()
    group.update(entries)


def in_order(layer: Mapping[str, Any]) -> dict[str, Any]:
    """Returns a new layer with its keys in the usual order."""
    return {key: layer[key] for key in LAYER_KEYS if layer.get(key) is not None}
