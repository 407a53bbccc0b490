"""Measures letters as the builds did whose records users keep: a glyph for each letter, kerned in pairs.

A ligature is narrower or wider than its letters, so it moves all that follows it, and with it the card's
fingerprint. Measured in this way instead, a card has the fingerprint that such a record gave it.
"""

from functools import lru_cache
from itertools import pairwise

import uharfbuzz

from cardkit.text.fonts import Font, Typeface
from cardkit.text.glyphs import Run

_KERNING_ONLY = {"kern": True, "liga": False, "clig": False, "calt": False, "ccmp": False, "locl": False}


def kerned_run(letters: str, typeface: Typeface, scale: float, tracking: float) -> Run:
    """Returns a run that is measured but has no glyphs, so it cannot be printed."""
    font = typeface.font
    units = sum(_advance(font, letter) for letter in letters)
    units += sum(_kerning(font, left, right) for left, right in pairwise(letters))
    width = units / font.units_per_em + tracking * len(letters)
    return Run(letters, typeface, scale, scale * width, tracking=tracking)


def _advance(font: Font, letter: str) -> int:
    glyph = font.harfbuzz.get_nominal_glyph(ord(letter))
    if glyph is None:
        return 0
    return int(font.harfbuzz.get_glyph_h_advance(glyph))


@lru_cache(maxsize=8192)
def _kerning(font: Font, left: str, right: str) -> int:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(left + right)
    buffer.guess_segment_properties()
    buffer.language = "und"  # else HarfBuzz asks the system's locale
    uharfbuzz.shape(font.harfbuzz, buffer, _KERNING_ONLY)
    kerned = sum(glyph.x_advance for glyph in buffer.glyph_positions or ())
    return int(kerned - _advance(font, left) - _advance(font, right))
