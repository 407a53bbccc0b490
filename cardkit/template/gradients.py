"""A template's gradients, whose inks may depend on the card, and the shapes that they paint."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cardkit.deck.values import Scope, Value
from cardkit.graphics.effects import Gradient, Stop, average_ink, linear_placement, radial_placement
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import Ink
from cardkit.graphics.shapes import Group, Image, Path, Shape, Text
from cardkit.graphics.silhouettes import is_all_in_ink
from cardkit.template.expressions import Expression, Palette
from cardkit.template.lengths import Length

_LEAST_SIDE = 0.01  # a gradient over a box with no width or no height would have no direction


@dataclass(frozen=True)
class StopSetting:
    """One entry in a gradient's list of inks."""

    position: float
    ink: Expression
    opacity: float


@dataclass(frozen=True, kw_only=True)
class GradientExpression(Expression):
    """A gradient that stands where an ink may. Where only a plain ink will do, it gives its average.

    Its `paths` are those of all its stops.
    """

    kind: Literal["linear", "radial"]
    stops: tuple[StopSetting, ...]
    angle: float  # of a linear one
    centre: tuple[Length, Length]  # of a radial one
    radius: Length | None  # of a radial one; without it, it is as wide and as tall as its box

    def value(self, scope: Scope, palette: Palette) -> Value:
        """Returns the gradient's average ink. Raises FieldError if one of its stops has no ink."""
        return average_ink(self._stops(scope, palette))

    def over(self, box: Box, scope: Scope, palette: Palette) -> Gradient:
        """Returns the gradient as it lies over a box, with one card's inks."""
        stops = self._stops(scope, palette)
        box = Box(box.x, box.y, max(box.width, _LEAST_SIDE), max(box.height, _LEAST_SIDE))
        if self.kind == "linear":
            return Gradient("linear", stops, linear_placement(box, self.angle))
        return Gradient("radial", stops, radial_placement(self._ellipse_in(box)))

    def _stops(self, scope: Scope, palette: Palette) -> tuple[Stop, ...]:
        return tuple(Stop(stop.position, stop.ink.ink(scope, palette), stop.opacity) for stop in self.stops)

    def _ellipse_in(self, box: Box) -> Box:
        across, down = self.centre
        x = box.x + across.of(box.width)
        y = box.y + down.of(box.height)
        if self.radius is None:
            return Box(x - box.width / 2, y - box.height / 2, box.width, box.height)
        return Box(x, y, 0, 0).grown(max(self.radius.of(box.width), _LEAST_SIDE))


def path_with_gradients(path: Path, fill: Gradient | None, stroke: Gradient | None) -> list[Shape]:
    """Returns a path's fill and then its stroke, each painted with its gradient if it has one."""
    shapes: list[Shape] = []
    if path.fill is not None:
        shapes.append(_painted(replace(path, stroke=None), fill))
    if path.stroke is not None:
        shapes.append(_painted(replace(path, fill=None), stroke))
    return shapes


def with_gradient_for_ink(shapes: Sequence[Shape], ink: Ink, gradient: Gradient) -> list[Shape]:
    """Returns the shapes of a text or an icon, with a gradient wherever they had one ink."""
    painted: list[Shape] = []
    for shape in shapes:
        match shape:
            case Path() if ink in (shape.fill, shape.stroke):
                fill = gradient if shape.fill == ink else None
                stroke = gradient if shape.stroke == ink else None
                painted += path_with_gradients(shape, fill, stroke)
            case Text() if not shape.typeface.font.is_colour:
                painted.append(_painted(shape, gradient))
            case Image() if is_all_in_ink(shape.bitmap, ink):
                painted.append(_painted(shape, gradient))
            case Group():
                inner = gradient.inside(shape.transform) if shape.transform else gradient
                painted.append(replace(shape, shapes=tuple(with_gradient_for_ink(shape.shapes, ink, inner))))
            case _:
                painted.append(shape)
    return painted


def _painted(shape: Shape, gradient: Gradient | None) -> Shape:
    if gradient is None:
        return shape
    return Group((shape,), layer=shape.layer, effect=gradient)
