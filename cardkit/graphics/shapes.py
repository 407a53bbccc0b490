"""The display list: the four kinds of shape that everything printed is made of.

Shapes compare by identity. Cards that have a part in common hold the very same shape, and a shape that is
shared is written to a PDF once. So a shape is never changed. Texts and groups are made by the thousand, and
are not frozen only because that would make them several times slower to make.

A shape's `layer` is the place, in a template file, of the layer that drew it. It is None for what no layer
drew, such as a crop mark, and for the parts inside an icon, which all the layers that show it share; the
group around those parts has the layer. `layer` never changes how a shape looks, nor its fingerprint.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardkit.diagnostics import Place
from cardkit.graphics.bitmaps import Bitmap
from cardkit.graphics.geometry import Box, Transform, moved
from cardkit.graphics.inks import Ink
from cardkit.graphics.outlines import Outline
from cardkit.text.fonts import Typeface
from cardkit.text.glyphs import Run

if TYPE_CHECKING:
    from cardkit.graphics.effects import Effect


@dataclass(frozen=True, eq=False, slots=True)
class Path:
    """An outline that is filled, stroked or both. `width` and `dash` are those of the stroke."""

    outline: Outline
    fill: Ink | None = None
    stroke: Ink | None = None
    width: float = 0
    dash: tuple[float, ...] = ()
    layer: Place | None = field(default=None, repr=False)


@dataclass(eq=False, slots=True)
class Text:
    """Shaped letters of one typeface, in a row. `x` and `y` are the left end of their baseline."""

    x: float
    y: float
    runs: tuple[Run, ...]  # from left to right
    typeface: Typeface
    size: float
    ink: Ink
    tracking: float  # in ems, as its style asks; the runs are spaced already
    width: float
    layer: Place | None = field(default=None, repr=False)

    @property
    def text(self) -> str:
        """The letters of the runs."""
        return "".join([run.text for run in self.runs])


@dataclass(frozen=True, eq=False, slots=True)
class Image:
    """A bitmap that is stretched over a box."""

    box: Box
    bitmap: Bitmap
    layer: Place | None = field(default=None, repr=False)


@dataclass(eq=False, slots=True)
class Group:
    """Shapes that are drawn in order. `clip` and `effect` are in the group's own coordinates."""

    shapes: tuple["Shape", ...]
    transform: Transform | None = None
    clip: Outline | None = None
    layer: Place | None = field(default=None, repr=False)
    effect: "Effect | None" = None


Shape = Path | Text | Image | Group


def placed(shapes: Iterable[Shape], x: float, y: float) -> Group:
    """Returns a group of the shapes, moved right by `x` and down by `y`."""
    return Group(tuple(shapes), moved(x, y))
