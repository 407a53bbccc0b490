"""Gives the outlines of a text's glyphs, for paint that must not put the text into a PDF a second time."""

from collections.abc import Iterator
from functools import lru_cache

from cardkit.graphics.geometry import Transform
from cardkit.graphics.outlines import Outline, Segment
from cardkit.graphics.shapes import Text
from cardkit.graphics.svg_paths import OutlinePen
from cardkit.text.fonts import SLANT, Font

GLYPH_EM = 100  # the size of an em in a glyph's outline, at which three decimals are precise enough


def placed_glyphs(text: Text) -> Iterator[tuple[int, Transform]]:
    """Yields the id of each of a text's glyphs, with the transform that puts its outline in its place."""
    size = text.size
    scale = size / GLYPH_EM
    slant = SLANT if text.typeface.slant else 0
    x = text.x
    for run in text.runs:
        for cluster in run.clusters:
            for glyph in cluster.glyphs:
                left = x + (glyph.x_offset + glyph.y_offset * slant) * size
                baseline = text.y - glyph.y_offset * size
                yield glyph.id, Transform(scale, 0, slant * scale, -scale, left, baseline)
                x += glyph.advance * size


@lru_cache(maxsize=4096)
def glyph_outline(font: Font, glyph_id: int) -> Outline:
    """Returns a glyph's outline, with y upwards from its baseline and GLYPH_EM units to the em."""
    pen = OutlinePen()
    font.harfbuzz.draw_glyph_with_pen(glyph_id, pen)
    scale = GLYPH_EM / font.units_per_em
    return _transformed(tuple(pen.segments), Transform(scale, 0, 0, scale))


def text_outline(text: Text) -> Outline:
    """Returns one outline of all of a text's glyphs, where they are printed."""
    segments: list[Segment] = []
    for glyph_id, placement in placed_glyphs(text):
        segments += _transformed(glyph_outline(text.typeface.font, glyph_id), placement)
    return tuple(segments)


def _transformed(outline: Outline, transform: Transform) -> Outline:
    segments = []
    for segment in outline:
        coordinates: list[float] = []
        for x, y in segment.points:
            coordinates += transform.of_point(x, y)
        segments.append(Segment(segment.verb, tuple(coordinates)))
    return tuple(segments)
