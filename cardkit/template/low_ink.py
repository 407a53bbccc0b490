"""How paths and text are coloured in a low-ink print, where fills become outlines on white."""

from cardkit.graphics.inks import BLACK, WHITE, Ink, contrast, readable, shade
from cardkit.graphics.shapes import Group, Path
from cardkit.template.scaling import Scaling

OUTLINE_WIDTH = 0.22

_SHAPED_BLEED = 2.5  # it ends well before the lines along the edge of the full bleed

# Contrasts with white paper.
_CLEARLY_SEEN = 2
_BARELY_SEEN = 1.3


def low_ink_path(path: Path, solid: bool, outline_width: float) -> Path:
    """Returns what stands for a path in a low-ink print. A `solid` one keeps its fill."""
    fill = _seen_on_white(path.fill)
    stroke = _seen_on_white(path.stroke)
    if solid:
        return Path(path.outline, fill, stroke, path.width, path.dash, path.layer)
    if fill:
        # It is filled with white, so that it still hides what lies under it.
        edge = fill if stroke is None else stroke
        return Path(path.outline, WHITE, edge, outline_width, path.dash, path.layer)
    width = path.width
    if not path.dash:
        width = min(width, 2 * outline_width)
    return Path(path.outline, None, stroke, width, path.dash, path.layer)


def low_ink_icon(ink: Ink) -> Ink:
    """Returns the ink for an icon whose background is no longer printed."""
    return _seen_on_white(ink) or ink


def low_ink_text(ink: Ink) -> Ink:
    """Returns the ink for a text whose background is no longer printed."""
    if contrast(ink, WHITE) < _BARELY_SEEN:
        return BLACK
    return readable(ink)


def without_lines_in_the_bleed(design: Group, scaling: Scaling) -> Group:
    """Trims off the outline of a fill that bleeds, which around a shaped piece would pass for its cut."""
    if scaling.cut.shape == "rectangle":
        return design
    reach = (_SHAPED_BLEED + scaling.inset) / scaling.scale
    return Group((design,), clip=scaling.outline(-reach))


def _seen_on_white(ink: Ink | None) -> Ink | None:
    """Keeps an ink's own hue, and darkens it only as far as a thin line of it needs."""
    if ink is None:
        return None
    on_white = contrast(ink, WHITE)
    if on_white >= _CLEARLY_SEEN:
        return ink
    if on_white >= _BARELY_SEEN:
        return shade(ink, 0.22)
    return shade(ink, 0.6)
