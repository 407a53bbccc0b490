"""Opens font files as they are downloaded: TrueType, OpenType, variable, collections and web fonts."""

from functools import lru_cache
from pathlib import Path

import uharfbuzz

from cardkit.deck.named_fonts import NamedFont
from cardkit.deck.values import File
from cardkit.diagnostics import DeckError, Message, Place, deck_error, quoted, suggest
from cardkit.files import limits
from cardkit.files.finding import find_inside
from cardkit.text.font_checks import FontTooLargeError, UnusableFontError, check_tables, open_faces
from cardkit.text.font_styles import FontStyle, FontStyles
from cardkit.text.fonts import Font, Typeface

FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")

_ENDINGS_BY_SIGNATURE = {b"OTTO": ".otf", b"ttcf": ".ttc", b"wOFF": ".woff", b"wOF2": ".woff2"}
_WEB_FONT_SIGNATURES = (b"wOFF", b"wOF2")


class FontFile:
    """An open font file, which gives a Font for each of its styles. It may raise UnusableFontError."""

    def __init__(self, content: bytes) -> None:
        self.ending = _ENDINGS_BY_SIGNATURE.get(content[:4], ".ttf")  # that suits what it holds
        if content.startswith(_WEB_FONT_SIGNATURES):
            from cardkit.text.web_fonts import expand_web_font  # fontTools is slow to load

            content = expand_web_font(content)
        check_tables(content)
        self.content = content  # as a plain font, which all its styles share
        self._faces = open_faces(uharfbuzz.Blob(content))
        self._styles = FontStyles(self._faces)
        self._fonts: dict[FontStyle, Font] = {}

    @property
    def styles(self) -> tuple[FontStyle, ...]:
        """The faces and instances that can be named."""
        return self._styles.listed

    @property
    def regular(self) -> FontStyle:
        """The style that is meant when none is named."""
        return self._styles.regular

    def style_named(self, name: str) -> FontStyle | None:
        """Returns the face or the instance that a name means, if there is one."""
        return self._styles.named(name)

    def short_name(self, style: FontStyle) -> str:
        """Returns what stands in brackets after the file's name to mean a style."""
        return self._styles.short_name(style)

    def font(self, style: FontStyle) -> Font:
        """Returns the font of one of the file's styles."""
        if style not in self._fonts:
            self._fonts[style] = Font(self.content, self._faces[style.face_index], style)
        return self._fonts[style]

    def typeface(self, style: FontStyle, bold: bool, italic: bool) -> Typeface:
        """Returns a style made bold or italic: with the file's own if it has them, and else by imitation."""
        slant = False
        if italic:
            # A file of italics alone is the user's plain text, in which emphasis must still show.
            real_italic = None if style.is_italic else self._styles.italic(style)
            slant = real_italic is None
            style = real_italic or style
        thicken = False
        if bold:
            real_bold = self._styles.bolder(style)
            thicken = real_bold is None
            style = real_bold or style
        return Typeface(self.font(style), thicken, slant)


def open_font(file: File) -> Font:
    """Opens a font in the style that is named. Raises DeckError if it cannot be printed with."""
    font_file = open_font_file(file)
    return font_file.font(chosen_style(font_file, file))


def open_font_file(file: File) -> FontFile:
    """Opens a file that a deck or a template names. Raises DeckError if it cannot be printed with."""
    path = _find(file)
    if path.stat().st_size > limits.FONT_BYTES:
        raise FontTooLargeError().as_deck_error(file.name, file.place)
    return read_font_file(path.read_bytes(), file.name, file.place)


def read_font_file(content: bytes, name: str, place: Place) -> FontFile:
    """Opens a file's content. Raises DeckError, which calls it `name`, if it cannot be printed with."""
    try:
        return _font_file_of(content)
    except UnusableFontError as error:
        raise error.as_deck_error(name, place) from error


def chosen_style(font_file: FontFile, file: File) -> FontStyle:
    """Returns the style that follows a file's name, or else the regular one. Raises DeckError for no such."""
    if not isinstance(file, NamedFont) or file.style is None:
        return font_file.regular
    style = font_file.style_named(file.style)
    if style is None:
        message = Message("{name} has no style {style}", name=quoted(file.name), style=quoted(file.style))
        names = [font_file.short_name(each) for each in font_file.styles]
        raise deck_error("bad-font", file.place, message, suggest(file.style, names))
    return style


def list_styles(path: Path) -> tuple[FontStyle, ...]:
    """Returns the styles in a file without reading all of it, or none if it cannot be printed with."""
    try:
        if path.stat().st_size > limits.FONT_BYTES:
            return ()
        return FontStyles(open_faces(uharfbuzz.Blob.from_file_path(path))).listed
    except (OSError, uharfbuzz.HarfBuzzError, UnusableFontError):
        return ()


@lru_cache(maxsize=16)  # the studio loads a deck again after each edit
def _font_file_of(content: bytes) -> FontFile:
    return FontFile(content)


def _find(file: File) -> Path:
    """A name with no ending is that of an installed font, which is how other programs take them."""
    try:
        return find_inside(file.folder, file.name, file.place)
    except DeckError as error:
        if "." in file.name:
            raise
        message = Message("{name} is not a font's file in the deck's folder", name=quoted(file.name))
        hint = Message(
            "put the font's file there and name it in full, such as fonts/Lora.ttf; "
            "or choose an installed font in the studio, under Deck"
        )
        raise deck_error(error.diagnostics[0].code, file.place, message, hint) from error
