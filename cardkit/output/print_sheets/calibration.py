"""Two pages from which to read how far a printer shifts the second side of a sheet."""

from dataclasses import replace

from cardkit.deck.sizes import Size
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import BLACK
from cardkit.graphics.shapes import Path, Shape
from cardkit.output.page import Page
from cardkit.output.print_sheets.captions import Captions
from cardkit.output.print_sheets.crop_marks import HAIRLINE
from cardkit.template.styles import Style

_RANGE = 10  # mm each way
_DISTANCE = 26  # from the middle of the page to each scale
_HEADING = Style(font="title", size=24, align="centre")
_BODY = Style(size=11, gap=0.6)
_NUMBER = Style(size=6, min_size=6, align="centre", valign="middle")


def calibration_pages(page: Size, offset: tuple[float, float], captions: Captions) -> list[Page]:
    """The middle of a page stays put under either flip. Where the front's cross shows through
    on the back's scales is therefore the offset that cancels the printer's shift."""
    x, y = page.width / 2, page.height / 2
    arm = _DISTANCE + 10
    cross = outlines.line((x - arm, y), (x + arm, y)) + outlines.line((x, y - arm), (x, y + arm))
    ring = outlines.ellipse(Box(x + offset[0], y + offset[1], 0, 0).grown(1.5))
    front = [Path(cross, stroke=BLACK, width=0.4)]
    back = [Path(ring, stroke=BLACK, width=0.25), *_scales(x, y, captions)]
    return [
        Page(page, (*_instructions(label, page, captions), *shapes))
        for label, shapes in (("sheet-calibration-front", front), ("sheet-calibration-back", back))
    ]


def _instructions(label: str, page: Size, captions: Captions) -> list[Shape]:
    left = page.width / 2 - 80
    return [
        *captions.text(captions.label("sheet-calibration"), _HEADING, Box(left, 14, 160, 12)),
        *captions.text(captions.label(label), _BODY, Box(left, 29, 160, 34)),
    ]


def _scales(x: float, y: float, captions: Captions) -> list[Shape]:
    top, left = y - _DISTANCE, x - _DISTANCE
    name = replace(_NUMBER, size=14, bold=True)
    shapes = [
        *captions.text("X", name, Box(x + _RANGE + 3, top - 3, 8, 8)),
        *captions.text("Y", name, Box(left - 3, y + _RANGE + 3, 8, 8)),
    ]
    ticks: outlines.Outline = ()
    for step in range(-_RANGE, _RANGE + 1):
        length = 2.5 if step % 2 else 4
        ticks += outlines.line((x + step, top), (x + step, top + length))
        ticks += outlines.line((left, y + step), (left + length, y + step))
        if step % 2 == 0:
            row = top - (3 if step % 4 == 0 else 5.5)  # staggered, so that neighbours do not touch
            shapes += captions.text(str(step), _NUMBER, Box(x + step - 3, row, 6, 3))
            shapes += captions.text(str(step), _NUMBER, Box(left - 6, y + step - 1.5, 6, 3))
    return [*shapes, Path(ticks, stroke=BLACK, width=1.5 * HAIRLINE)]
