"""Opens TrueType fonts, and measures their letters and kerning."""

import hashlib
import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFont

from cardkit.deck.values import File
from cardkit.diagnostics import Message, deck_error, quoted
from cardkit.files import limits
from cardkit.files.file_types import file_type
from cardkit.files.finding import find_inside

USUAL_CAP_HEIGHT = 0.7  # in ems
SLANT = 0.2  # of a font that has no italic
THICKENING = 0.035  # in ems, of a font that has no bold

# A font starts with its table directory, whose checksums tell it from any other font.
_IDENTIFYING_BYTES = 4096

# ReportLab embeds one glyph for each letter, so only kerning is taken from HarfBuzz.
_KERNING_ONLY = {"kern": True, "liga": False, "clig": False, "calt": False, "ccmp": False, "locl": False}


class Font:
    """A TrueType font, ready to be measured and to be embedded in a PDF. Its measures are in ems."""

    def __init__(self, content: bytes) -> None:
        name = hashlib.sha256(content[:_IDENTIFYING_BYTES]).hexdigest()[:16]
        stream = io.BytesIO(content)
        stream.name = name
        self.embedded = TTFont(name, stream, asciiReadable=False)
        self.checksum = name
        self.harfbuzz = uharfbuzz.Font(uharfbuzz.Face(content))
        self.units_per_em: int = self.harfbuzz.face.upem
        self._widths = self._read_widths()
        self._kerning: dict[str, float] = {}
        self.cap_height = self._read_cap_height()

    @property
    def is_variable(self) -> bool:
        """Whether the file holds a range of weights, of which a PDF can only embed the default."""
        return "fvar" in self.embedded.face.table

    def has_letters(self, letters: str) -> bool:
        """Tells whether the font has a glyph for each of the letters."""
        return self._widths.keys() >= set(letters)

    def width(self, letters: str) -> float:
        """Returns the width of letters that the font has, with their kerning."""
        unkerned = sum([self._widths[letter] for letter in letters])
        kerning = sum(map(self.kern, letters, letters[1:]))
        return unkerned + kerning

    def kern(self, left: str, right: str) -> float:
        """Returns the space to add between two letters. It is negative for those that move closer."""
        pair = left + right
        if pair not in self._kerning:
            self._kerning[pair] = self._measure_kerning(left, right)
        return self._kerning[pair]

    def _measure_kerning(self, left: str, right: str) -> float:
        if " " in (left, right):
            return 0  # words are measured one by one, so nothing may be kerned across a space
        buffer = uharfbuzz.Buffer()
        buffer.add_str(left + right)
        buffer.guess_segment_properties()
        buffer.language = "und"  # else HarfBuzz asks the system's locale
        uharfbuzz.shape(self.harfbuzz, buffer, _KERNING_ONLY)
        advance = sum(glyph.x_advance for glyph in buffer.glyph_positions)
        kerned_width = float(advance / self.harfbuzz.face.upem)
        return kerned_width - self._widths[left] - self._widths[right]

    def _read_widths(self) -> dict[str, float]:
        face = self.embedded.face
        # Glyph 0 is the box that a font shows for a letter that it lacks.
        codes = [code for code, glyph in face.charToGlyph.items() if glyph != 0]
        return {chr(code): face.charWidths[code] / 1000 for code in codes}

    def _read_cap_height(self) -> float:
        if not self.has_letters("H"):
            return USUAL_CAP_HEIGHT
        face = self.embedded.face
        extents = self.harfbuzz.get_glyph_extents(face.charToGlyph[ord("H")])
        if extents is None:
            return USUAL_CAP_HEIGHT
        return float(extents.y_bearing / face.unitsPerEm)


@dataclass(frozen=True, eq=False, slots=True)
class Typeface:
    """A font in one style. A style that the font lacks is imitated, so that emphasis is never lost."""

    font: Font
    thicken: bool = False
    slant: bool = False


def open_font(file: File) -> Font:
    """Opens a font that a deck or a template names. Raises DeckError if it cannot be printed with."""
    path = find_inside(file.folder, file.name, file.place)
    if path.stat().st_size > limits.FONT_BYTES:
        message = Message(
            "{name} is larger than the limit of {megabytes} MB",
            name=quoted(file.name),
            megabytes=limits.FONT_BYTES // 1_000_000,
        )
        raise deck_error("limit", file.place, message, Message("use a smaller font"))
    try:
        return _parse_font(path.read_bytes())
    except Exception as error:  # ReportLab's parser raises whatever a damaged file leads it to
        message = why_not_a_font(path, file.name, error)
        raise deck_error("bad-font", file.place, message, Message("use a static .ttf file")) from error


def why_not_a_font(file: Path | bytes, name: str, error: Exception) -> Message:
    """Says why a file could not be opened as a font, given the error that opening it raised."""
    name = quoted(name)
    # ReportLab has one class of error, so its cases can only be told apart by their English text.
    reason = str(error).lower()
    if "does not allow" in reason:
        return Message("{name} does not allow embedding", name=name)
    if "postscript outlines" in reason:
        return Message(
            "{name} is an OpenType font with PostScript outlines, which cannot be embedded", name=name
        )
    found = file_type(file)
    if found is None:
        return Message("{name} is not a TrueType font", name=name)
    if found.format == "TTF":
        return Message("{name} is a TrueType font that is damaged, or has no outlines", name=name)
    return Message("{name} is {file_type}, not a TrueType font", name=name, file_type=found.description)


@lru_cache(maxsize=16)
def _parse_font(content: bytes) -> Font:
    font = Font(content)
    font.embedded.face.makeSubset([ord("a")])  # fails now, if it would fail when the PDF is written
    return font
