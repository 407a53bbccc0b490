"""Makes a font in which each cluster of several glyphs, such as a letter with its marks, is one glyph.

A PDF says what letters a glyph stands for. It cannot say that a glyph stands for none, or that glyphs come in
another order than their letters. With one glyph for a whole cluster, any script can be searched.
"""

import io
from collections.abc import Sequence

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph as TrueTypeGlyph
from fontTools.ttLib.tables._g_l_y_f import flagOverlapSimple

from cardkit.files import limits
from cardkit.output.pdf.font_files import FontFile
from cardkit.text.fonts import USUAL_CAP_HEIGHT, Font
from cardkit.text.glyphs import Cluster

_UNITS_PER_EM = 2048
_LONGEST_REACH = 16_000  # in units from a glyph's origin, since TrueType's numbers have 16 bits
# A letter past the limit is an error, but the studio still shows it. A glyph holds only 65,535 points.
_MOST_GLYPHS = 3 * limits.MARKS_ON_A_LETTER
_CURVE_TOLERANCE = 1  # in those units, where TrueType's curves stand in for PostScript's


def compose_font(font: Font, clusters: Sequence[Cluster]) -> FontFile:
    """Returns a TrueType font whose glyphs are the clusters, numbered from 1.

    Those of a colour font are boxes, which are never printed, and which a reader marks when it finds them.
    """
    units_per_em = _choose_units_per_em(font, clusters)
    glyphs = {".notdef": TrueTypeGlyph()}
    metrics = {".notdef": (0, 0)}
    for number, cluster in enumerate(clusters, 1):
        name = f"cluster{number}"
        if font.is_colour:
            glyph = _box(cluster, units_per_em)
        else:
            glyph = _outline(font, cluster, units_per_em)
        left_edge = min((x for x, _ in glyph.coordinates), default=0)
        glyphs[name] = glyph
        metrics[name] = (round(width_of(cluster) * units_per_em), left_edge)

    builder = FontBuilder(units_per_em)
    builder.updateHead(created=0, modified=0)  # else the time would change the PDF's bytes
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return FontFile(file.getvalue(), is_cff=False)


def width_of(cluster: Cluster) -> float:
    """Returns the width of a cluster's glyph in ems. TrueType has no negative ones."""
    return max(0, sum(glyph.advance for glyph in cluster.glyphs))


def _choose_units_per_em(font: Font, clusters: Sequence[Cluster]) -> int:
    """A whole phrase may be one cluster, and so many ems wide that it needs coarser units."""
    reach = 1.0
    for cluster in clusters:
        x = 0.0
        for glyph in cluster.glyphs:
            extents = font.harfbuzz.get_glyph_extents(glyph.id) or ()
            size = sum(map(abs, extents)) / font.units_per_em
            x += abs(glyph.advance)
            reach = max(reach, x + abs(glyph.x_offset) + abs(glyph.y_offset) + size)
    return max(1, min(_UNITS_PER_EM, int(_LONGEST_REACH / reach)))


def _outline(font: Font, cluster: Cluster, units_per_em: int) -> TrueTypeGlyph:
    pen = TTGlyphPen(None)
    quadratic = Cu2QuPen(pen, _CURVE_TOLERANCE)
    scale = units_per_em / font.units_per_em
    x = 0.0
    for glyph in cluster.glyphs[:_MOST_GLYPHS]:
        origin = ((x + glyph.x_offset) * units_per_em, glyph.y_offset * units_per_em)
        font.harfbuzz.draw_glyph_with_pen(glyph.id, TransformPen(quadratic, (scale, 0, 0, scale, *origin)))
        x += glyph.advance
    outline = pen.glyph(dropImpliedOnCurves=True)
    if outline.flags:
        outline.flags[0] |= flagOverlapSimple
    return outline


def _box(cluster: Cluster, units_per_em: int) -> TrueTypeGlyph:
    width = width_of(cluster) * units_per_em
    height = USUAL_CAP_HEIGHT * units_per_em
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, height), (width, height), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()
