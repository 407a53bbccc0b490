"""Picks, of some fonts that are given by their use, the one that best sets bold, italic or a title."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardkit.deck.named_fonts import TITLE, NamedFont
from cardkit.text.emoji import is_emoji_font
from cardkit.text.font_files import FontFile, chosen_style, open_font_file
from cardkit.text.fonts import Font, Typeface


class Wanted(NamedTuple):
    """What a text style asks of a font. `name` is "text", "title" or a typeface of the template's own."""

    name: str
    bold: bool
    italic: bool

    @property
    def is_title(self) -> bool:
        """Whether the style is set in the font for titles."""
        return self.name == TITLE

    @property
    def is_heavy(self) -> bool:
        """Whether a font that was not given for titles must be bold to set it."""
        return self.bold or self.is_title


class OpenFonts:
    """Opens each file once, when it is first needed. Its methods raise DeckError for one that is unusable."""

    def __init__(self) -> None:
        self._files: dict[tuple[Path, str], FontFile] = {}
        self._typefaces: dict[tuple[Font, bool, bool], Typeface] = {}

    def check(self, font: NamedFont) -> None:
        """Opens a font, and sees that it has the style that is named."""
        chosen_style(self._file(font), font)

    def best_of(self, fonts: Mapping[str, NamedFont], wanted: Wanted) -> Typeface | None:
        """Returns the best typeface for a style, or None if no font has a use that suits it."""
        for use in _suitable_uses(wanted):
            if use not in fonts:
                continue
            typeface = self.typeface(fonts[use], use, wanted)
            # Bold italics are better made by slanting a bold font than by thickening an italic one.
            if not (use == "italic" and typeface.thicken):
                return typeface
        return None

    def typeface(self, font: NamedFont, use: str, wanted: Wanted) -> Typeface:
        """Returns a font in a style. What its use says that it already is, is never imitated."""
        file = self._file(font)
        style = chosen_style(file, font)
        is_for_bold = use in ("bold", "bold_italic")
        is_for_italic = use in ("italic", "bold_italic")
        is_named = font.style is not None

        bold = wanted.bold if use == TITLE else wanted.is_heavy
        if is_for_bold and (is_named or style.is_bold):
            bold = False
        italic = wanted.italic and not (is_for_italic and is_named)
        best = file.typeface(style, bold, italic)

        thicken = best.thicken and not is_for_bold and use != TITLE and not best.font.is_colour
        slant = best.slant and not is_for_italic and not is_emoji_font(best.font)
        # Typefaces compare by identity, so equal ones must be the same for their letters to form one run.
        return self._typefaces.setdefault((best.font, thicken, slant), Typeface(best.font, thicken, slant))

    def _file(self, font: NamedFont) -> FontFile:
        key = (font.folder, font.name)
        if key not in self._files:
            self._files[key] = open_font_file(font)
        return self._files[key]


def _suitable_uses(wanted: Wanted) -> tuple[str, ...]:
    """Returns the uses whose fonts can set a style, with the best first."""
    if wanted.is_title:
        return (TITLE, "bold", "regular")
    if wanted.bold and wanted.italic:
        return ("bold_italic", "italic", "bold", "regular")
    if wanted.bold:
        return ("bold", "regular")
    if wanted.italic:
        return ("italic", "regular")
    return ("regular",)
