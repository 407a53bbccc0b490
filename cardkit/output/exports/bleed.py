"""Puts one side of a card on a page of its own, with bleed.

Art that stops at the cut, as a finished picture does, has no bleed to show. It is then mirrored outwards
at each edge and corner; a round or hexagonal card lies on a larger copy of itself.
"""

from itertools import product
from typing import NamedTuple

from cardkit.deck.model import Card
from cardkit.deck.sizes import Size
from cardkit.diagnostics import Diagnostics, Message
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform, enclosing, moved, overlap
from cardkit.graphics.shapes import Group, Image, Path, Shape, placed
from cardkit.output.page import Page
from cardkit.template.faces import Face

_TOUCHING_DISTANCE = 0.3  # art that ends this near to the cut was meant to reach it
_LEAST_BLEED = 2
_SEAM_OVERLAP = 0.1  # hides the seam between the art and its mirror image


class BleedAdder:
    """Makes pages that have a given amount of bleed, and warns once if any art has to be mirrored."""

    def __init__(self, bleed: float, diagnostics: Diagnostics) -> None:
        self._bleed = bleed
        self._diagnostics = diagnostics
        self._has_warned = False

    def page_of(self, face: Face, card: Card) -> Page:
        """Returns a page that shows one of the card's sides, and its bleed."""
        art = face.art
        if self._bleed and _stops_at_the_cut(face):
            if face.cut.shape == "rectangle":
                art = _mirrored_outwards(face)
            else:
                art = _on_a_larger_copy(face, self._bleed)
            self._warn_once(card)
        size = Size(face.size.width + 2 * self._bleed, face.size.height + 2 * self._bleed)
        return Page(size, (placed([art], self._bleed, self._bleed),))

    def _warn_once(self, card: Card) -> None:
        if self._has_warned:
            return
        self._has_warned = True
        message = Message(
            "art stops at the cut, first on {card}, so its edges were mirrored as bleed", card=card.subject
        )
        hint = Message(
            "look at the edges; for true bleed, use pictures that have 3 mm of it with "
            "template: finished-with-bleed, or give the layer bleed: true"
        )
        self._diagnostics.warn("no-bleed", card.source.place, message, hint)


def _stops_at_the_cut(face: Face) -> bool:
    art = _extent(face.art)
    if art is None:
        return False
    past_each_edge = (-art.x, -art.y, art.right - face.size.width, art.bottom - face.size.height)
    return any(-_TOUCHING_DISTANCE < distance < _LEAST_BLEED for distance in past_each_edge)


def _extent(shape: Shape) -> Box | None:
    """Returns the box around a shape's paths and images, or None if it has none. Text does not count."""
    if isinstance(shape, Image):
        return shape.box
    if isinstance(shape, Path):
        return outlines.extent(shape.outline)
    if isinstance(shape, Group):
        return _group_extent(shape)
    return None


def _group_extent(group: Group) -> Box | None:
    boxes = [box for box in map(_extent, group.shapes) if box is not None]
    if not boxes:
        return None
    extent = enclosing(boxes)
    if group.clip:
        extent = overlap(extent, outlines.extent(group.clip))
    if group.transform:
        extent = group.transform.around(extent)
    return extent


def _on_a_larger_copy(face: Face, bleed: float) -> Group:
    trimmed = Group((face.art,), clip=face.cut.outline())
    scale = 1 + 2 * bleed / face.cut.across
    enlarged = moved((1 - scale) * face.size.width / 2, (1 - scale) * face.size.height / 2, scale)
    return Group((Group((trimmed,), enlarged), trimmed))


class _Reflection(NamedTuple):
    """Where a copy of the art lies along one axis. A scale of -1 mirrors it."""

    scale: float
    shift: float


def _mirrored_outwards(face: Face) -> Group:
    """Returns nine copies of the art: eight mirror images, and on top of them the art itself."""
    size = face.size
    trimmed = Group((face.art,), clip=outlines.rectangle(Box(0, 0, size.width, size.height)))
    copies = []
    for across, down in product(_reflections(size.width), _reflections(size.height)):
        copies.append(Group((trimmed,), Transform(across.scale, 0, 0, down.scale, across.shift, down.shift)))
    return Group(tuple(copies))


def _reflections(length: float) -> list[_Reflection]:
    before_start = _Reflection(-1, 2 * _SEAM_OVERLAP)
    past_end = _Reflection(-1, 2 * (length - _SEAM_OVERLAP))
    in_place = _Reflection(1, 0)
    return [before_start, past_end, in_place]
