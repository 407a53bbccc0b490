"""Makes a picture of a glyph of a colour font, such as an emoji. A PDF's fonts have only one colour.

HarfBuzz paints the glyphs that are layers of colours or gradients (the table COLR), and finds those that are
stored as PNG (CBDT and sbix) or as SVG. Its `get_color_palette` is never called, since a long palette
exhausts memory.
"""

import io
from typing import NamedTuple

import uharfbuzz
from PIL import Image

from cardkit.files import limits
from cardkit.graphics.geometry import Box
from cardkit.graphics.inks import Ink
from cardkit.text.fonts import Font

PIXELS_PER_EM_TO_CHECK = 32  # enough to see whether a glyph has any ink

# An SVG glyph does not say how far it reaches, so this much around it is drawn. They are in ems.
_ABOVE_THE_BASELINE = 1.5
_BELOW_THE_BASELINE = 0.75
_TO_EACH_SIDE = 0.5


class GlyphPicture(NamedTuple):
    """A glyph's pixels in the mode RGBA, and their box in ems, rightwards and downwards from its origin."""

    pixels: Image.Image
    box: Box


def has_picture(font: Font, glyph_id: int) -> bool:
    """Tells whether a glyph has colours of its own. A colour font may also have plain outlines."""
    return is_sharp(font, glyph_id) or len(font.harfbuzz.get_glyph_color_png(glyph_id)) > 0


def picture_of(font: Font, glyph_id: int, ink: Ink, pixels_per_em: int) -> GlyphPicture | None:
    """Returns the picture of a glyph that has one, or None if it is damaged or shows nothing.

    `ink` is for the parts that take the colour of the text. A stored picture keeps its own resolution.
    """
    is_painted = _is_painted(font, glyph_id)
    if not is_painted and _svg_of(font, glyph_id):
        return _drawn(font, glyph_id, ink, pixels_per_em)
    extents = font.harfbuzz.get_glyph_extents(glyph_id)
    if extents is None or extents.width == 0 or extents.height == 0:
        return None
    if is_painted:
        picture = _painted(font, glyph_id, extents, ink, pixels_per_em)
    else:
        picture = _stored(font, glyph_id, extents)
    if picture is None or picture.pixels.getbbox() is None:
        return None
    return picture


def is_sharp(font: Font, glyph_id: int) -> bool:
    """Tells whether a glyph's colours are drawn from outlines, and so are sharp at any size."""
    return _is_painted(font, glyph_id) or bool(_svg_of(font, glyph_id))


def _svg_of(font: Font, glyph_id: int) -> bytes:
    """Returns the document that holds a glyph's drawing, which is empty if there is none."""
    return bytes(font.harfbuzz.face.get_glyph_color_svg(glyph_id).data)


def _is_painted(font: Font, glyph_id: int) -> bool:
    face = font.harfbuzz.face
    return bool(face.glyph_has_color_paint(glyph_id) or face.get_glyph_color_layers(glyph_id))


def _painted(
    font: Font, glyph_id: int, extents: uharfbuzz.GlyphExtents, ink: Ink, pixels_per_em: int
) -> GlyphPicture | None:
    longest_side = max(abs(extents.width), abs(extents.height))
    scale = min(pixels_per_em / font.units_per_em, limits.GLYPH_SIDE_PIXELS / longest_side)
    painter = uharfbuzz.RasterPaint()
    painter.transform = (scale, 0, 0, scale, 0, 0)
    red, green, blue = (round(channel * 255) for channel in ink)
    painter.foreground = uharfbuzz.Color(red=red, green=green, blue=blue, alpha=255)
    if not painter.set_glyph_extents(extents) or not painter.paint_glyph_or_fail(font.harfbuzz, glyph_id):
        return None
    painted = painter.render()
    if painted is None:
        return None

    area = painted.extents
    # Its colours are premultiplied by their opacity, and its rows run upwards.
    pixels = Image.frombytes(
        "RGBA", (area.width, area.height), painted.buffer, "raw", "BGRa", area.stride, -1
    )
    em = scale * font.units_per_em
    top = area.y_origin + area.height
    return GlyphPicture(pixels, Box(area.x_origin / em, -top / em, area.width / em, area.height / em))


def _stored(font: Font, glyph_id: int, extents: uharfbuzz.GlyphExtents) -> GlyphPicture | None:
    png = font.harfbuzz.get_glyph_color_png(glyph_id).data  # of the largest size that the font has
    try:
        stored = Image.open(io.BytesIO(png), formats=("PNG",))
        if max(stored.size) > limits.GLYPH_SIDE_PIXELS:
            return None
        pixels = stored.convert("RGBA")
    except Exception:  # decoders raise whatever a damaged file leads them to
        return None
    em = font.units_per_em
    box = Box(extents.x_bearing / em, -extents.y_bearing / em, extents.width / em, -extents.height / em)
    return GlyphPicture(pixels, box)


def _drawn(font: Font, glyph_id: int, ink: Ink, pixels_per_em: int) -> GlyphPicture | None:
    from cardkit.graphics.svg.font_glyphs import draw_glyph

    advance = max(0, font.harfbuzz.get_glyph_h_advance(glyph_id)) / font.units_per_em
    height = _ABOVE_THE_BASELINE + _BELOW_THE_BASELINE
    area = Box(-_TO_EACH_SIDE, -_ABOVE_THE_BASELINE, advance + 2 * _TO_EACH_SIDE, height)
    resolution = min(pixels_per_em, limits.GLYPH_SIDE_PIXELS / max(area.width, area.height))
    pixels = draw_glyph(_svg_of(font, glyph_id), glyph_id, font.units_per_em, area, ink, resolution)
    if pixels is None and pixels_per_em > PIXELS_PER_EM_TO_CHECK:
        # One that passed its check must print, even if a finer drawing is past the limits.
        return _drawn(font, glyph_id, ink, PIXELS_PER_EM_TO_CHECK)
    if pixels is None:
        return None
    inked = pixels.getbbox()
    if inked is None:
        return None
    left, top, right, bottom = inked
    across = area.width / pixels.width
    down = area.height / pixels.height
    box = Box(area.x + left * across, area.y + top * down, (right - left) * across, (bottom - top) * down)
    return GlyphPicture(pixels.crop(inked), box)
