"""Boxes and transforms. Lengths are millimetres from the top left corner; angles are clockwise degrees."""

import math
from collections.abc import Sequence
from operator import add
from typing import NamedTuple


class Box(NamedTuple):
    """An upright rectangle. `x` and `y` are its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The x of the right side."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of the lower side."""
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        """The x and y of the middle."""
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[tuple[float, float], ...]:
        """The x and y of each corner, clockwise from the top left."""
        right = self.right
        bottom = self.bottom
        return (self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)

    def grown(self, margin: float) -> "Box":
        """Returns the box with a margin added on every side."""
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def mirrored_in(self, parent: "Box") -> "Box":
        """Returns the box as far from the right side of an enclosing one as it is from the left."""
        return self._replace(x=parent.right - (self.right - parent.x))

    def fitted(self, width: float, height: float) -> "Box":
        """Returns the largest box of those proportions that fits in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        x, y = self.centre
        return Box(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


def between(left: float, top: float, right: float, bottom: float) -> Box:
    """Returns the box that has those four sides."""
    return Box(left, top, right - left, bottom - top)


def enclosing(boxes: Sequence[Box]) -> Box:
    """Returns the smallest box that holds one or more boxes."""
    if len(boxes) == 1:
        return boxes[0]
    lefts, tops, widths, heights = zip(*boxes, strict=True)
    return between(min(lefts), min(tops), max(map(add, lefts, widths)), max(map(add, tops, heights)))


def overlap(one: Box, other: Box) -> Box:
    """Returns the part that two boxes share. If they share none, its width or height is negative."""
    left = max(one.x, other.x)
    top = max(one.y, other.y)
    right = min(one.right, other.right)
    bottom = min(one.bottom, other.bottom)
    return between(left, top, right, bottom)


class Transform(NamedTuple):
    """A PDF matrix: `a` to `d` scale, turn and mirror, and then `x` and `y` move."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    @property
    def rotates(self) -> bool:
        """Whether the transform turns what is upright."""
        return self.b != 0 or self.c != 0

    @property
    def scale(self) -> float:
        """How many times longer the transform makes a line, on average."""
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    @property
    def inverse(self) -> "Transform":
        """The transform that undoes this one."""
        determinant = self.a * self.d - self.b * self.c
        a, b, c, d = (number / determinant for number in (self.d, -self.b, -self.c, self.a))
        return Transform(a, b, c, d, -a * self.x - c * self.y, -b * self.x - d * self.y)

    def of_point(self, x: float, y: float) -> tuple[float, float]:
        """Returns where the transform puts a point."""
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def followed_by(self, outer: "Transform") -> "Transform":
        """Returns the transform that does what this one does, and then what `outer` does."""
        unmoved = Transform(outer.a, outer.b, outer.c, outer.d)
        across = unmoved.of_point(self.a, self.b)
        down = unmoved.of_point(self.c, self.d)
        return Transform(*across, *down, *outer.of_point(self.x, self.y))

    def around(self, box: Box) -> Box:
        """Returns the smallest upright box that holds `box` once it is transformed."""
        corners = box.corners
        xs = [self.a * x + self.c * y + self.x for x, y in corners]
        ys = [self.b * x + self.d * y + self.y for x, y in corners]
        return between(min(xs), min(ys), max(xs), max(ys))


def moved(x: float, y: float, scale: float = 1) -> Transform:
    """Returns the transform that scales, and then moves right by `x` and down by `y`."""
    return Transform(scale, 0, 0, scale, x, y)


def rotated(degrees: float, x: float, y: float) -> Transform:
    """Returns the transform that turns clockwise about a point."""
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    return Transform(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)
