"""Works out which values a layer cannot be drawn without."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cardkit.diagnostics import Diagnostics
from cardkit.files.yaml.tree import Map
from cardkit.template.bars import as_amount
from cardkit.template.expressions import FieldPath
from cardkit.template.layers import Condition
from cardkit.template.loading.value_reader import ValueReader
from cardkit.template.written_layers import expression_of, texts_in

Need = tuple[FieldPath, ...]  # it is met if any one of the paths has a value

_KEYS_WITH_VALUES = ("fill", "stroke", "ink", "icon", "picture", "shadow", "outline", "opacity")


@dataclass(frozen=True)
class LayerNeeds:
    """When a layer is shown, and what it then needs. Those of the layers inside it are their own."""

    conditions: tuple[Condition, ...]
    outer: tuple[Need, ...]  # for its `repeat` and its `with`
    inner: tuple[Need, ...]  # for what it draws, which its own `with` may meet


def needs_of(layer: Map, styles: Mapping[str, Map]) -> LayerNeeds:
    """Reads a layer of a template that has loaded."""
    reader = ValueReader(Diagnostics())
    conditions = reader.conditions(layer["when"]) if "when" in layer else ()

    outer = list(_needs_in(layer.get("with")))
    if "repeat" in layer:
        over = reader.repeat(layer["repeat"]).over
        if not isinstance(over, int):
            outer.append((over,))

    settings = {**styles.get(layer.get("style", ""), {}), **layer}
    inner = list(_needs_in([settings.get(key) for key in _KEYS_WITH_VALUES]))
    if "text" in layer:
        inner += [(path,) for path in reader.placeholder_paths(str(layer["text"]), layer.place)]
    for key, text in texts_in(layer.get("bar"), "bar"):
        if key != "from" and as_amount(text) is None:
            inner += _needs_in(text if "{" in text else f"{{{text}}}")
    return LayerNeeds(conditions, tuple(outer), tuple(inner))


def _needs_in(value: object) -> Iterator[Need]:
    for _, text in texts_in(value, ""):
        expression = expression_of(text)
        if expression.literal is None:
            yield expression.paths
