"""The marks around the cards: where to cut, and where to fold."""

from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, between
from cardkit.graphics.inks import BLACK, WHITE
from cardkit.graphics.shapes import Path, Shape
from cardkit.output.print_sheets.grid import CAPTION_HEIGHT, PRINTER_MARGIN, Grid

HAIRLINE = 0.12

_MARK_REACH = 7  # from the cards


def clear_area(grid: Grid) -> Box:
    """Where bleed and marks may go: the page, less the caption's strip."""
    page, strip = grid.page, PRINTER_MARGIN + CAPTION_HEIGHT
    if grid.caption == "bottom":
        return between(1, 1, page.width - 1, page.height - strip)
    return between(strip, 1, page.width - 1, page.height - 1)


def crop_marks(grid: Grid, cards: list[Box], clearance: float) -> list[Shape]:
    """In line with every cut, outside the block of cards. A white edge lets them show on dark bleed."""
    inner, reach, clear = grid.block.grown(clearance), grid.block.grown(_MARK_REACH), clear_area(grid)
    xs = sorted({round(x, 3) for card in cards for x in (card.x, card.right)})
    ys = sorted({round(y, 3) for card in cards for y in (card.y, card.bottom)})
    downs = [(max(reach.y, clear.y), inner.y), (inner.bottom, min(reach.bottom, clear.bottom))]
    acrosses = [(max(reach.x, clear.x), inner.x), (inner.right, min(reach.right, clear.right))]
    marks = [outlines.line((x, start), (x, end)) for x in xs for start, end in downs if start < end]
    marks += [outlines.line((start, y), (end, y)) for y in ys for start, end in acrosses if start < end]
    outline = tuple(segment for mark in marks for segment in mark)
    return [Path(outline, stroke=WHITE, width=4 * HAIRLINE), Path(outline, stroke=BLACK, width=HAIRLINE)]


def fold_line(grid: Grid) -> list[Shape]:
    reach, (x, y) = grid.block.grown(3), grid.block.centre
    ends = ((x, reach.y), (x, reach.bottom)) if grid.fold == "x" else ((reach.x, y), (reach.right, y))
    line = outlines.line(*ends)
    return [
        Path(line, stroke=WHITE, width=4 * HAIRLINE),
        Path(line, stroke=BLACK, width=2 * HAIRLINE, dash=(3, 1.5)),
    ]
