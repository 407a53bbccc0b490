"""Paper, and what is printed on one side of it."""

from dataclasses import dataclass
from typing import Literal

from cardkit.deck.sizes import Size
from cardkit.graphics.shapes import Shape

Flip = Literal["long", "short"]  # the edge over which a sheet turns

PAPER_SIZES = {"a4": Size(210, 297), "letter": Size(215.9, 279.4), "a3": Size(297, 420)}


@dataclass(frozen=True)
class Page:
    size: Size
    shapes: tuple[Shape, ...]
    bookmarks: tuple[str, ...] = ()
