"""A template's layers, once they have been read."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardkit.diagnostics import Place
from cardkit.graphics.geometry import Box
from cardkit.graphics.outlines import Outline
from cardkit.template.expressions import Expression
from cardkit.template.styles import Style

FieldPath = tuple[str, ...]


class Length(NamedTuple):
    share: float  # of the enclosing box's side
    millimetres: float

    def of(self, whole: float) -> float:
        return self.share * whole + self.millimetres


class Extent(NamedTuple):
    """Where a box starts along one side of its parent, and its length or, if `to_end`, where it ends."""

    start: Length
    length: Length
    to_end: bool

    def of(self, origin: float, whole: float) -> tuple[float, float]:
        start = self.start.of(whole)
        return origin + start, self.length.of(whole) - (start if self.to_end else 0)


class Frame(NamedTuple):
    across: Extent
    down: Extent

    def within(self, parent: Box) -> Box:
        (x, width), (y, height) = (
            self.across.of(parent.x, parent.width),
            self.down.of(parent.y, parent.height),
        )
        return Box(x, y, width, height)


@dataclass(frozen=True)
class Condition:
    path: FieldPath
    test: Literal["has", "lacks", "is", "not", "within"]
    options: tuple[str, ...] = ()
    least: float = -math.inf
    most: float = math.inf


@dataclass(frozen=True)
class Repeat:
    over: FieldPath | int
    arrangement: Literal["row", "column", "ring"]
    gap: float
    most: float | None  # the longest that one share of a row or column may be
    align: float  # where the shares sit when they leave room: 0 start, 1 end
    arc: float | None  # the degrees between neighbours in a ring that is only a fan


@dataclass(frozen=True)
class Paint:
    fill: Expression | None
    stroke: Expression | None
    width: float
    dash: tuple[float, ...]


@dataclass(frozen=True)
class PathLayer:
    kind: Literal["rectangle", "ellipse", "wedge", "path"]
    paint: Paint
    radius: float = 0
    sweep: float | None = None
    hole: float = 0
    outline: Outline = ()
    view: tuple[float, float] | None = None  # the path's own width and height, stretched over the box


@dataclass(frozen=True)
class Caption:
    text: str
    style: Style
    paths: tuple[FieldPath, ...]  # of its placeholders


@dataclass(frozen=True)
class IconLayer:
    icon: Expression
    ink: Expression
    cover: bool


@dataclass(frozen=True)
class ImageLayer:
    picture: Expression


@dataclass(frozen=True)
class CardLayer:
    card: Expression
    back: bool


@dataclass(frozen=True)
class Stack:
    """A group's layers, or a component's."""

    layers: tuple["Layer", ...]
    flow: Literal["row", "column"] | None = None
    gap: float = 0
    clip: Literal["rectangle", "ellipse"] | None = None
    radius: float = 0


Body = PathLayer | Caption | IconLayer | ImageLayer | CardLayer | Stack


@dataclass(frozen=True, eq=False)
class Layer:
    body: Body
    place: Place
    reads: tuple[str, ...]  # the names that decide how it looks
    depth: int = 0  # of the components inside it
    frame: Frame | None = None
    square: bool = False
    bleed: bool = False
    rotate: float = 0
    upright: bool = False
    span: Length | None = None
    grow: float = 1
    low_ink: Literal["outline", "solid", "hide"] = "outline"
    when: tuple[Condition, ...] = ()
    repeat: Repeat | None = None
    bindings: dict[str, Expression] = field(default_factory=dict)


@dataclass(frozen=True)
class Icon:
    width: float
    height: float
    parts: tuple[tuple[Outline, Paint], ...]
