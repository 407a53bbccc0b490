"""Finds how many cards fit a sheet, and where each one and its back lie. Cards are never scaled."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from cardkit.deck.sizes import Size
from cardkit.graphics.geometry import Box
from cardkit.output.page import Flip

PRINTER_MARGIN = 5
CAPTION_HEIGHT = 4
GUTTER = 2  # from a fold line to the cards on each side

Axis = Literal["x", "y"]
CaptionPlace = Literal["bottom", "side"]

CAPTION_PLACES: tuple[CaptionPlace, ...] = ("bottom", "side")  # the better one first

_MARK_ROOM = 1.25  # the least that shows of a crop mark inside the printer's margin
_CAPTION_ROOM = CAPTION_HEIGHT + 3


@dataclass(frozen=True)
class Grid:
    """Centred on the page, so that a mirrored sheet lands on it."""

    page: Size
    card: Size
    columns: int
    rows: int
    gap: float
    caption: CaptionPlace
    fold: Axis | None  # the coordinate that folding mirrors

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Box:
        """Around all the cards, and on a folded sheet their backs too."""
        width = self.columns * (self.card.width + self.gap) - self.gap
        height = self.rows * (self.card.height + self.gap) - self.gap
        width = 2 * (width + GUTTER) if self.fold == "x" else width
        height = 2 * (height + GUTTER) if self.fold == "y" else height
        return Box((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        block, card = self.block, self.card
        x, y = block.x + column * (card.width + self.gap), block.y + row * (card.height + self.gap)
        return Box(x, y, card.width, card.height)

    def mirrored(self, box: Box, axis: Axis) -> Box:
        return (
            box._replace(x=self.page.width - box.right)
            if axis == "x"
            else box._replace(y=self.page.height - box.bottom)
        )


def best_grid(paper: Size, card: Size, gap: float, folded: bool) -> Grid | None:
    """The one with most cards; of equals, upright paper with the caption at the bottom."""
    folds: tuple[Axis | None, ...] = ("x", "y") if folded else (None,)
    grids = []
    for page, caption, fold in product((paper, paper.turned()), CAPTION_PLACES, folds):
        columns = _count(page.width, card.width, gap, has_caption=caption == "side", is_folded=fold == "x")
        rows = _count(page.height, card.height, gap, has_caption=caption == "bottom", is_folded=fold == "y")
        grids.append(Grid(page, card, columns, rows, gap, caption, fold))
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None


def duplex_axis(page: Size, flip: Flip) -> Axis:
    """The coordinate that turning the sheet over mirrors."""
    is_upright = page.height > page.width
    return "x" if is_upright == (flip == "long") else "y"


def _count(paper: float, card: float, gap: float, has_caption: bool, is_folded: bool) -> int:
    room = paper - 2 * (PRINTER_MARGIN + (_CAPTION_ROOM if has_caption else _MARK_ROOM))
    room = room / 2 - GUTTER if is_folded else room
    return int((room + gap + 1e-6) // (card + gap))
