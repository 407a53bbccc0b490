"""A page is what is printed on one side of a sheet of paper."""

from dataclasses import dataclass

from cardkit.deck.sizes import Size
from cardkit.graphics.shapes import Shape

HAIRLINE = 0.12  # the width of a page's thinnest lines, such as crop marks


@dataclass(frozen=True)
class Page:
    """The shapes of one page, from its top left corner, and the entries that it adds to a PDF's outline."""

    size: Size
    shapes: tuple[Shape, ...]
    bookmarks: tuple[str, ...] = ()
