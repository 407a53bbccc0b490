"""Makes a font in which each cluster of several glyphs, such as a letter with its marks, is one glyph.

A PDF says what letters a glyph stands for. It cannot say that a glyph stands for none, or that glyphs come in
another order than their letters. With one glyph for a whole cluster, any script can be searched.
"""

import io
from collections.abc import Sequence

import uharfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph as TrueTypeGlyph
from fontTools.ttLib.tables._g_l_y_f import flagOverlapSimple

from cardkit.output.pdf.font_files import FontFile
from cardkit.text.glyphs import Cluster

_UNITS_PER_EM = 2048
_CURVE_TOLERANCE = 1  # in those units, where TrueType's curves stand in for PostScript's


def compose_font(font: uharfbuzz.Font, clusters: Sequence[Cluster]) -> FontFile:
    """Returns a TrueType font whose glyphs are the clusters, numbered from 1."""
    glyphs = {".notdef": TrueTypeGlyph()}
    metrics = {".notdef": (0, 0)}
    for number, cluster in enumerate(clusters, 1):
        name = f"cluster{number}"
        glyph = _draw(font, cluster)
        left_edge = min((x for x, _ in glyph.coordinates), default=0)
        glyphs[name] = glyph
        metrics[name] = (round(width_of(cluster) * _UNITS_PER_EM), left_edge)

    builder = FontBuilder(_UNITS_PER_EM)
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


def _draw(font: uharfbuzz.Font, cluster: Cluster) -> TrueTypeGlyph:
    outline = TTGlyphPen(None)
    quadratic = Cu2QuPen(outline, _CURVE_TOLERANCE)
    scale = _UNITS_PER_EM / font.face.upem
    x = 0.0
    for glyph in cluster.glyphs:
        origin = ((x + glyph.x_offset) * _UNITS_PER_EM, glyph.y_offset * _UNITS_PER_EM)
        font.draw_glyph_with_pen(glyph.id, TransformPen(quadratic, (scale, 0, 0, scale, *origin)))
        x += glyph.advance
    drawn = outline.glyph(dropImpliedOnCurves=True)
    if drawn.flags:
        drawn.flags[0] |= flagOverlapSimple
    return drawn
