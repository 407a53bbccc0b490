"""Puts one side of a card on a page of its own, with bleed."""

from itertools import product

from cardkit.deck.model import Card
from cardkit.deck.sizes import Size
from cardkit.diagnostics import Diagnostics
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform, enclosing, overlap
from cardkit.graphics.shapes import Group, Image, Path, Shape, placed
from cardkit.output.page import Page
from cardkit.template.faces import Face

_TOUCHING = 0.3  # art that ends this near to the cut was meant to reach it
_ENOUGH = 2
_OVERLAP = 0.1  # hides the seam between the art and its mirror image


class Bleeder:
    """Art that stops at the cut, as a finished picture does, is mirrored outwards."""

    def __init__(self, bleed: float, diagnostics: Diagnostics) -> None:
        self.bleed = bleed
        self._diagnostics = diagnostics
        self._has_warned = False

    def page(self, face: Face, card: Card) -> Page:
        art, size = face.art, face.size
        if self.bleed and _stops_at_the_cut(face):
            art = _mirrored(face)
            self._warn(card)
        page = Size(size.width + 2 * self.bleed, size.height + 2 * self.bleed)
        return Page(page, (placed([art], self.bleed, self.bleed),))

    def _warn(self, card: Card) -> None:
        if not self._has_warned:
            message = f"art stops at the cut, first on card {card.id}, so its edges were mirrored as bleed"
            hint = (
                "look at the edges; for true bleed, use pictures that have 3 mm of it with "
                "template: finished-with-bleed, or give the layer bleed: true"
            )
            self._diagnostics.warn("no-bleed", card.source.place, message, hint)
        self._has_warned = True


def _stops_at_the_cut(face: Face) -> bool:
    art = _extent(face.art)
    past = (-art.x, -art.y, art.right - face.size.width, art.bottom - face.size.height) if art else ()
    return any(-_TOUCHING < each < _ENOUGH for each in past)


def _mirrored(face: Face) -> Group:
    width, height = face.size.width, face.size.height
    trimmed = Group((face.art,), clip=outlines.rectangle(Box(0, 0, width, height)))
    across, down = ([(-1, 2 * _OVERLAP), (-1, 2 * (side - _OVERLAP)), (1, 0)] for side in (width, height))
    return Group(
        tuple(Group((trimmed,), Transform(a, 0, 0, d, x, y)) for (a, x), (d, y) in product(across, down))
    )


def _extent(shape: Shape) -> Box | None:
    if isinstance(shape, Image):
        return shape.box
    if isinstance(shape, Path):
        return outlines.extent(shape.outline)
    if not isinstance(shape, Group) or not (boxes := list(filter(None, map(_extent, shape.shapes)))):
        return None
    whole = enclosing(boxes)
    if shape.clip:
        whole = overlap(whole, outlines.extent(shape.clip))
    return shape.transform.around(whole) if shape.transform else whole
