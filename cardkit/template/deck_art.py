"""Finds what a deck's folder holds for drawing with, without being named in deck.yaml: icons and fonts."""

from contextlib import suppress
from pathlib import Path

from cardkit.deck.folder import FONT_FOLDER, ICON_FOLDER, PICTURE_ENDINGS
from cardkit.deck.values import File, Picture
from cardkit.diagnostics import DeckError, Place, whole_file
from cardkit.files import limits
from cardkit.files.finding import entry_named, find_inside

_FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")


def deck_icon(deck: Path, name: str, named_at: Place) -> Picture | None:
    """Returns the picture of that name in a deck's folder of icons, if there is one."""
    folder = entry_named(deck, ICON_FOLDER)
    if folder is None:
        return None
    for ending in PICTURE_ENDINGS:
        if entry_named(folder, name + ending):
            return Picture(File(deck, f"{ICON_FOLDER}/{name}{ending}", named_at), whole=True)
    return None


def spare_fonts(deck: Path) -> list[Path]:
    """Returns the files in a deck's folder of fonts, which the text of an SVG may ask for by name."""
    folder = entry_named(deck, FONT_FOLDER)
    if folder is None or not folder.is_dir():
        return []
    fonts = []
    for name in sorted(entry.name for entry in folder.iterdir()):
        if name.lower().endswith(_FONT_ENDINGS):
            with suppress(DeckError):  # a link that leads out of the deck
                fonts.append(find_inside(deck, f"{FONT_FOLDER}/{name}", whole_file(deck)))
    return [font for font in fonts if font.stat().st_size <= limits.FONT_BYTES]
