"""Draws the caption in a sheet's margin: the deck's title, the sheet's number, and a ruler."""

from typing import Literal

from cardkit.deck.sizes import Size
from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import Scope
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, Transform
from cardkit.graphics.inks import BLACK
from cardkit.graphics.shapes import Group, Path
from cardkit.output.page import HAIRLINE
from cardkit.output.page_text import PageTextSetter
from cardkit.output.paper import PRINTER_MARGIN
from cardkit.template.styles import Style

CaptionPlace = Literal["bottom", "side"]

CAPTION_PLACES: tuple[CaptionPlace, ...] = ("bottom", "side")  # the better one first
CAPTION_HEIGHT = 4

_RULER_LENGTH = 50  # the user measures it, to see that the printer did not scale the page
_RULER_LABEL_WIDTH = 10
_GAP_BEFORE_RULER_LABEL = 4
_LONGEST_TITLE = 30  # letters
_STYLE = Style(size=7, min_size=4, valign="middle", lines=1)


def caption(
    setter: PageTextSetter, page: Size, place: CaptionPlace, label: str, sheet_number: int, sheet_count: int
) -> Group:
    """Returns a page's caption. `label` is the key of the deck's label that words the sheet's number."""
    if place == "bottom":
        length = page.width - 4 * PRINTER_MARGIN
        placement = Transform(x=2 * PRINTER_MARGIN, y=page.height - PRINTER_MARGIN - CAPTION_HEIGHT)
    else:  # up the left edge
        length = page.height - 4 * PRINTER_MARGIN
        placement = Transform(0, -1, 1, 0, PRINTER_MARGIN, page.height - 2 * PRINTER_MARGIN)

    ruler_x = length - _RULER_LENGTH
    ruler_label_box = Box(ruler_x - _RULER_LABEL_WIDTH, 0, _RULER_LABEL_WIDTH, CAPTION_HEIGHT)
    words_box = Box(0, 0, ruler_label_box.x - _GAP_BEFORE_RULER_LABEL, CAPTION_HEIGHT)
    values: Scope = {"title": _shortened(setter.deck.title), "sheet": sheet_number, "sheets": sheet_count}
    shapes = setter.typeset(_markup(setter, label), _STYLE, words_box, values)
    shapes += setter.typeset(f"{_RULER_LENGTH} mm", setter.at_the_left(_STYLE), ruler_label_box)
    shapes.append(_ruler(ruler_x))
    return Group(tuple(shapes), placement)


def _markup(setter: PageTextSetter, label: str) -> str:
    parts = ["**{title}**", setter.deck.language, setter.label(label), setter.label("sheet-scale")]
    if setter.is_draft:
        parts.append(f"**{plain(setter.labels.get('sheet-draft'))}**")
    return " · ".join(parts)


def _shortened(title: str) -> str:
    if len(title) > _LONGEST_TITLE:
        return title[:_LONGEST_TITLE] + "…"
    return title


def _ruler(x: float) -> Path:
    baseline = CAPTION_HEIGHT - 1
    outline = outlines.line((x, baseline), (x + _RULER_LENGTH, baseline))
    for distance in range(0, _RULER_LENGTH + 1, 5):
        tick_height = 2 if distance % 10 == 0 else 1
        outline += outlines.line((x + distance, baseline), (x + distance, baseline - tick_height))
    return Path(outline, stroke=BLACK, width=HAIRLINE)
