"""What a group can do to its shapes: fade them, shadow them, outline them or paint them with a gradient.

An effect only describes. The shapes in its group stay ordinary ones, so that whatever measures or searches a
display list need not know of it. The shapes that it adds are worked out when they are drawn.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from cardkit.graphics.geometry import Box, Transform
from cardkit.graphics.inks import Ink


@dataclass(frozen=True)
class Opacity:
    """Lets what lies under a group show through it as a whole. A share of 0 is clear, and 1 is opaque."""

    share: float


@dataclass(frozen=True)
class Shadow:
    """A silhouette under a group, moved `right` and `down`. Its edge fades over `blur` to either side."""

    ink: Ink
    opacity: float
    right: float
    down: float
    blur: float


@dataclass(frozen=True)
class OuterStroke:
    """A line around all that a group draws. It lies under the group, and so cuts into none of it."""

    ink: Ink
    width: float


@dataclass(frozen=True)
class Stop:
    """One ink of a gradient, at a position from 0 to 1 along it."""

    position: float
    ink: Ink
    opacity: float


@dataclass(frozen=True)
class Gradient:
    """Takes the place of the ink of the paths, texts and pictures that lie directly in a group.

    A linear one runs from x = 0 to x = 1, and a radial one from the origin to the circle of radius 1.
    `placement` puts that on the group. The first stop is at 0 and the last at 1, and both go on for ever.
    """

    kind: Literal["linear", "radial"]
    stops: tuple[Stop, ...]
    placement: Transform

    @property
    def is_opaque(self) -> bool:
        """Whether nothing shows through any part of the gradient."""
        return all(stop.opacity == 1 for stop in self.stops)

    def all_in(self, ink: Ink) -> "Gradient":
        """Returns a gradient of one ink that fades as this one does."""
        return replace(self, stops=tuple(replace(stop, ink=ink) for stop in self.stops))

    def inside(self, transform: Transform) -> "Gradient":
        """Returns the gradient that lies in the same place for the shapes of a transformed group."""
        return replace(self, placement=self.placement.followed_by(transform.inverse))


Effect = Opacity | Shadow | OuterStroke | Gradient


def linear_placement(box: Box, degrees: float) -> Transform:
    """Returns the placement that runs through a box from corner to corner. At 0 degrees it runs upwards."""
    across = math.sin(math.radians(degrees))
    down = -math.cos(math.radians(degrees))
    length = abs(box.width * across) + abs(box.height * down)
    run_x = across * length
    run_y = down * length
    centre_x, centre_y = box.centre
    return Transform(run_x, run_y, -run_y, run_x, centre_x - run_x / 2, centre_y - run_y / 2)


def radial_placement(box: Box) -> Transform:
    """Returns the placement that runs from the middle of a box to the ellipse that fills it."""
    return Transform(box.width / 2, 0, 0, box.height / 2, *box.centre)


def average_ink(stops: Sequence[Stop]) -> Ink:
    """Returns the one ink that best stands for a gradient. Its clear parts do not count."""
    average = stops[0].ink
    total_weight = 0.0
    for before, after in pairwise(stops):
        for stop in (before, after):
            weight = (after.position - before.position) * stop.opacity
            if weight > 0:
                total_weight += weight
                average = average.mixed(stop.ink, weight / total_weight)
    return average
