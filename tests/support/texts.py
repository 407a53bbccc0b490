"""A text layer, a font and a reader of lines, for the tests of how text is set."""

import math

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

BOX = "{type: text, text: '{text}', size: 12, box: [5, 5, 40, 20]}"


def make_font(path, letters):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    glyph, names = pen.glyph(), [".notdef", *(f"u{ord(letter):x}" for letter in letters)]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, glyph))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)


def lines_of(card):
    lines, left = [], math.inf
    for letter in card.letters:
        if letter.text.strip():
            lines += [""] if letter.left < left else []
            lines[-1] += letter.text
            left = letter.left
    return lines
