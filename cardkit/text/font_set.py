"""Chooses, among a deck's fonts and its template's, the ones that set each style of text.

Fonts are given by their use: `regular`, `bold`, `italic`, `bold_italic`, `title` or `fallback`.
"""

from collections.abc import Mapping

from cardkit.deck.values import File
from cardkit.diagnostics import DeckError, Diagnostics, Message, quoted
from cardkit.text.fonts import Font, Typeface, open_font

_BOLD_USES = ("title", "bold", "bold_italic")
_ITALIC_USES = ("italic", "bold_italic")


class FontSet:
    """The fonts of a deck and of its template. A template's font is only opened once a text needs it."""

    def __init__(
        self, deck_fonts: Mapping[str, File], template_fonts: Mapping[str, File], diagnostics: Diagnostics
    ) -> None:
        self._diagnostics = diagnostics
        self._template_fonts = template_fonts
        self._deck_fonts = _open_deck_fonts(deck_fonts, diagnostics)
        self._chosen: dict[tuple[bool, bool, bool], tuple[Typeface, ...]] = {}

    @property
    def han_language(self) -> str:
        """The language whose forms Han letters take."""
        return "und"

    def fallback(self, letters: str, name: str, bold: bool, italic: bool) -> Typeface | None:
        """Returns the typeface for a letter, with its accents, that none of a style's typefaces has."""
        return None

    def typefaces(self, name: str, bold: bool, italic: bool) -> tuple[Typeface, ...]:
        """Returns the typefaces to try for each letter: the deck's, the template's, and the fallback."""
        title = name == "title"
        style = (title, bold, italic)
        if style not in self._chosen:
            self._chosen[style] = self._choose(title, bold, italic)
        return self._chosen[style]

    def _choose(self, title: bool, bold: bool, italic: bool) -> tuple[Typeface, ...]:
        suitable_uses = _suitable_uses(title, bold, italic)
        deck_uses = [use for use in suitable_uses if use in self._deck_fonts]
        template_uses = [use for use in suitable_uses if use in self._template_fonts]

        def typeface(font: Font, use: str) -> Typeface:
            thicken = (bold or title) and use not in _BOLD_USES
            slant = italic and use not in _ITALIC_USES
            return Typeface(font, thicken, slant)

        chosen = []
        if deck_uses:
            chosen.append(typeface(self._deck_fonts[deck_uses[0]], deck_uses[0]))
        chosen.append(typeface(self._open_template_font(template_uses[0]), template_uses[0]))
        if "fallback" in self._deck_fonts:
            chosen.append(typeface(self._deck_fonts["fallback"], "fallback"))
        return tuple(chosen)

    def _open_template_font(self, use: str) -> Font:
        """No text can be set without it, so its error ends the work, along with all that was found before."""
        try:
            return open_font(self._template_fonts[use])
        except DeckError as error:
            raise DeckError([*self._diagnostics.found, *error.diagnostics]) from error


def _suitable_uses(title: bool, bold: bool, italic: bool) -> tuple[str, ...]:
    """Returns the uses whose fonts can set a style, with the best first."""
    if title:
        return ("title", "bold", "regular")
    if bold and italic:
        return ("bold_italic", "bold", "regular")
    if bold:
        return ("bold", "regular")
    if italic:
        return ("italic", "regular")
    return ("regular",)


def _open_deck_fonts(files: Mapping[str, File], diagnostics: Diagnostics) -> dict[str, Font]:
    """A font that cannot be opened is reported and left out, so that the cards can still be checked."""
    fonts = {}
    for use, file in files.items():
        try:
            fonts[use] = open_font(file)
        except DeckError as error:
            diagnostics.add(error.diagnostics)
            continue
        if fonts[use].is_variable:
            message = Message(
                "{name} is a variable font, and only its default weight is printed", name=quoted(file.name)
            )
            hint = Message("use the files in the font's static folder")
            diagnostics.warn("variable-font", file.place, message, hint)
    return fonts
