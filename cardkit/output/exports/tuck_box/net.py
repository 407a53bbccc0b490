"""Works out the flat shape of a tuck box, which is called its net. It is seen from its printed side.

    tuck
    lid    flap         flap
    back   side  front  side  seam
    floor  foot  base   foot

The seam is glued inside the back's free edge. The floor folds in, the feet are glued on it, and the base
on them. The lid's tuck slides in behind the front, which has the notch. In two pieces, each has a seam.
"""

from dataclasses import dataclass
from typing import Literal

from cardkit.deck.sizes import Size
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.graphics.outlines import Outline, Point, Segment

PanelRole = Literal["front", "back", "side", "lid", "base", "flap", "glue"]
Wall = Literal["back", "left", "front", "right"]

# The walls of each piece of a box, from left to right.
ONE_PIECE: tuple[tuple[Wall, ...], ...] = (("back", "left", "front", "right"),)
TWO_PIECES: tuple[tuple[Wall, ...], ...] = (("back", "left"), ("front", "right"))

_CLEARANCE = 2  # around the cards, each way
_SEAM_WIDTH = 10
_TUCK_LENGTH = 14
_FLAP_LENGTH = 16
_NOTCH_WIDTH = 20
_NOTCH_DEPTH = 6
_BOARD_ALLOWANCE = 0.6  # what a part that goes inside loses at an edge, for the board's own thickness
_QUARTER_CIRCLE_HANDLE = 0.5523  # of its radius


@dataclass(frozen=True)
class InsideSize:
    """The room inside a box."""

    width: float
    height: float
    depth: float


@dataclass(frozen=True)
class Panel:
    """One flat part of a box, between its folds. Its role says what is printed on it."""

    role: PanelRole
    box: Box


@dataclass(frozen=True)
class Piece:
    """A whole box or half of one, as it is cut from one sheet."""

    cut: Outline
    folds: Outline
    panels: tuple[Panel, ...]

    @property
    def extent(self) -> Box:
        """The box around the piece."""
        return outlines.extent(self.cut)


def inside_size(card: Size, card_count: int, thickness: float) -> InsideSize:
    """Returns the room that a pile of cards needs."""
    return InsideSize(card.width + _CLEARANCE, card.height + _CLEARANCE, card_count * thickness + _CLEARANCE)


def make_piece(inside: InsideSize, walls: tuple[Wall, ...]) -> Piece:
    """Returns the piece that holds those walls, with their flaps and a seam."""
    net = _NetBuilder(inside)
    for wall in walls:
        if wall == "back":
            net.add_back()
        elif wall == "front":
            net.add_front()
        else:
            net.add_side(is_left=wall == "left")
    return net.finish_with_seam()


class _NetBuilder:
    """Adds walls from left to right, each with what hangs above and below it. Their top edge is at y = 0.

    The cut runs along the top from left to right, around the seam, and back along the bottom.
    """

    def __init__(self, inside: InsideSize) -> None:
        self._inside = inside
        self._next_x = 0.0
        self._cut = [Segment("m", (0, 0))]
        self._bottom_corners: list[Point] = []  # from the left
        self._folds: Outline = ()
        self._panels: list[Panel] = []

    def add_back(self) -> None:
        wall = self._add_wall("back", self._inside.width)
        depth = self._inside.depth
        tuck_length = min(_TUCK_LENGTH, self._inside.height / 3)
        left = wall.x + _BOARD_ALLOWANCE
        right = wall.right - _BOARD_ALLOWANCE
        tip = -depth - tuck_length
        radius = min(0.7 * tuck_length, self._inside.width / 3)
        handle = radius * (1 - _QUARTER_CIRCLE_HANDLE)  # from the corner that is rounded off

        # Up the lid, around the tuck's two round corners, and down the lid again.
        self._cut_to((wall.x, -depth), (left, -depth), (left, tip + radius))
        self._curve_to((left, tip + handle), (left + handle, tip), (left + radius, tip))
        self._cut_to((right - radius, tip))
        self._curve_to((right - handle, tip), (right, tip + handle), (right, tip + radius))
        self._cut_to((right, -depth), (wall.right, -depth), (wall.right, 0))
        self._folds += outlines.line((left, -depth), (right, -depth))
        self._folds += outlines.line((wall.x, 0), (wall.right, 0))
        self._panels.append(Panel("lid", Box(wall.x, -depth, wall.width, depth)))
        self._panels.append(Panel("flap", Box(wall.x, tip, wall.width, tuck_length)))
        self._add_below(wall, "glue", length=depth - _BOARD_ALLOWANCE, taper=_BOARD_ALLOWANCE)

    def add_front(self) -> None:
        wall = self._add_wall("front", self._inside.width)
        middle, _ = wall.centre
        half_notch = min(_NOTCH_WIDTH, self._inside.width / 3) / 2
        notch_depth = half_notch * _NOTCH_DEPTH / (_NOTCH_WIDTH / 2)
        handle_y = notch_depth * 4 / 3  # a curve reaches 3/4 of the way to its handles
        handle_x = 0.65 * half_notch
        self._cut_to((middle - half_notch, 0))
        self._curve_to((middle - handle_x, handle_y), (middle + handle_x, handle_y), (middle + half_notch, 0))
        self._cut_to((wall.right, 0))
        self._add_below(wall, "base", length=self._inside.depth, taper=0)

    def add_side(self, is_left: bool) -> None:
        depth = self._inside.depth
        wall = self._add_wall("side", depth)
        length = min(_FLAP_LENGTH, self._inside.width / 2 - _BOARD_ALLOWANCE)  # opposite flaps never overlap
        slight_taper = min(1.5, depth / 5)
        steep_taper = min(5, depth / 3)
        # The edge towards the front slopes more, to let the tuck pass.
        left_taper = slight_taper if is_left else steep_taper
        right_taper = steep_taper if is_left else slight_taper
        self._cut_to((wall.x + left_taper, -length), (wall.right - right_taper, -length), (wall.right, 0))
        self._folds += outlines.line((wall.x, 0), (wall.right, 0))
        self._panels.append(Panel("flap", Box(wall.x, -length, wall.width, length)))
        self._add_below(wall, "glue", length=length, taper=slight_taper)

    def finish_with_seam(self) -> Piece:
        seam = self._add_wall("glue", min(_SEAM_WIDTH, self._inside.width / 3))
        taper = seam.width / 2
        self._cut_to((seam.right, taper), (seam.right, seam.bottom - taper))
        self._cut_to(*reversed(self._bottom_corners))
        self._cut.append(Segment("h"))
        return Piece(tuple(self._cut), self._folds, tuple(self._panels))

    def _add_wall(self, role: PanelRole, width: float) -> Box:
        wall = Box(self._next_x, 0, width, self._inside.height)
        if wall.x > 0:
            self._folds += outlines.line((wall.x, 0), (wall.x, wall.bottom))
        self._bottom_corners.append((wall.x, wall.bottom))
        self._panels.append(Panel(role, wall))
        self._next_x = wall.right
        return wall

    def _add_below(self, wall: Box, role: PanelRole, length: float, taper: float) -> None:
        self._bottom_corners.append((wall.x + taper, wall.bottom + length))
        self._bottom_corners.append((wall.right - taper, wall.bottom + length))
        self._folds += outlines.line((wall.x, wall.bottom), (wall.right, wall.bottom))
        self._panels.append(Panel(role, Box(wall.x, wall.bottom, wall.width, length)))

    def _cut_to(self, *points: Point) -> None:
        self._cut += [Segment("l", point) for point in points]

    def _curve_to(self, first_handle: Point, second_handle: Point, end: Point) -> None:
        self._cut.append(Segment("c", (*first_handle, *second_handle, *end)))
