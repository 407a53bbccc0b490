"""Boxes and transforms, in millimetres from the top left corner. Angles are clockwise degrees."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def fitted(self, width: float, height: float) -> "Box":
        """The largest centred box of those proportions."""
        scale = min(self.width / width, self.height / height)
        x, y = self.centre
        return Box(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


def between(left: float, top: float, right: float, bottom: float) -> Box:
    return Box(left, top, right - left, bottom - top)


def enclosing(boxes: Sequence[Box]) -> Box:
    return between(
        min(box.x for box in boxes),
        min(box.y for box in boxes),
        max(box.right for box in boxes),
        max(box.bottom for box in boxes),
    )


def overlap(one: Box, other: Box) -> Box:
    return between(
        max(one.x, other.x), max(one.y, other.y), min(one.right, other.right), min(one.bottom, other.bottom)
    )


class Transform(NamedTuple):
    """A PDF matrix."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    def around(self, box: Box) -> Box:
        """The upright box that holds `box` once it is transformed."""
        corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        xs = [self.a * x + self.c * y + self.x for x, y in corners]
        ys = [self.b * x + self.d * y + self.y for x, y in corners]
        return between(min(xs), min(ys), max(xs), max(ys))


def moved(x: float, y: float, scale: float = 1) -> Transform:
    return Transform(scale, 0, 0, scale, x, y)


def rotated(degrees: float, x: float, y: float) -> Transform:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Transform(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)
