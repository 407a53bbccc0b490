"""Applies a layer's gradients, clip, outline, shadow and opacity to the shapes that it draws.

A template that has none of these never loads this module.
"""

from collections.abc import Callable
from dataclasses import dataclass

from cardkit.deck.values import Scope
from cardkit.graphics import outlines
from cardkit.graphics.bounds import bounds_of, box_of_letters
from cardkit.graphics.effects import Effect, Gradient, Opacity, OuterStroke, Shadow
from cardkit.graphics.geometry import Box, enclosing
from cardkit.graphics.inks import WHITE
from cardkit.graphics.shapes import Group, Path, Shape, Text
from cardkit.template import low_ink_effects
from cardkit.template.bars import Bar
from cardkit.template.edges import Edges
from cardkit.template.expressions import Expression, FieldPath, Palette
from cardkit.template.gradients import GradientExpression, path_with_gradients, with_gradient_for_ink
from cardkit.template.layers import Body, Clip, IconLayer, Layer, PathLayer, Stack, TextLayer

_OUTLINE_OF_TEXT = 0.07  # in ems, if no width is given
_OUTLINE_OF_ICON = 0.04  # as a share of its box


@dataclass(frozen=True)
class ShadowSetting:
    """A layer's or a style's `shadow`."""

    ink: Expression
    opacity: float
    right: float
    down: float
    blur: float


@dataclass(frozen=True)
class OutlineSetting:
    """The `outline` of a text or an icon. Without a width, it suits the size of what it goes around."""

    ink: Expression
    width: float | None


@dataclass(frozen=True)
class Effects:
    """The paint of a layer that goes beyond plain inks. Its gradients stand in its body, in place of inks."""

    opacity: float = 1
    shadow: ShadowSetting | None = None
    outline: OutlineSetting | None = None
    clip: Clip | None = None
    bar: Bar | None = None
    is_decorative: bool = False  # for a text that need not be read

    @property
    def paths(self) -> set[FieldPath]:
        """The paths of the fields that the effects read."""
        expressions = [setting.ink for setting in (self.shadow, self.outline) if setting]
        if self.bar:
            expressions += [self.bar.amount, self.bar.least, self.bar.most]
        return {path for expression in expressions for path in expression.paths}


@dataclass(frozen=True)
class EffectPainter:
    """Draws one layer with its effects, for one card."""

    layer: Layer
    effects: Effects
    scope: Scope
    palette: Palette
    edges: Edges
    low_ink: bool

    def draw(self, box: Box, draw_plainly: Callable[[Box], list[Shape]]) -> list[Shape]:
        """Returns the layer's shapes in its box. `draw_plainly` gives them with no effects, in any box."""
        layer = self.layer
        # Bars and gradients are measured on what is left once the card is cut.
        seen = self.edges.without_bleed(box) if layer.bleed else box
        bar_clip = None
        if self.effects.bar:
            filled = self.effects.bar.part_of(seen, self.scope)
            if filled is None:
                return []
            part = self.edges.with_bleed(filled) if layer.bleed else filled
            if _stretches(layer.body):
                seen, box = filled, part
            else:
                bar_clip = outlines.rectangle(part)

        shapes = draw_plainly(box)
        if not shapes:
            return []
        clip = self.edges.outline_of_clip(layer, self.effects.clip, box) if self.effects.clip else None
        if self.low_ink:
            return self._clipped(self._in_low_ink(shapes, seen, clip), bar_clip)
        return self._clipped(self._in_full(shapes, seen, clip), bar_clip)

    def _in_full(self, shapes: list[Shape], box: Box, clip: outlines.Outline | None) -> list[Shape]:
        effects = self.effects
        outline_width = self._outline_width(shapes, box)
        shapes = self._clipped(self._with_gradients(shapes, box), clip)
        if effects.outline and outline_width > 0:
            ink = effects.outline.ink.ink(self.scope, self.palette)
            shapes = self._with_effect(shapes, OuterStroke(ink, outline_width))
        if effects.shadow:
            shadow = effects.shadow
            ink = shadow.ink.ink(self.scope, self.palette)
            shapes = self._with_effect(
                shapes, Shadow(ink, shadow.opacity, shadow.right, shadow.down, shadow.blur)
            )
        if effects.opacity < 1:
            shapes = self._with_effect(shapes, Opacity(effects.opacity))
        return shapes

    def _in_low_ink(self, shapes: list[Shape], box: Box, clip: outlines.Outline | None) -> list[Shape]:
        """Returns what stands for the layer's effects in a low-ink print, given its low-ink shapes."""
        effects = self.effects
        body = self.layer.body
        if isinstance(body, PathLayer) and isinstance(shapes[0], Path):
            fill = self._gradient_of_path(body, body.paint.fill, shapes[0], box)
            if fill and not fill.is_opaque:
                shapes = low_ink_effects.faded(shapes[0], fill, keeps_line=body.paint.stroke is not None)
        if effects.bar:
            shapes = low_ink_effects.hatched(shapes)
        if clip:
            shapes = [*self._clipped(shapes, clip), *low_ink_effects.edge_of_clip(shapes, clip)]

        # Text turns dark, and a picture under it stays. White around the letters costs no ink.
        if isinstance(body, TextLayer) and (effects.outline or effects.shadow):
            width = max(self._outline_width(shapes, box), _usual_outline_width(shapes, box))
            shapes = self._with_effect(shapes, OuterStroke(WHITE, width))
        if effects.opacity == 1:
            return shapes
        if effects.is_decorative or effects.opacity == 0:
            return self._with_effect(shapes, Opacity(effects.opacity))
        return low_ink_effects.translucent(shapes, effects.opacity)

    def _with_effect(self, shapes: list[Shape], effect: Effect) -> list[Shape]:
        return [Group(tuple(shapes), layer=self.layer.place, effect=effect)]

    def _clipped(self, shapes: list[Shape], clip: outlines.Outline | None) -> list[Shape]:
        if clip is None:
            return shapes
        return [Group(tuple(shapes), clip=clip, layer=self.layer.place)]

    def _with_gradients(self, shapes: list[Shape], box: Box) -> list[Shape]:
        body = self.layer.body
        first = shapes[0]
        if isinstance(body, PathLayer) and isinstance(first, Path):
            fill = self._gradient_of_path(body, body.paint.fill, first, box)
            stroke = self._gradient_of_path(body, body.paint.stroke, first, box)
            if fill or stroke:
                return path_with_gradients(first, fill, stroke)
        if isinstance(body, TextLayer) and isinstance(body.style.ink, GradientExpression):
            return self._with_gradient_ink(shapes, body.style.ink)
        if isinstance(body, IconLayer) and isinstance(body.ink, GradientExpression):
            return self._with_gradient_ink(shapes, body.ink)
        return shapes

    def _gradient_of_path(
        self, body: PathLayer, ink: Expression | None, path: Path, box: Box
    ) -> Gradient | None:
        if not isinstance(ink, GradientExpression):
            return None
        if body.kind == "path" and body.view is None:  # such a path has a size of its own
            box = outlines.extent(path.outline)
        return ink.over(box, self.scope, self.palette)

    def _with_gradient_ink(self, shapes: list[Shape], ink: GradientExpression) -> list[Shape]:
        """The gradient spans the letters or the icon, which may take up little of their box."""
        letters = [box_of_letters(shape) for shape in shapes if isinstance(shape, Text)]
        box = enclosing(letters) if letters else bounds_of(shapes)
        if box is None:
            return shapes
        gradient = ink.over(box, self.scope, self.palette)
        return with_gradient_for_ink(shapes, ink.ink(self.scope, self.palette), gradient)

    def _outline_width(self, shapes: list[Shape], box: Box) -> float:
        outline = self.effects.outline
        if outline is None:
            return 0
        if outline.width is None:
            return _usual_outline_width(shapes, box)
        return outline.width


def _usual_outline_width(shapes: list[Shape], box: Box) -> float:
    sizes = [shape.size for shape in shapes if isinstance(shape, Text)]
    if sizes:
        return _OUTLINE_OF_TEXT * max(sizes)
    return _OUTLINE_OF_ICON * min(box.width, box.height)


def _stretches(body: Body) -> bool:
    """Tells whether a layer takes the proportions of its box. A bar cuts any other off, to keep its own."""
    if isinstance(body, PathLayer):
        return body.kind in ("rectangle", "ellipse") or body.view is not None
    return isinstance(body, Stack) and not _holds_a_repeat(body)


def _holds_a_repeat(stack: Stack) -> bool:
    """A row of five hearts that was squeezed would still count five."""
    for layer in stack.layers:
        if layer.repeat or (isinstance(layer.body, Stack) and _holds_a_repeat(layer.body)):
            return True
    return False
