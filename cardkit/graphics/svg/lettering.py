"""Chooses the fonts for an SVG's text among the deck's and cardkit's, so that it prints alike everywhere."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from unicodedata import category

import uharfbuzz

from cardkit.deck.folder import FONT_FOLDER
from cardkit.diagnostics import Message, all_of, quoted
from cardkit.files.svg.document import Svg
from cardkit.files.svg.errors import SvgWarning
from cardkit.graphics.svg.parts import TEXTS, Part
from cardkit.graphics.svg.styles import properties_of, set_property
from cardkit.text.font_checks import UnusableFontError
from cardkit.text.font_files import FontFile

_GENERIC_FAMILIES = ("sans-serif", "sans", "system-ui", "inherit")  # for which any usual font will do
_NAMES = uharfbuzz.OTNameIdPredefined
_OTHER_NAMES = (_NAMES.FONT_FAMILY, _NAMES.FULL_NAME, _NAMES.POSTSCRIPT_NAME)  # Illustrator writes the last
_MOST_NAMED = 5  # fonts or letters, in one message


@dataclass(frozen=True)
class SvgFont:
    """A font file, as far as choosing it goes."""

    content: bytes
    families: dict[str, str]  # the name that resvg knows, by each name that an SVG may use, in lower case
    codes: uharfbuzz.Set

    @property
    def digest(self) -> bytes:
        """A hash of the font."""
        return hashlib.sha256(self.content).digest()


@dataclass(frozen=True)
class Lettering:
    """The fonts that an SVG's text is set in."""

    fonts: list[SvgFont]
    usual_family: str | None
    warnings: list[SvgWarning]


def choose_fonts(svg: Svg, texts: Sequence[Part], paths: Sequence[Path], name: str) -> Lettering:
    """Makes each text name a font that is at hand, and reports the fonts and letters that are not."""
    if not texts:
        return Lettering([], None, [])
    usual_family = next((family for font in _fonts(paths) for family in font.families.values()), "")
    used_families = set()
    absent = []
    for text in texts:
        asked = _families_in(text.properties.get("font-family", ""))
        family = _first_at_hand(asked, paths)
        used_families.add(family or usual_family)
        if asked and family is None and asked[0].lower() not in _GENERIC_FAMILIES:
            absent.append(asked[0])

    for each in svg.with_inner_svgs():
        for element in each.root.iter():
            asked = _families_in(properties_of(element).get("font-family", "inherit"))
            if asked != ["inherit"]:
                set_property(element, "font-family", f'"{_first_at_hand(asked, paths) or usual_family}"')

    fonts, missing = _fonts_needed(texts, used_families, paths)
    warnings = []
    if missing:
        warnings.append(_missing_letters(name, missing))
    if absent:
        warnings.append(_other_font(name, list(dict.fromkeys(absent)), usual_family))
    return Lettering(fonts, usual_family, warnings)


def letters_of(part: Part) -> str:
    """Returns the letters that an element sets itself, without those of the elements within it."""
    if part.element.tag not in TEXTS:
        return ""
    pieces = [part.element.text, *(child.tail for child in part.element)]
    return "".join(filter(None, pieces)).strip()


def _families_in(value: str) -> list[str]:
    return [family.strip("'\" ") for family in value.split(",") if family.strip("'\" ")]


def _first_at_hand(asked: Iterable[str], paths: Sequence[Path]) -> str | None:
    for family in asked:
        for font in _fonts(paths):
            if family.lower() in font.families:
                return font.families[family.lower()]
    return None


def _fonts_needed(
    texts: Sequence[Part], families: set[str], paths: Sequence[Path]
) -> tuple[list[SvgFont], list[str]]:
    """Returns the fonts of the families and the first that has each other letter; and the letters left."""
    fonts = [font for font in _fonts(paths) if families.intersection(font.families.values())]
    letters = dict.fromkeys("".join(letters_of(text) for text in texts))
    missing = []
    for letter in filter(_needs_a_glyph, letters):
        if any(ord(letter) in font.codes for font in fonts):
            continue
        fallback = next((font for font in _fonts(paths) if ord(letter) in font.codes), None)
        if fallback is None:
            missing.append(letter)
        else:
            fonts.append(fallback)
    return fonts, missing


def _missing_letters(name: str, missing: list[str]) -> SvgWarning:
    message = Message(
        "no font has {letters}, in the text of {name}",
        letters=all_of(quoted(letter) for letter in missing[:_MOST_NAMED]),
        name=quoted(name),
    )
    return SvgWarning("bad-picture", message, _add_the_font())


def _needs_a_glyph(letter: str) -> bool:
    is_variation_selector = "\ufe00" <= letter <= "\ufe0f"
    return category(letter) not in ("Cc", "Cf", "Zs") and not is_variation_selector


def _other_font(name: str, absent: list[str], usual_family: str) -> SvgWarning:
    message = Message(
        "the text of {name} is printed in {family}, since the deck does not have {fonts}",
        name=quoted(name),
        family=usual_family,
        fonts=all_of(quoted(family) for family in absent[:_MOST_NAMED]),
    )
    return SvgWarning("svg-font", message, _add_the_font())


def _add_the_font() -> Message:
    return Message(
        "turn the text into paths in the drawing program, or put its font in the deck's {folder} folder",
        folder=FONT_FOLDER,
    )


def _fonts(paths: Iterable[Path]) -> Iterator[SvgFont]:
    for path in paths:
        yield _open_font(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=100)
def _open_font(path: Path, saved_at: int) -> SvgFont:
    """`saved_at` is there so that a font which was saved again is opened again."""
    try:
        content = FontFile(path.read_bytes()).content
    except UnusableFontError:  # it has no letters, then; if the deck names it, that is reported elsewhere
        return SvgFont(b"", {}, uharfbuzz.Set())
    blob = uharfbuzz.Blob(content)
    first = uharfbuzz.Face(blob)
    families: dict[str, str] = {}
    for index in range(first.count):
        face = uharfbuzz.Face(blob, index)
        family = face.get_name(_NAMES.TYPOGRAPHIC_FAMILY) or face.get_name(_NAMES.FONT_FAMILY)
        if family:
            for name in filter(None, (family, *map(face.get_name, _OTHER_NAMES))):
                families.setdefault(name.lower(), family)
    return SvgFont(content, families, first.unicodes)
