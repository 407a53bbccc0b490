"""Draws a few words in a font, for the list from which one is chosen."""

import io
import unicodedata
from contextlib import suppress
from itertools import islice

import uharfbuzz
from PIL import Image

from cardkit.files import limits
from cardkit.graphics.bitmaps import quick_png

# In pixels, at twice the size at which the page shows a sample.
_WIDTH = 1200
_HEIGHT = 72
_EM = 46
_BASELINE = 21  # from the foot
_MARGIN = 4

_MOST_LETTERS = 40
_OTHER_SAMPLES = ("Aa Bb Cc Dd 123", "😀🎲🐱🔥🌈")
_LETTERS_OF_A_SCRIPT = 12


def lacking_letters(font: uharfbuzz.Font, letters: str) -> str:
    """Returns those of some letters that a font does not have."""
    return "".join(letter for letter in letters if not font.get_nominal_glyph(ord(letter)))


def sample_png(font: uharfbuzz.Font, words: str) -> bytes:
    """Returns a PNG of some words, or of other letters if the font lacks theirs."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(_sample_text(font, words) or " ")
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)

    scale = _EM / font.face.upem
    picture = Image.new("RGBA", (_WIDTH, _HEIGHT), "white")
    x = float(_MARGIN)
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        left = x + position.x_offset * scale
        if font.face.has_color_png:
            _paste_stored_picture(font, glyph.codepoint, picture, left)
        else:
            baseline = _BASELINE + position.y_offset * scale
            picture.alpha_composite(_painted(font, glyph.codepoint, left, baseline))
        x += position.x_advance * scale
    return quick_png(picture.convert("RGB"))


def _painted(font: uharfbuzz.Font, glyph: int, x: float, y: float) -> Image.Image:
    """Returns a picture as large as the sample, with one glyph on it. Its `y` runs upwards."""
    scale = _EM / font.face.upem
    painter = uharfbuzz.RasterPaint()
    painter.extents = uharfbuzz.RasterExtents(0, 0, _WIDTH, _HEIGHT, 0)
    painter.transform = (scale, 0, 0, scale, x, y)
    painter.paint_glyph(font, glyph)
    image = painter.render()
    if image is None:
        return Image.new("RGBA", (_WIDTH, _HEIGHT))
    return Image.frombytes("RGBA", (_WIDTH, _HEIGHT), bytes(image.buffer), "raw", "BGRa", 0, -1)


def _paste_stored_picture(font: uharfbuzz.Font, glyph: int, sample: Image.Image, x: float) -> None:
    """Some emoji fonts hold PNG files, which HarfBuzz does not paint."""
    png = font.get_glyph_color_png(glyph).data
    # A space has no picture, and a decoder raises whatever a damaged one leads it to.
    with suppress(Exception), Image.open(io.BytesIO(png), formats=("PNG",)) as stored:
        if max(stored.size) > limits.GLYPH_SIDE_PIXELS:
            return
        stored.thumbnail((_EM, _EM))
        sample.alpha_composite(stored.convert("RGBA"), (round(x), (_HEIGHT - _EM) // 2))


def _sample_text(font: uharfbuzz.Font, words: str) -> str:
    for text in (_in_one_direction(words[:_MOST_LETTERS]), *_OTHER_SAMPLES):
        if text and not lacking_letters(font, text.replace(" ", "")):
            return text
    letters = (chr(code) for code in sorted(font.face.unicodes))
    own_letters = (each for each in letters if unicodedata.category(each) in ("Lo", "Ll", "Lu", "So", "Co"))
    return " ".join(islice(own_letters, _LETTERS_OF_A_SCRIPT))


def _in_one_direction(text: str) -> str:
    """A sample is shaped as one run, so of a mixed text it keeps the right-to-left words."""
    words = text.split()
    right_to_left = [word for word in words if unicodedata.bidirectional(word[0]) in ("R", "AL")]
    return " ".join(right_to_left or words)
