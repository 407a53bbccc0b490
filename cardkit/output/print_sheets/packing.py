"""Packs cards of one size and shape into a rectangle: in a plain grid, or in staggered rows.

In staggered rows every other row is shifted by half a card and nests into its neighbours, so that the
middles of any three neighbours are equally far apart. For hexagons that is a honeycomb.
"""

import math
from dataclasses import dataclass

from cardkit.deck.sizes import Size
from cardkit.graphics.outlines import Point
from cardkit.template.cuts import Cut

_ROUNDING_ALLOWANCE = 1e-6  # so that cards which fit exactly are counted
_NESTED_ROW_SPACING = math.sqrt(3) / 2  # as a share of the spacing within a row


@dataclass(frozen=True)
class Packing:
    """Cards that lie together. `size` is the box around them all, and `columns` the most in a row."""

    corners: tuple[Point, ...]  # the top left corner of each card's box, in the order in which they fill
    size: Size
    columns: int


def tightest_packing(room: Size, cut: Cut, gap: float) -> Packing:
    """Returns the packing that holds most cards. Of equals, a honeycomb has the fewest cuts to make."""
    plain = _plain_grid(room, cut.size, gap)
    if cut.shape == "rectangle" or not plain.corners:
        return plain
    # A hexagon nests only along its flat sides, and a circle either way.
    packings = []
    if not cut.is_landscape:
        packings.append(_staggered_rows(room, cut.size, gap))
    if cut.is_landscape or cut.shape == "round":
        packings.append(_turned(_staggered_rows(room.turned(), cut.size.turned(), gap)))
    return max([*packings, plain], key=lambda packing: len(packing.corners))


def _plain_grid(room: Size, card: Size, gap: float) -> Packing:
    across = card.width + gap
    down = card.height + gap
    columns = _cards_in_line(room.width, card.width, across)
    rows = _cards_in_line(room.height, card.height, down)
    corners = [(column * across, row * down) for row in range(rows) for column in range(columns)]
    return Packing(tuple(corners), Size(columns * across - gap, rows * down - gap), columns)


def _staggered_rows(room: Size, card: Size, gap: float) -> Packing:
    across = card.width + gap
    down = across * _NESTED_ROW_SPACING
    corners = []
    for row in range(_cards_in_line(room.height, card.height, down)):
        indent = across / 2 if row % 2 else 0
        for column in range(_cards_in_line(room.width - indent, card.width, across)):
            corners.append((indent + column * across, row * down))
    width = max(x for x, _ in corners) + card.width
    height = max(y for _, y in corners) + card.height
    return Packing(tuple(corners), Size(width, height), _cards_in_line(room.width, card.width, across))


def _turned(packing: Packing) -> Packing:
    """Returns rows as columns. They still fill from the top, which leaves the unused paper in one piece."""
    corners = sorted(((y, x) for x, y in packing.corners), key=lambda corner: (corner[1], corner[0]))
    return Packing(tuple(corners), packing.size.turned(), len({x for x, _ in corners}))


def _cards_in_line(room: float, card_length: float, spacing: float) -> int:
    return max(0, int((room - card_length + _ROUNDING_ALLOWANCE) // spacing) + 1)
