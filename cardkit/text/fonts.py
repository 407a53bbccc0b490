"""A font in one of its styles, ready to be shaped with and to be embedded in a PDF."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property

import uharfbuzz

from cardkit.text.font_styles import FontStyle

USUAL_CAP_HEIGHT = 0.7  # in ems
SLANT = 0.2  # of a font that has no italic
THICKENING = 0.035  # in ems, of a font that has no bold

# A font starts with its table directory, whose checksums tell it from any other font.
_IDENTIFYING_BYTES = 4096
_POSTSCRIPT_NAME_ID = 6


class Font:
    """One face of a font's file, and one instance of it if it is variable. Its measures are in ems."""

    def __init__(self, content: bytes, face: uharfbuzz.Face, style: FontStyle) -> None:
        self.style = style
        self.harfbuzz = uharfbuzz.Font(face)
        self.units_per_em: int = face.upem
        self.is_colour = has_colour(face)
        tags = [axis.tag for axis in face.axis_infos]
        self.variations: dict[str, float] = dict(zip(tags, style.coordinates, strict=True))
        if self.variations:
            self.harfbuzz.set_variations(self.variations)
        self.checksum = self._make_checksum(content)
        self.cap_height = self._read_cap_height()
        self._known_letters: set[str] = set()  # that the font was found to have

    @cached_property
    def postscript_name(self) -> str:
        """The font's name in a PDF, such as Inter-SemiBold."""
        name = self.harfbuzz.face.get_name(_POSTSCRIPT_NAME_ID)
        if self.variations or not name:
            name = f"{self.style.family}-{self.style.name}"
        return re.sub(r"[^A-Za-z0-9_.-]", "", name).strip("-") or "Font"

    def has_letters(self, letters: str) -> bool:
        """Tells whether the font has a glyph for each of the letters."""
        if self._known_letters.issuperset(letters):
            return True
        # Glyph 0 is the box that a font shows for a letter that it lacks.
        if not all(self.harfbuzz.get_nominal_glyph(ord(letter)) for letter in letters):
            return False
        self._known_letters.update(letters)
        return True

    def _make_checksum(self, content: bytes) -> str:
        """Records of past builds hold that of a file's first face and default instance, so it must stay."""
        identity = content[:_IDENTIFYING_BYTES]
        defaults = tuple(axis.default_value for axis in self.harfbuzz.face.axis_infos)
        if self.style.face_index > 0 or self.style.coordinates != defaults:
            identity += repr((self.style.face_index, self.style.coordinates)).encode()
        return hashlib.sha256(identity).hexdigest()[:16]

    def _read_cap_height(self) -> float:
        glyph = self.harfbuzz.get_nominal_glyph(ord("H"))
        if not glyph:
            return USUAL_CAP_HEIGHT
        extents = self.harfbuzz.get_glyph_extents(glyph)
        if extents is None:
            return USUAL_CAP_HEIGHT
        return float(extents.y_bearing / self.units_per_em)


@dataclass(frozen=True, eq=False, slots=True)
class Typeface:
    """A font in one style. A style that the font lacks is imitated, so that emphasis is never lost."""

    font: Font
    thicken: bool = False
    slant: bool = False
    scale: float = 1  # of the text's size, for symbols that their font draws too small to read


def has_colour(face: uharfbuzz.Face) -> bool:
    """Tells whether a face has glyphs with colours of their own, in any of the formats for them."""
    return bool(face.has_color_layers or face.has_color_paint or face.has_color_png or face.has_color_svg)
