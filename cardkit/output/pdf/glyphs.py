"""Turns text into the kerned glyphs of a PDF's embedded fonts."""

from collections import defaultdict
from collections.abc import Iterable

from cardkit.graphics.shapes import Text
from cardkit.output.pdf.font_files import subset
from cardkit.output.pdf.font_objects import GLYPH_UNITS, EmbeddedFont
from cardkit.output.pdf.resources import Resources
from cardkit.text.fonts import Font


class GlyphEncoder:
    """Embeds the glyphs of one PDF's texts, and writes the operators that show them."""

    def __init__(self, resources: Resources, texts: Iterable[Text]) -> None:
        letters: dict[Font, set[str]] = defaultdict(set)
        for text in texts:
            letters[text.typeface.font].update(text.text)
        self._names: dict[Font, str] = {}
        self._codes: dict[Font, dict[str, int]] = {}
        for font, its_letters in letters.items():
            harfbuzz = getattr(font, "harfbuzz", None) or font._harfbuzz_font
            ids = {letter: harfbuzz.get_nominal_glyph(ord(letter)) for letter in sorted(its_letters)}
            small = subset(harfbuzz, set(ids.values()))
            codes = {letter: small.new_ids[glyph] for letter, glyph in ids.items()}
            widths = {code: round(font.width(letter) * GLYPH_UNITS) for letter, code in codes.items()}
            embedded = EmbeddedFont(resources, harfbuzz, small.file, widths)
            self._names[font] = embedded.add_reading({code: letter for letter, code in codes.items()})
            self._codes[font] = codes

    def operators_of(self, text: Text, points: float) -> str:
        """Returns the operators that choose the text's font and show its glyphs."""
        font = text.typeface.font
        glyphs = ""
        for letter, following in zip(text.text, text.text[1:] + " ", strict=False):
            glyphs += f"<{self._codes[font][letter]:04x}>{round(-1000 * font.kern(letter, following)) or ''}"
        glyphs = glyphs.replace("><", "")
        return f"{text.tracking * points:.3f} Tc {self._names[font]} {points:.3f} Tf [{glyphs}] TJ"
