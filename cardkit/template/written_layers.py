"""Finds layers and names in a template as it is written, with hidden layers and unused components too."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardkit.deck.texts.markup import MarkupError
from cardkit.template.expressions import Expression, FieldPath, parse_expression
from cardkit.template.loading.merged import MergedTemplate

Written = dict[str, Any]  # a group of settings in a YAML file, such as a layer

_SECTIONS_WITH_VALUES = ("styles", "components", "faces", "backs", "figures")
_KEYS_THAT_NAME_A_FIELD = ("has", "lacks", "field", "over", "least", "most")  # with or without braces
_PLACEHOLDER_PATH = re.compile(r"\{\s*([^\s{}|:]+)\s*[|}]")


def layers_in_file(template: Mapping[str, Any]) -> Iterator[Written]:
    """Yields every layer of one of a template's files, each before those inside it."""
    for section in ("components", "faces", "backs"):
        for layers in template.get(section, {}).values():
            yield from _with_inner_layers(layers)
    for figure in template.get("figures", {}).values():
        yield from _with_inner_layers(figure["layers"])


def layers_in_template(merged: MergedTemplate) -> Iterator[Written]:
    """Yields every layer of a template, with those that it has from the bundled one that it extends."""
    return layers_in_file(
        {
            "components": merged.components,
            "faces": {name: face.layers for name, face in merged.faces.items()},
            "backs": {name: back.layers for name, back in merged.backs.items()},
            "figures": merged.figures,
        }
    )


def paths_named_in(template: Mapping[str, Any]) -> Iterator[FieldPath]:
    """Yields the path of each placeholder, condition, repeat and bar in one of a template's files."""
    for section in _SECTIONS_WITH_VALUES:
        for key, text in texts_in(template.get(section), section):
            if key in _KEYS_THAT_NAME_A_FIELD and "{" not in text:
                yield tuple(text.strip().split("."))
            for path in _PLACEHOLDER_PATH.findall(text):
                yield tuple(path.split("."))


def texts_in(value: object, key: str) -> Iterator[tuple[str, str]]:
    """Yields each string within the value of a key, at any depth, after the nearest key that it is under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner, key)
    elif isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from texts_in(inner, inner_key)


def expression_of(written: str | float) -> Expression:
    """Reads a value. One that is badly written, as it may be in an unused component, names nothing."""
    try:
        return parse_expression(written)
    except MarkupError:
        return Expression("")


def _with_inner_layers(layers: Iterable[Written]) -> Iterator[Written]:
    for layer in layers:
        yield layer
        yield from _with_inner_layers(layer.get("layers", ()))
