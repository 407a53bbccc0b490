"""Turns layers round for a right-to-left language, as a template asks with `mirror`.

Only places change. A drawing, a picture or a fan of cards is not flipped.
"""

from dataclasses import replace

from cardkit.template.layers import Layer, Stack, TextLayer


def filled_from_the_right(layer: Layer) -> Layer:
    """Returns a layer whose bar, or row of repeats or of inner layers, starts at the right."""
    if layer.repeat:
        layer = replace(layer, repeat=replace(layer.repeat, starts_at_the_right=True))
    if isinstance(layer.body, Stack):
        layer = replace(layer, body=replace(layer.body, starts_at_the_right=True))
    if layer.effects and layer.effects.bar:
        layer = replace(layer, effects=replace(layer.effects, bar=layer.effects.bar.mirrored()))
    return layer


def placed_from_the_right(layer: Layer) -> Layer:
    """Returns a layer whose box is measured from the right of the enclosing one."""
    if layer.box:
        layer = replace(layer, box=layer.box._replace(is_from_the_right=True))
    # A text that is aligned left already starts on the side that its language does.
    if isinstance(layer.body, TextLayer) and layer.body.style.align == "right":
        layer = replace(layer, body=replace(layer.body, style=replace(layer.body.style, align="end")))
    return replace(layer, rotate=-layer.rotate)
