"""Shows a card as it looks once it is cut out: in a rulebook, on a box or in a proof."""

from cardkit.deck.sizes import Size
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.inks import WHITE, Ink
from cardkit.graphics.shapes import Group, Path
from cardkit.template.faces import Face

_CORNER = 3


def cut_edge(size: Size) -> outlines.Outline:
    return outlines.rectangle(Box(0, 0, size.width, size.height), _CORNER)


def miniature(face: Face | None, size: Size, box: Box, edge_ink: Ink, edge_width: float) -> Group:
    """As large as `box` allows, and white if there is no face. `edge_width` is not scaled with it."""
    shown, edge = box.fitted(size.width, size.height), cut_edge(size)
    scale = shown.width / size.width
    paper = Path(edge, WHITE)
    art = Group((paper, face.art) if face else (paper,), clip=edge)
    return Group((art, Path(edge, stroke=edge_ink, width=edge_width / scale)), moved(shown.x, shown.y, scale))
