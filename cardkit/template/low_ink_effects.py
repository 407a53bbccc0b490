"""What stands for opacity, fades, clips and bars in a low-ink print.

None of them becomes a paler ink. What could be seen through becomes white that can be seen through, which
lightens a picture under it for the dark text on top, and costs no ink.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardkit.graphics import outlines
from cardkit.graphics.effects import Gradient, Opacity, OuterStroke
from cardkit.graphics.inks import WHITE
from cardkit.graphics.shapes import Group, Image, Path, Shape
from cardkit.template.gradients import path_with_gradients
from cardkit.template.low_ink import OUTLINE_WIDTH

_NEARLY_OPAQUE = 0.7  # a solid symbol that is fainter is outlined, so that it still differs from a full one
_HATCH_SPACING = 4  # in widths of its line
_MOST_HATCH_LINES = 1000


def faded(path: Path, gradient: Gradient, keeps_line: bool) -> list[Shape]:
    """Returns a fill that fades, in white. It has no edge to outline, unless it had a stroke of its own."""
    stroke = path.stroke if keeps_line else None
    return path_with_gradients(
        replace(path, fill=WHITE, stroke=stroke), fill=gradient.all_in(WHITE), stroke=None
    )


def translucent(shapes: Sequence[Shape], opacity: float, scale: float = 1) -> list[Shape]:
    """Returns low-ink shapes whose white and whose pictures are faint, but not their lines or their text.

    `scale` is the length of one of the shapes' units.
    """
    result: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Path):
            result += _translucent_path(shape, opacity, scale)
        elif isinstance(shape, Group) and isinstance(shape.effect, OuterStroke | None):
            inner_scale = scale * shape.transform.scale if shape.transform else scale
            result.append(replace(shape, shapes=tuple(translucent(shape.shapes, opacity, inner_scale))))
        elif isinstance(shape, Group | Image):
            result.append(Group((shape,), layer=shape.layer, effect=Opacity(opacity)))
        else:
            result.append(shape)
    return result


def hatched(shapes: Sequence[Shape]) -> list[Shape]:
    """Returns a bar's shapes with slanting lines in each outline, which tell it from its empty track."""
    result: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group) and shape.effect is None:
            result.append(replace(shape, shapes=tuple(hatched(shape.shapes))))
        elif _is_outlined_fill(shape) and isinstance(shape, Path):
            result += [shape, _hatching(shape)]
        else:
            result.append(shape)
    return result


def edge_of_clip(shapes: Sequence[Shape], clip: outlines.Outline) -> list[Shape]:
    """Returns a line along a clip that shaped a fill, since the fill's own outline is clipped away."""
    for path in _paths_in(shapes):
        if _is_outlined_fill(path):
            return [Path(clip, stroke=path.stroke, width=OUTLINE_WIDTH, layer=path.layer)]
    return []


def _translucent_path(path: Path, opacity: float, scale: float) -> list[Shape]:
    is_solid = path.fill not in (None, WHITE)
    if path.fill is None or (is_solid and opacity >= _NEARLY_OPAQUE):
        return [path]
    line = replace(path, fill=None)
    if is_solid and path.stroke is None:
        line = replace(line, stroke=path.fill, width=OUTLINE_WIDTH / scale)
    white = Path(path.outline, WHITE, layer=path.layer)
    return [Group((white,), layer=path.layer, effect=Opacity(opacity)), line]


def _is_outlined_fill(shape: Shape) -> bool:
    return isinstance(shape, Path) and shape.fill == WHITE and shape.stroke is not None and shape.width > 0


def _hatching(path: Path) -> Group:
    box = outlines.extent(path.outline)
    reach = box.width + box.height
    spacing = max(_HATCH_SPACING * path.width, reach / _MOST_HATCH_LINES)
    lines: list[outlines.Segment] = []
    for number in range(1, math.ceil(reach / spacing)):
        x = box.x + number * spacing
        lines += outlines.line((x, box.y), (x - box.height, box.bottom))
    strokes = Path(tuple(lines), stroke=path.stroke, width=path.width, layer=path.layer)
    return Group((strokes,), clip=path.outline, layer=path.layer)


def _paths_in(shapes: Sequence[Shape]) -> Iterator[Path]:
    for shape in shapes:
        if isinstance(shape, Path):
            yield shape
        elif isinstance(shape, Group) and shape.transform is None:
            yield from _paths_in(shape.shapes)
