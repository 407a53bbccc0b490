"""Fonts whose glyphs are plain blocks, so that a test can measure where each one is printed.

A glyph's block is (left, bottom, right, top), in thousandths of an em. Every glyph is one em wide.
"""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from support.pdfs import MM

BLOCK = (100, 0, 900, 700)
EM = 10  # in mm, in the layer LARGE
LARGE = "{type: text, text: '{text}', size: 28.346, min_size: 28, ink: '#000000', box: [5, 20, 55, 40]}"

_DPI = 508  # 20 pixels to a millimetre


def block_font(letters, blocks=None, *, features="", outlines="glyf"):
    """Returns a builder, to be saved. `letters` maps letters to glyphs' names. A block of None is empty."""
    blocks = {".notdef": BLOCK, "space": None} | dict.fromkeys(letters.values(), BLOCK) | (blocks or {})
    builder = FontBuilder(1000, isTTF=outlines == "glyf")
    builder.setupGlyphOrder(list(blocks))
    builder.setupCharacterMap({ord(letter): name for letter, name in ({" ": "space"} | letters).items()})
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    if outlines == "glyf":
        builder.setupGlyf({name: _drawn(TTGlyphPen(None), block).glyph() for name, block in blocks.items()})
    elif outlines == "CFF":
        pens = {name: _drawn(T2CharStringPen(1000, None), block) for name, block in blocks.items()}
        builder.setupCFF("Blocks", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        pens = {name: _drawn(T2CharStringPen(None, None, CFF2=True), block) for name, block in blocks.items()}
        builder.setupCFF2({name: pen.getCharString() for name, pen in pens.items()})
    builder.setupHorizontalMetrics({name: (1000, block[0] if block else 0) for name, block in blocks.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    return builder


def with_text(deck, text, font="f.ttf", layer=LARGE):
    return deck.face(layer).cards(f'id: a, name: A, text: "{text}"', settings=f"font: {font}")


def picture_of(deck, **options):
    """Returns the deck's one card, without its edges."""
    [card] = deck.printed(**options)
    page = card.page
    margins = (card.left, page.height - card.bottom, page.width - card.right, card.top)
    crop = [(margin + 2) / MM for margin in margins]
    return page.page.render(scale=_DPI / 72, crop=crop).to_pil().convert("RGB")


def inked_part(deck, **options):
    """Returns the smallest part of the deck's one card that holds all its ink."""
    picture = picture_of(deck, **options)
    return picture.crop(picture.convert("L").point(lambda level: 255 * (level < 200)).getbbox())


def size_in_ems(picture):
    return tuple(side / _DPI * 25.4 / EM for side in picture.size)


def colour_at(picture, across, down):
    """At those shares of the picture's width and height."""
    return picture.getpixel((picture.width * across, picture.height * down))


def _drawn(pen, block):
    if block:
        left, bottom, right, top = block
        pen.moveTo((left, bottom))
        for corner in ((left, top), (right, top), (right, bottom)):
            pen.lineTo(corner)
        pen.closePath()
    return pen
