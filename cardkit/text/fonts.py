"""TrueType fonts: their metrics and kerning, and which one sets each letter."""

import hashlib
import io
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFont

from cardkit.deck.values import File
from cardkit.diagnostics import DeckError, Diagnostics, deck_error, quoted
from cardkit.files import limits
from cardkit.files.file_types import file_type
from cardkit.files.reading import find_inside

USUAL_CAP_HEIGHT = 0.7

# ReportLab embeds one glyph a letter, so only kerning is taken from the shaper.
_KERNING_ONLY = {"kern": True, "liga": False, "clig": False, "calt": False, "ccmp": False, "locl": False}


class Font:
    """Measures are in ems."""

    def __init__(self, content: bytes) -> None:
        name = hashlib.sha256(content[:4096]).hexdigest()[:16]  # the table directory, with its checksums
        stream = io.BytesIO(content)
        stream.name = name
        self.embedded = TTFont(name, stream, asciiReadable=False)
        face = self.embedded.face
        self.widths = {
            chr(code): face.charWidths[code] / 1000 for code, glyph in face.charToGlyph.items() if glyph
        }
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(content))
        capital = self._shaper.get_glyph_extents(face.charToGlyph.get(ord("H"), 0))
        self.cap_height: float = (
            capital.y_bearing / face.unitsPerEm if capital and "H" in self.widths else USUAL_CAP_HEIGHT
        )
        self._kerns: dict[str, float] = {}

    def kern(self, left: str, right: str) -> float:
        pair = left + right
        if pair not in self._kerns:
            self._kerns[pair] = (
                0 if " " in pair else self._shape(pair) - self.widths[left] - self.widths[right]
            )
        return self._kerns[pair]

    def width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text)) + sum(map(self.kern, text, text[1:]))

    def _shape(self, text: str) -> float:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.language = "und"  # else HarfBuzz asks the locale
        uharfbuzz.shape(self._shaper, buffer, _KERNING_ONLY)
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions) / self._shaper.face.upem)


@dataclass(frozen=True, eq=False, slots=True)
class Typeface:
    """A font in one style. A style that the font lacks is imitated, so that emphasis is never lost."""

    font: Font
    thicken: bool = False
    slant: bool = False


def open_font(file: File) -> Font:
    path = find_inside(file.folder, file.name, file.place)
    status = path.stat()
    if status.st_size > limits.FONT_BYTES:
        message = f"{quoted(file.name)} is larger than the limit of {limits.FONT_BYTES // 1_000_000} MB"
        raise deck_error("limit", file.place, message, "use a smaller font")
    try:
        return _parse(path.read_bytes())
    except Exception as error:  # ReportLab's parser raises whatever a damaged file leads it to
        message = f"{quoted(file.name)} {why_not_a_font(path, error)}"
        raise deck_error("bad-font", file.place, message, "use a static .ttf file") from error


def why_not_a_font(file: Path | bytes, error: Exception) -> str:
    """Gives the clause that says why a file could not be opened as a font."""
    if "does not allow" in str(error):
        return "does not allow embedding"
    if "postscript outlines" in str(error).lower():
        return "is an OpenType font with PostScript outlines, which cannot be embedded"
    found = file_type(file)
    if found is None:
        return "is not a TrueType font"
    if found.format == "TTF":
        return "is a TrueType font that is damaged, or has no outlines"
    return f"is {found}, not a TrueType font"


@lru_cache(maxsize=16)
def _parse(content: bytes) -> Font:
    font = Font(content)
    font.embedded.face.makeSubset([ord("a")])  # fails now, if it would when the PDF is written
    return font


class FontSet:
    """For each style, the typefaces to try in turn: the deck's, then the template's."""

    def __init__(
        self, own: Mapping[str, File], template: Mapping[str, File], diagnostics: Diagnostics
    ) -> None:
        self._own = {use: _open_own(file, diagnostics) for use, file in own.items()}
        self._template = template
        self._diagnostics = diagnostics
        self._choices: dict[tuple[bool, bool, bool], tuple[Typeface, ...]] = {}

    def typefaces(self, title: bool, bold: bool, italic: bool) -> tuple[Typeface, ...]:
        style = (title, bold, italic)
        if style not in self._choices:
            self._choices[style] = self._choose(*style)
        return self._choices[style]

    def _choose(self, title: bool, bold: bool, italic: bool) -> tuple[Typeface, ...]:
        exact = {(True, True): "bold_italic", (True, False): "bold", (False, True): "italic"}.get(
            (bold, italic)
        )
        uses = ["title", "bold"] if title else [exact or "regular", *(["bold"] if bold else [])]
        uses.append("regular")

        def typeface(font: Font, use: str) -> Typeface:
            is_heavy = use in ("title", "bold", "bold_italic")
            return Typeface(
                font, thicken=(bold or title) and not is_heavy, slant=italic and "italic" not in use
            )

        chosen = [typeface(font, use) for use in uses if (font := self._own.get(use))][:1]
        use = next(use for use in uses if use in self._template)
        try:
            chosen.append(typeface(open_font(self._template[use]), use))
        except DeckError as error:
            raise DeckError([*self._diagnostics.found, *error.diagnostics]) from error
        if fallback := self._own.get("fallback"):
            chosen.append(typeface(fallback, "regular"))
        return tuple(chosen)


def _open_own(file: File, diagnostics: Diagnostics) -> Font | None:
    try:
        font = open_font(file)
    except DeckError as error:
        diagnostics.add(error.diagnostics)
        return None
    if "fvar" in font.embedded.face.table:
        message = f"{quoted(file.name)} is a variable font, and only its default weight is printed"
        diagnostics.warn("variable-font", file.place, message, "use the files in the font's static folder")
    return font
