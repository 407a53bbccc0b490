"""Turns a text in a colour font into the pictures and paths that show it.

Emoji keep their colours in a low-ink print, as other pictures do: a red and a blue circle differ in nothing
else.
"""

import math
from functools import lru_cache

from cardkit.files.units import MILLIMETRES
from cardkit.graphics.framing import encode_bitmap
from cardkit.graphics.geometry import Box, Transform
from cardkit.graphics.glyph_pictures import has_picture, picture_of
from cardkit.graphics.inks import Ink
from cardkit.graphics.letter_outlines import GLYPH_EM, glyph_outline, placed_glyphs
from cardkit.graphics.shapes import Group, Image, Path, Shape, Text
from cardkit.text.fonts import THICKENING, Font

_LEAST_DPI = 600  # twice that of a photo, for sharp edges, and because a design may be scaled up
_FEWEST_PIXELS_PER_EM = 128
_UPWARDS_IN_GLYPH_UNITS = Transform(GLYPH_EM, 0, 0, -GLYPH_EM)


def shapes_of(text: Text) -> tuple[Shape, ...]:
    """Returns a shape for each glyph. One that has no colours of its own is a path in the text's ink."""
    typeface = text.typeface
    pixels_per_em = _pixels_per_em(text.size)
    shapes = []
    for glyph_id, placement in placed_glyphs(text):
        glyph = _glyph_shape(typeface.font, glyph_id, text.ink, typeface.thicken, pixels_per_em)
        if glyph is not None:
            shapes.append(Group((glyph,), placement))
    return tuple(shapes)


def _pixels_per_em(size: float) -> int:
    """It is a power of two, so that texts of nearly one size share their pictures."""
    needed = max(_FEWEST_PIXELS_PER_EM, _LEAST_DPI * size / MILLIMETRES["in"])
    return 1 << math.ceil(math.log2(needed))


@lru_cache(maxsize=256)
def _glyph_shape(font: Font, glyph_id: int, ink: Ink, thicken: bool, pixels_per_em: int) -> Shape | None:
    if not has_picture(font, glyph_id):
        width = THICKENING * GLYPH_EM if thicken else 0
        return Path(glyph_outline(font, glyph_id), ink, ink, width)
    picture = picture_of(font, glyph_id, ink, pixels_per_em)
    if picture is None:
        return None  # it has been reported, and only a draft gets here
    pixels = picture.pixels
    digest = f"{font.checksum} {glyph_id}".encode()
    bitmap = encode_bitmap(pixels, is_line_art=True, digest=digest, crop=Box(0, 0, *pixels.size))
    return Group((Image(picture.box, bitmap),), _UPWARDS_IN_GLYPH_UNITS)
