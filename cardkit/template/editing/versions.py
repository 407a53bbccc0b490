"""Finds the other versions of a layer: its neighbours that draw the same thing on other cards.

A look sets a short name with one layer and a long name with another. To its user they are one thing, so a
change to either can go to both.
"""

import re
from collections.abc import Mapping

from cardkit.template.editing.layer_tree import PlacedLayer

_FIRST_FIELD = re.compile(r"\{([^{}|]*)")
_SHOWN_BY_TYPE = {"text": "text", "image": "picture", "icon": "icon", "component": "name"}


def other_versions(layer: PlacedLayer) -> list[PlacedLayer]:
    """Returns the neighbours that show what a layer does, under other conditions."""
    shown = _what_it_shows(layer)
    if shown is None or layer.outer is None or "when" not in layer.source:
        return []
    not_on_this_card = [each for each in layer.outer.inner if each is not layer and not each.is_shown]
    return [each for each in not_on_this_card if "when" in each.source and _what_it_shows(each) == shown]


def values_for(version: PlacedLayer, layer: PlacedLayer, values: Mapping[str, object]) -> dict[str, object]:
    """Returns those of a layer's new values that suit another version, which keeps what makes it differ."""
    shared = {key: value for key, value in values.items() if key != "when"}
    if version.source.get("text") != layer.source.get("text"):
        shared.pop("text", None)
    return shared


def _what_it_shows(layer: PlacedLayer) -> tuple[str, str] | None:
    sort = layer.source["type"]
    if sort not in _SHOWN_BY_TYPE:
        return None
    written = str(layer.source[_SHOWN_BY_TYPE[sort]])
    field = _FIRST_FIELD.search(written)
    return sort, field[1] if field else written
