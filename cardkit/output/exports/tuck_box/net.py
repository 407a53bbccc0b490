"""The flat shape of a tuck box, seen from its printed side.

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

Role = Literal["front", "back", "side", "lid", "base", "flap", "glue"]
Wall = Literal["back", "left", "front", "right"]

ONE_PIECE: tuple[tuple[Wall, ...], ...] = (("back", "left", "front", "right"),)
TWO_PIECES: tuple[tuple[Wall, ...], ...] = (("back", "left"), ("front", "right"))

_PLAY = 2  # around the cards, each way
_SEAM = 10
_TUCK = 14
_FLAP = 16
_NOTCH_WIDTH, _NOTCH_DEPTH = 20, 6
_RELIEF = 0.6  # what a part that goes inside loses at an edge, for the board's own thickness
_ROUND = 0.5523  # the handle of a quarter circle


@dataclass(frozen=True)
class Inside:
    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, cards: int, thickness: float) -> "Inside":
        return cls(card.width + _PLAY, card.height + _PLAY, cards * thickness + _PLAY)


@dataclass(frozen=True)
class Panel:
    role: Role
    box: Box


@dataclass(frozen=True)
class Piece:
    cut: Outline
    folds: Outline
    panels: tuple[Panel, ...]

    @property
    def box(self) -> Box:
        return outlines.extent(self.cut)


def piece(inside: Inside, walls: tuple[Wall, ...]) -> Piece:
    net = _Net(inside)
    for wall in walls:
        if wall == "back":
            net.add_back()
        elif wall == "front":
            net.add_front()
        else:
            net.add_side(is_left=wall == "left")
    return net.with_seam()


class _Net:
    """Grows to the right. The walls' top edge is at 0."""

    def __init__(self, inside: Inside) -> None:
        self.width, self.height, self.depth = inside.width, inside.height, inside.depth
        self.x = 0.0
        self.top = [Segment("m", (0, 0))]
        self.bottom: list[Point] = []  # from the left
        self.folds: Outline = ()
        self.panels: list[Panel] = []

    def add_back(self) -> None:
        wall, depth = self._wall("back", self.width), self.depth
        tuck = min(_TUCK, self.height / 3)
        left, right, tip = wall.x + _RELIEF, wall.right - _RELIEF, -depth - tuck
        radius = min(0.7 * tuck, self.width / 3)
        handle = radius * (1 - _ROUND)
        self._along_top((wall.x, -depth), (left, -depth), (left, tip + radius))
        self.top.append(Segment("c", (left, tip + handle, left + handle, tip, left + radius, tip)))
        self._along_top((right - radius, tip))
        self.top.append(Segment("c", (right - handle, tip, right, tip + handle, right, tip + radius)))
        self._along_top((right, -depth), (wall.right, -depth), (wall.right, 0))
        self.folds += outlines.line((left, -depth), (right, -depth))
        self.folds += outlines.line((wall.x, 0), (wall.right, 0))
        self.panels += [
            Panel("lid", Box(wall.x, -depth, wall.width, depth)),
            Panel("flap", Box(wall.x, tip, wall.width, tuck)),
        ]
        self._below(wall, "glue", depth - _RELIEF, _RELIEF)

    def add_front(self) -> None:
        wall = self._wall("front", self.width)
        x, half = wall.centre[0], min(_NOTCH_WIDTH, self.width / 3) / 2
        pull = (
            half * _NOTCH_DEPTH / (_NOTCH_WIDTH / 2) * 4 / 3
        )  # a curve reaches 3/4 of the way to its handles
        self._along_top((x - half, 0))
        self.top.append(Segment("c", (x - 0.65 * half, pull, x + 0.65 * half, pull, x + half, 0)))
        self._along_top((wall.right, 0))
        self._below(wall, "base", self.depth, 0)

    def add_side(self, is_left: bool) -> None:
        wall = self._wall("side", self.depth)
        length = min(_FLAP, self.width / 2 - _RELIEF)  # so that opposite flaps never overlap
        slight, steep = min(1.5, self.depth / 5), min(5, self.depth / 3)
        # The edge towards the front slopes more, to let the tuck pass.
        left, right = (slight, steep) if is_left else (steep, slight)
        self._along_top((wall.x + left, -length), (wall.right - right, -length), (wall.right, 0))
        self.folds += outlines.line((wall.x, 0), (wall.right, 0))
        self.panels.append(Panel("flap", Box(wall.x, -length, wall.width, length)))
        self._below(wall, "glue", length, slight)

    def with_seam(self) -> Piece:
        seam = self._wall("glue", min(_SEAM, self.width / 3))
        slope = seam.width / 2
        self._along_top((seam.right, slope), (seam.right, seam.bottom - slope), *reversed(self.bottom))
        return Piece((*self.top, Segment("h")), self.folds, tuple(self.panels))

    def _wall(self, role: Role, width: float) -> Box:
        wall = Box(self.x, 0, width, self.height)
        if self.x:
            self.folds += outlines.line((wall.x, 0), (wall.x, wall.bottom))
        self.bottom.append((wall.x, wall.bottom))
        self.panels.append(Panel(role, wall))
        self.x = wall.right
        return wall

    def _along_top(self, *points: Point) -> None:
        self.top += [Segment("l", point) for point in points]

    def _below(self, wall: Box, role: Role, length: float, taper: float) -> None:
        self.bottom += [(wall.x + taper, wall.bottom + length), (wall.right - taper, wall.bottom + length)]
        self.folds += outlines.line((wall.x, wall.bottom), (wall.right, wall.bottom))
        self.panels.append(Panel(role, Box(wall.x, wall.bottom, wall.width, length)))
