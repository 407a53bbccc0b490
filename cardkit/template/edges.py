"""Knows where a card or a page ends, and gives the boxes and outlines that layers take up on it."""

from collections.abc import Callable

from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, between, overlap
from cardkit.graphics.outlines import Outline
from cardkit.template.layers import Clip, Layer, PathLayer

# Gives a line of the card's shape that runs some way inside its edge.
CardOutline = Callable[[float], Outline]

_TOUCHING = 0.01  # a box this near to the edge counts as touching it


class Edges:
    """`edge` is the box of the card or page. A layer that bleeds reaches from there to `bleed_edge`."""

    def __init__(self, edge: Box, bleed_edge: Box, card_outline: CardOutline | None) -> None:
        self._edge = edge
        self._bleed_edge = bleed_edge
        self._card_outline = card_outline

    def with_bleed(self, box: Box) -> Box:
        """Returns a box with each side that touches the edge moved out to the edge of the bleed."""
        edge = self._edge
        bleed_edge = self._bleed_edge
        left = bleed_edge.x if box.x <= edge.x + _TOUCHING else box.x
        top = bleed_edge.y if box.y <= edge.y + _TOUCHING else box.y
        right = bleed_edge.right if box.right >= edge.right - _TOUCHING else box.right
        bottom = bleed_edge.bottom if box.bottom >= edge.bottom - _TOUCHING else box.bottom
        return between(left, top, right, bottom)

    def without_bleed(self, box: Box) -> Box:
        """Returns what is left of a box once the card is cut."""
        return overlap(box, self._edge)

    def outline_of_path(self, layer: Layer, body: PathLayer, box: Box, ring_share: float) -> Outline:
        """Returns what a layer paints in a box. A wedge with no sweep takes `ring_share` degrees."""
        match body.kind:
            case "rectangle":
                return outlines.rectangle(box, body.radius)
            case "ellipse":
                return outlines.ellipse(box)
            case "outline":
                return self._inset_outline(layer, body.inset)
            case "wedge":
                return outlines.wedge(box, ring_share if body.sweep is None else body.sweep, body.hole)
            case "path":
                return outlines.laid_over(body.outline, body.view, box)

    def outline_of_clip(self, layer: Layer, clip: Clip, box: Box) -> Outline:
        """Returns the outline that a layer's clip keeps of a box."""
        match clip.kind:
            case "rectangle":
                return outlines.rectangle(box, clip.radius)
            case "ellipse":
                return outlines.ellipse(box)
            case "outline":
                return self._inset_outline(layer, clip.inset)
            case "path":
                return outlines.laid_over(clip.path, clip.view, box)

    def _inset_outline(self, layer: Layer, inset: float) -> Outline:
        """Returns the outline of the card or page. That of a layer that bleeds lies at the bleed's edge."""
        if layer.bleed:
            inset = self._bleed_edge.x - self._edge.x
        if self._card_outline is None:
            return outlines.rectangle(self._edge.grown(-inset))
        return self._card_outline(inset)
