"""Makes small fonts of each format, and tells which font a deck chooses for a letter."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from cardkit.deck.loading.loader import load_deck
from cardkit.diagnostics import Diagnostics
from cardkit.template.loading.loader import load_template
from cardkit.text.font_set import FontSet

_CORNERS = [(100, 0), (100, 700), (200, 700), (200, 0)]


def bars(letters="abc", family="Bars", style="Regular", weight=400, is_cff=False, permissions=0):
    """A font in which each letter is an upright bar, a tenth of an em wide."""
    names = [".notdef", *(f"u{ord(letter):x}" for letter in letters)]
    builder = FontBuilder(1000, isTTF=not is_cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    postscript_name = f"{family}-{style}".replace(" ", "")
    if is_cff:
        outlines = {name: _drawn(T2CharStringPen(1000, None)).getCharString() for name in names}
        builder.setupCFF(postscript_name, {}, outlines, {})
    else:
        builder.setupGlyf({name: _drawn(TTGlyphPen(None)).glyph() for name in names})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": postscript_name})
    is_italic = "Italic" in style
    builder.updateHead(macStyle=2 * is_italic)
    builder.setupOS2(fsType=permissions, usWeightClass=weight, fsSelection=int(is_italic))
    builder.setupPost()
    return builder


def variable_bars(style="Thin"):
    """Its default is Thin, and a bar is as many thousandths of an em wide as its weight."""
    builder = bars(style=style, weight=100)
    weights = {"Thin": 100, "Regular": 400, "Semi Bold": 600, "Bold": 700, "Black": 900}
    ending = " Italic" if "Italic" in style else ""
    instances = [{"stylename": name + ending, "location": {"wght": at}} for name, at in weights.items()]
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], instances)
    widening = TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4])
    builder.setupGvar({name: [widening] for name in builder.font.getGlyphOrder()})
    return builder


def colour_bars(letters):
    builder = bars(letters, family="Colours")
    builder.setupCOLR({name: [(".notdef", 0)] for name in builder.font.getGlyphOrder()[1:]})
    builder.setupCPAL([[(1, 0, 0, 1)]])
    return builder


def save_collection(path, *builders):
    collection = TTCollection()
    collection.fonts = [builder.font for builder in builders]
    collection.save(path)


def save_web_font(path, builder):
    builder.font.flavor = path.suffix.removeprefix(".")
    builder.save(path)


def font_set(deck, language=None):
    diagnostics = Diagnostics()
    loaded = load_deck(deck.path, {}, diagnostics, language=language)
    fonts = FontSet(loaded, load_template(None, loaded, diagnostics).fonts, diagnostics)
    assert not diagnostics.failed, diagnostics.found
    deck.loaded = loaded  # a FontSet does not keep its deck alive
    return fonts


def chosen(fonts, cluster, name="text", bold=False, italic=False):
    """The name of the font that sets a cluster, and of what is imitated in it."""
    typeface = fonts.typeface_for(cluster, name, bold, italic)
    if typeface is None:
        return None
    return typeface.font.postscript_name + " thickened" * typeface.thicken + " slanted" * typeface.slant


def _drawn(pen):
    pen.moveTo(_CORNERS[0])
    for corner in _CORNERS[1:]:
        pen.lineTo(corner)
    pen.closePath()
    return pen
