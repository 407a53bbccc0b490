"""Scales a design from the card size that it was drawn for to the size that it is printed at."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.deck.sizes import Size
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform, moved
from cardkit.template.cuts import SAFE_MARGIN, Cut


@dataclass(frozen=True)
class Scaling:
    """How a design lies on a card. `scale` is the size on paper of one of the template's millimetres."""

    cut: Cut
    scale: float

    @property
    def inset(self) -> float:
        """The margin that is left around a shrunken design, so that its text comes no nearer to the cut."""
        return _unscaled_margin(self.cut) * max(0, 1 - self.scale)

    @property
    def edge(self) -> Box:
        """The box that the design is drawn in, in the template's millimetres."""
        width = self.cut.size.width - 2 * self.inset
        height = self.cut.size.height - 2 * self.inset
        return Box(0, 0, width / self.scale, height / self.scale)

    @property
    def transform(self) -> Transform | None:
        """The transform from the template's millimetres to those on paper, if they differ."""
        if self.scale == 1:
            return None
        return moved(self.inset, self.inset, self.scale)

    def edge_with_bleed(self, bleed: float) -> Box:
        """Returns the box that reaches `bleed` past the cut on paper, in the template's millimetres."""
        return self.edge.grown((bleed + self.inset) / self.scale)

    def outline(self, inset: float) -> outlines.Outline:
        """Returns a line of the card's shape, `inset` inside `edge`, in the template's millimetres."""
        on_paper = self.cut.outline(self.inset + inset * self.scale)
        origin = -self.inset / self.scale
        return outlines.stretched(on_paper, origin, origin, 1 / self.scale, 1 / self.scale)


def choose_scaling(cut: Cut, designed_for: Sequence[Size]) -> Scaling:
    """Scales from whichever of a design's own sizes comes out largest. Without any, nothing is scaled."""
    scales = [_scale_from(designed, cut) for designed in designed_for]
    return Scaling(cut, max(scales, default=1))


def _unscaled_margin(cut: Cut) -> float:
    """A card's safe margin is the same at any size, while a token's shrinks along with its design."""
    if cut.is_token:
        return 0
    return SAFE_MARGIN


def _scale_from(designed: Size, cut: Cut) -> float:
    """A design shrinks until its safe zone fits the card's, but grows only until the whole of it fits."""
    size = cut.size
    margins = 2 * _unscaled_margin(cut)
    across = (size.width - margins) / (designed.width - margins)
    down = (size.height - margins) / (designed.height - margins)
    scale = min(across, down)
    if scale >= 1:
        scale = min(size.width / designed.width, size.height / designed.height)
    return round(scale, 4)
