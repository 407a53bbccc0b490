"""The display list. Shapes compare by identity: one that is shared is written to a PDF once."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardkit.graphics.geometry import Box, Transform, moved
from cardkit.graphics.inks import Ink
from cardkit.graphics.outlines import Outline
from cardkit.graphics.pictures import Bitmap
from cardkit.text.fonts import Typeface


@dataclass(frozen=True, eq=False, slots=True)
class Path:
    outline: Outline
    fill: Ink | None = None
    stroke: Ink | None = None
    width: float = 0
    dash: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False, slots=True)
class Text:
    """A run of one font, from the left end of its baseline. `tracking` is in ems."""

    x: float
    y: float
    text: str
    typeface: Typeface
    size: float
    ink: Ink
    tracking: float
    width: float


@dataclass(frozen=True, eq=False, slots=True)
class Image:
    box: Box
    bitmap: Bitmap


@dataclass(frozen=True, eq=False, slots=True)
class Group:
    """`clip` is in the group's own coordinates, inside `transform`."""

    shapes: tuple["Shape", ...]
    transform: Transform | None = None
    clip: Outline | None = None


Shape = Path | Text | Image | Group


def placed(shapes: Iterable[Shape], x: float, y: float) -> Group:
    return Group(tuple(shapes), moved(x, y))
