"""Outlines of the basic shapes and of SVG path data, as lines and Bézier curves."""

import math
import re
from functools import lru_cache
from typing import Literal, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from cardkit.graphics.geometry import Box, between

Point = tuple[float, float]


class Segment(NamedTuple):
    verb: Literal["m", "l", "c", "h"]  # PDF's move, line, curve and close
    coordinates: tuple[float, ...] = ()


Outline = tuple[Segment, ...]

_CLOSE = Segment("h")
_PATH_DATA = re.compile(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz0-9eE.,+\s-]*")
_FARTHEST = 1e5


def line(start: Point, end: Point) -> Outline:
    return Segment("m", start), Segment("l", end)


@lru_cache(maxsize=1024)
def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        corners = [(box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        return Segment("m", (box.x, box.y)), *(Segment("l", corner) for corner in corners), _CLOSE
    side = 2 * radius
    left, top, right, bottom = box.x, box.y, box.right - side, box.bottom - side
    segments: list[Segment] = []
    for quarter, (x, y) in enumerate([(right, top), (right, bottom), (left, bottom), (left, top)]):
        segments += _arc(Box(x, y, side, side), quarter * 90, 90, "l" if quarter else "m")
    return *segments, _CLOSE


@lru_cache(maxsize=1024)
def ellipse(box: Box) -> Outline:
    return *_arc(box, 0, 360, "m"), _CLOSE


@lru_cache(maxsize=1024)
def wedge(box: Box, sweep: float, hole: float) -> Outline:
    """A slice that points up. `hole` is the share of the radius that is cut from the middle."""
    x, y = box.centre
    inner = Box(x - box.width * hole / 2, y - box.height * hole / 2, box.width * hole, box.height * hole)
    way_back = _arc(inner, sweep / 2, -sweep, "l") if hole else [Segment("l", (x, y))]
    return *_arc(box, -sweep / 2, sweep, "m"), *way_back, _CLOSE


def stretched(outline: Outline, x: float, y: float, across: float, down: float) -> Outline:
    return tuple(
        Segment(
            verb,
            tuple(y + each * down if index % 2 else x + each * across for index, each in enumerate(numbers)),
        )
        for verb, numbers in outline
    )


def extent(outline: Outline) -> Box:
    """Around its points, the handles of curves included."""
    numbers = [number for segment in outline for number in segment.coordinates] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return between(min(xs), min(ys), max(xs), max(ys))


def from_svg(data: str) -> Outline:
    """Raises ValueError on anything that is not path data."""
    if not _PATH_DATA.fullmatch(data):
        raise ValueError(data)
    pen = _Pen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, ArithmeticError, AssertionError) as error:
        raise ValueError(data) from error
    if not all(abs(number) < _FARTHEST for segment in pen.segments for number in segment.coordinates):
        raise ValueError(data)
    return tuple(pen.segments)


def _arc(box: Box, start: float, sweep: float, reach: Literal["m", "l"]) -> list[Segment]:
    (x, y), across, down = box.centre, box.width / 2, box.height / 2
    steps = max(1, math.ceil(abs(sweep) / 90))
    step = math.radians(sweep) / steps
    handle = 4 / 3 * math.tan(step / 4)

    def point(angle: float, along: float = 0) -> Point:
        sin, cos = math.sin(angle), math.cos(angle)
        return x + across * (sin + along * cos), y - down * (cos - along * sin)

    angles = [math.radians(start) + step * number for number in range(steps)]
    curves = [
        Segment("c", (*point(at, handle), *point(at + step, -handle), *point(at + step))) for at in angles
    ]
    return [Segment(reach, point(angles[0])), *curves]


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:
        self.segments.append(Segment("m", point))

    def _lineTo(self, point: Point) -> None:
        self.segments.append(Segment("l", point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(Segment("c", (*first, *second, *end)))

    def _closePath(self) -> None:
        self.segments.append(_CLOSE)
