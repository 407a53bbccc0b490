"""Lists the fonts that a deck has in its folder, and opens those of the deck and of the computer alike."""

from contextlib import suppress
from pathlib import Path

import uharfbuzz

from cardkit.deck.folder import FONT_FOLDER
from cardkit.deck.model import Deck
from cardkit.diagnostics import DeckError, Message, deck_error, quoted, whole_file
from cardkit.files import limits
from cardkit.files.finding import entry_named, find_inside, require_inside
from cardkit.files.reading import read_bytes
from cardkit.studio.services.fonts.families import Family, Member, families_of
from cardkit.text.font_files import FONT_ENDINGS, FontFile, read_font_file


def deck_families(deck: Deck) -> list[Family]:
    """Returns the families of the fonts that a deck uses, and of any others in its fonts folder."""
    paths = {}
    for name in _font_names(deck):
        with suppress(DeckError):  # a file that is no font is not offered
            path = find_inside(deck.folder, name, whole_file(deck.folder))
            paths[path] = open_file(path).styles
    members = [Member(path, style) for path, styles in paths.items() for style in styles]
    return families_of(members, is_in_deck=True)


def open_file(path: Path) -> FontFile:
    """Opens a font's file, wherever it is. Raises DeckError if it cannot be printed with."""
    return read_font_file(read_bytes(path, limits.FONT_BYTES), path.name, whole_file(Path(path.name)))


def harfbuzz_font(family: Family, member: Member) -> uharfbuzz.Font:
    """Opens a style to be looked at. Of a computer's file, only the parts that are asked for are read."""
    if family.is_in_deck:  # it may be a web font, which must be expanded
        return uharfbuzz.Font(open_file(member.path).font(member.style).harfbuzz)
    try:
        blob = uharfbuzz.Blob.from_file_path(member.path)
    except uharfbuzz.HarfBuzzError as error:
        message = Message("{name} is no longer on this computer", name=quoted(family.name))
        place = whole_file(Path(member.path.name))
        raise deck_error("bad-font", place, message, Message("choose another font")) from error
    font = uharfbuzz.Font(uharfbuzz.Face(blob, member.style.face_index))
    font.set_var_coords_design(list(member.style.coordinates))
    return font


def _font_names(deck: Deck) -> list[str]:
    names = {font.name for font in (*deck.fonts.values(), *deck.fallback_fonts)}
    folder = entry_named(deck.folder, FONT_FOLDER)
    if folder is not None and folder.is_dir():
        require_inside(deck.folder, folder)
        for file in folder.iterdir():
            if file.suffix.lower() in FONT_ENDINGS:
                names.add(f"{folder.name}/{file.name}")
    return sorted(names)
