"""Gives a painter the deck's own art: its pictures, its folder of icons, and the fonts for an SVG's text."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardkit.deck.folder import FONT_FOLDER, ICON_FOLDER, PICTURE_ENDINGS
from cardkit.deck.values import File, Picture
from cardkit.diagnostics import ByInterface, DeckError, Message, PendingDiagnostic, Place, quoted, whole_file
from cardkit.files import limits
from cardkit.files.finding import entry_named, find_inside
from cardkit.files.units import MILLIMETRES
from cardkit.graphics.bitmaps import FramedPicture, IconInk, SvgFonts
from cardkit.graphics.errors import DrawingError
from cardkit.graphics.pictures import BLURRED_DPI, PRINT_DPI, PictureCache
from cardkit.text.font_files import FONT_ENDINGS
from cardkit.text.font_set import FontSet

_NEVER_CLEAR = (".jpg", ".jpeg")
_GLIMPSE = 10  # the millimetres at which a picture is looked at for a background


class DeckArt:
    """The art in a deck's folder, for one template's fonts."""

    def __init__(self, folder: Path, fonts: FontSet, cache: PictureCache) -> None:
        self._folder = folder
        self._fonts = fonts
        self._cache = cache
        self._known_svg_fonts: SvgFonts | None = None

    def icon(self, name: str, named_at: Place) -> Picture | None:
        """Returns the picture of that name in the deck's folder of icons, if there is one."""
        file_name = icon_file_name(self._folder, name)
        if file_name is None:
            return None
        return Picture(File(self._folder, file_name, named_at), whole=True)

    def frame(
        self, picture: Picture, width: float, height: float, icon_ink: IconInk | None
    ) -> tuple[FramedPicture, list[PendingDiagnostic]]:
        """Returns a picture for a frame of that size on paper, and what is wrong. Raises DrawingError."""
        framed = self._cache.frame(picture, width, height, self._svg_fonts, icon_ink)
        if framed.warnings and self._can_get_more_fonts(framed):
            self._known_svg_fonts = None
            framed = self._cache.frame(picture, width, height, self._svg_fonts, icon_ink)
        file = picture.file
        pending = []
        for code, message, hint in framed.warnings:
            pending.append(PendingDiagnostic(code, file.place, message, hint, needs_card=False))
        if framed.dpi < BLURRED_DPI:
            pending.append(_blurred_picture(file, framed.dpi, width, height))
        return framed, pending

    def cut_out(self, picture: Picture) -> Picture | None:
        """Returns a picture to be shown whole, if the card says so or if it has no background."""
        if picture.whole:
            return picture
        if not picture.is_bare or picture.file.name.lower().endswith(_NEVER_CLEAR):
            return None
        whole = replace(picture, whole=True)
        try:
            bitmap = self._cache.frame(whole, _GLIMPSE, _GLIMPSE, self._svg_fonts).bitmap
        except DrawingError:
            return None  # it is reported when it is drawn
        if bitmap.alpha is None:
            return None
        from cardkit.graphics.cut_outs import is_cut_out

        return whole if is_cut_out(bitmap.decoded()) else None

    def _svg_fonts(self) -> SvgFonts:
        if self._known_svg_fonts is None:
            files = dict.fromkeys([*self._fonts.files(), *fonts_in(self._folder)])
            self._known_svg_fonts = SvgFonts(tuple(files), self._fonts.han_language)
        return self._known_svg_fonts

    def _can_get_more_fonts(self, framed: FramedPicture) -> bool:
        from cardkit.text import fonts_extra

        return any(warning.code == fonts_extra.CODE for warning in framed.warnings) and fonts_extra.provide()


def icon_file_name(deck: Path, icon: str) -> str | None:
    """Returns the name, within a deck, of the picture in its folder of icons that is an icon, if any."""
    folder = entry_named(deck, ICON_FOLDER)
    if folder is None:
        return None
    for ending in PICTURE_ENDINGS:
        if entry_named(folder, icon + ending):
            return f"{ICON_FOLDER}/{icon}{ending}"
    return None


def icons_in(deck: Path) -> list[str]:
    """Returns the names of the icons in a deck's folder of icons."""
    folder = entry_named(deck, ICON_FOLDER)
    if folder is None or not folder.is_dir():
        return []
    return sorted(entry.stem for entry in folder.iterdir() if entry.suffix.lower() in PICTURE_ENDINGS)


def fonts_in(deck: Path) -> list[Path]:
    """Returns the files in a deck's folder of fonts, which the text of an SVG may ask for by name."""
    folder = entry_named(deck, FONT_FOLDER)
    if folder is None or not folder.is_dir():
        return []
    fonts = []
    for name in sorted(entry.name for entry in folder.iterdir()):
        if name.lower().endswith(FONT_ENDINGS):
            with suppress(DeckError):  # a link that leads out of the deck
                fonts.append(find_inside(deck, f"{FONT_FOLDER}/{name}", whole_file(deck)))
    return [font for font in fonts if font.stat().st_size <= limits.FONT_BYTES]


def _blurred_picture(file: File, dpi: float, width: float, height: float) -> PendingDiagnostic:
    message = Message("{name} would print blurred, at {dpi:.0f} dpi", name=quoted(file.name), dpi=dpi)
    hint = ByInterface(
        command_line=Message(
            "use less zoom, or a larger picture: its frame takes {width} × {height} pixels",
            width=round(width / MILLIMETRES["in"] * PRINT_DPI),
            height=round(height / MILLIMETRES["in"] * PRINT_DPI),
        ),
        studio=Message("use less zoom, or a larger photo"),
    )
    return PendingDiagnostic("blurred-picture", file.place, message, hint)
