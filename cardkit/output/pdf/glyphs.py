"""Turns text into the kerned glyphs of a PDF's embedded fonts."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from cardkit.text.fonts import Font

_HEX_CODES = [f"{code:02x}" for code in range(256)]


class GlyphRun(NamedTuple):
    """The glyphs of a stretch of text that lies in one subset of a font. A subset holds 256 glyphs."""

    subset_name: str
    glyphs: str  # in hexadecimal, with the kerning between them, as the operator TJ takes them


class GlyphEncoder:
    """Encodes text for one PDF, and embeds the glyphs that it uses."""

    def __init__(self, canvas: Canvas) -> None:
        self._document = canvas._doc  # type: ignore[attr-defined]
        self._fonts: list[Font] = []
        self._runs: dict[tuple[Font, str], list[GlyphRun]] = {}

    def runs_of(self, font: Font, text: str) -> list[GlyphRun]:
        """Returns a run for each subset of the font that the text passes through."""
        if (font, text) not in self._runs:
            self._runs[font, text] = self._encode(font, text)
        return self._runs[font, text]

    def _encode(self, font: Font, text: str) -> list[GlyphRun]:
        if font not in self._fonts:
            self._add_font(font)
        kerning = [_kerning_code(font.kern(left, right)) for left, right in pairwise(text)]
        kerning.append("")  # after the last letter
        kerning_after = iter(kerning)
        runs = []
        for subset, codes in font.embedded.splitString(text, self._document):
            subset_name = font.embedded.getSubsetInternalName(subset, self._document)
            glyphs = "".join([_HEX_CODES[code] + next(kerning_after) for code in codes])
            runs.append(GlyphRun(subset_name, glyphs))
        return runs

    def _add_font(self, font: Font) -> None:
        """ReportLab files a font under its PostScript name, which two versions of one font share."""
        face = font.embedded.face
        same_named = [other for other in self._fonts if other.embedded.face.name == face.name]
        if same_named:
            face.subfontNameX = b"-%d" % len(same_named)
        else:
            face.subfontNameX = b""
        self._fonts.append(font)


@lru_cache(maxsize=1024)
def _kerning_code(ems: float) -> str:
    """Closes a string of glyphs, moves back by thousandths of an em, and opens the next string."""
    thousandths = round(-1000 * ems)
    if thousandths == 0:
        return ""
    return f">{thousandths}<"
