"""Works out which names in the scope decide how a layer looks.

Cards that agree on those names share the layer's shape, so a name that is missed here would print one
card's value on another. A new key that takes a placeholder must be added here too.
"""

from collections.abc import Iterable

from cardkit.template.expressions import Expression
from cardkit.template.layers import (
    REPEAT_NAMES,
    RING_SHARE,
    RING_TURN,
    Body,
    CardLayer,
    IconLayer,
    ImageLayer,
    Layer,
    PathLayer,
    Stack,
    TextLayer,
)


def names_read_by(layer: Layer) -> tuple[str, ...]:
    """Returns the names that a layer takes from outside itself, in a fixed order.

    It works from the inside out: `with` gives names to the body, `repeat` to both, and `when` sees neither.
    """
    names = _names_in_body(layer.body)
    names.difference_update(layer.bindings)
    names.update(_names_in(layer.bindings.values()))
    if layer.upright:
        names.add(RING_TURN)
    if layer.repeat:
        names.difference_update(REPEAT_NAMES)
        if layer.repeat.arrangement == "ring":
            names.discard(RING_SHARE)
        if not isinstance(layer.repeat.over, int):
            names.add(layer.repeat.over[0])
    names.update(condition.path[0] for condition in layer.when)
    return tuple(sorted(names))


def _names_in_body(body: Body) -> set[str]:
    match body:
        case Stack():
            names: set[str] = set()
            for layer in body.layers:
                names.update(layer.reads)
            return names
        case PathLayer():
            names = _names_in([body.paint.fill, body.paint.stroke])
            if body.kind == "wedge" and body.sweep is None:
                names.add(RING_SHARE)
            return names
        case TextLayer():
            return _names_in([body.style.ink, body.style.accent]) | {path[0] for path in body.paths}
        case IconLayer():
            return _names_in([body.icon, body.ink])
        case ImageLayer():
            return _names_in([body.picture])
        case CardLayer():
            return _names_in([body.card])


def _names_in(expressions: Iterable[Expression | None]) -> set[str]:
    names: set[str] = set()
    for expression in expressions:
        if expression is not None:
            names.update(path[0] for path in expression.paths)
    return names
