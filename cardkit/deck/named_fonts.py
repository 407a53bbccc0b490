"""Reads the fonts that a deck, a translation or a template names. It opens none of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.values import File
from cardkit.diagnostics import Place
from cardkit.files.yaml.tree import Map, Seq

FONT_USES = ("regular", "bold", "italic", "bold_italic", "title")
FALLBACK = "fallback"
# The typefaces that a style can name in any template.
TEXT = "text"
TITLE = "title"

_FILE_AND_STYLE = re.compile(r"(?P<file>.+?\.(?:[ot]t[fc]|woff2?)) *\((?P<style>.+)\)", re.IGNORECASE)


@dataclass(frozen=True)
class FontName:
    """A font as it is typed: a file and perhaps one of its styles, as in "fonts/Inter.ttf (SemiBold)"."""

    file: str
    style: str | None = None

    def __str__(self) -> str:
        if self.style is None:
            return self.file
        return f"{self.file} ({self.style})"


@dataclass(frozen=True)
class NamedFont(File):
    """A font's file, and the name of the instance or the face in it that is meant, if one was given."""

    style: str | None = None


@dataclass(frozen=True)
class FontSource:
    """The `fonts` of one of a template's files, and the folder that they are named from."""

    fonts: Map
    folder: Path


@dataclass(frozen=True)
class TemplateFonts:
    """All that stands under a template's `fonts`."""

    by_use: Mapping[str, NamedFont]
    fallbacks: tuple[NamedFont, ...]
    typefaces: Mapping[str, Mapping[str, NamedFont]]  # the template's own, by name and then by use


def split_font_name(text: str) -> FontName:
    """Parts a font's file from the style that may follow it in brackets."""
    parts = _FILE_AND_STYLE.fullmatch(text)
    if parts is None:
        return FontName(text)
    return FontName(parts["file"], parts["style"].strip())


def typeface_name(typed: str) -> str:
    """Returns the form in which the names of typefaces are compared, so that "Title" is "title"."""
    return typed.strip().casefold()


def read_font(text: str, folder: Path, place: Place) -> NamedFont:
    """Reads the name of one font, whose file lies in `folder`."""
    name = split_font_name(text)
    return NamedFont(folder, name.file, place, name.style)


def read_fonts_by_use(source: Map, key: str, folder: Path) -> dict[str, NamedFont]:
    """Reads a key that has either one font, which is the regular one, or a font for each use."""
    fonts = source.get(key)
    if not fonts:
        return {}
    if isinstance(fonts, Map):
        return {use: read_font(fonts[use], folder, fonts.at(use)) for use in fonts if use != FALLBACK}
    return {"regular": read_font(fonts, folder, source.at(key))}


def read_fallback_fonts(fonts: Map, folder: Path) -> tuple[NamedFont, ...]:
    """Reads the key `fallback`, which has one font or a list."""
    if FALLBACK not in fonts:
        return ()
    listed = fonts[FALLBACK]
    if isinstance(listed, Seq):
        names_and_places = zip(listed, listed.places, strict=True)
        return tuple(read_font(name, folder, place) for name, place in names_and_places)
    return (read_font(listed, folder, fonts.at(FALLBACK)),)


def read_template_fonts(sources: Mapping[str, FontSource]) -> TemplateFonts:
    """Reads a template's fonts. `sources` has, for each key under `fonts`, the last file that gave it."""
    by_use = {}
    fallbacks: tuple[NamedFont, ...] = ()
    typefaces = {}
    for key, source in sources.items():
        if key in FONT_USES:
            by_use[key] = read_font(source.fonts[key], source.folder, source.fonts.at(key))
        elif key == FALLBACK:
            fallbacks = read_fallback_fonts(source.fonts, source.folder)
        else:
            typefaces[typeface_name(key)] = read_fonts_by_use(source.fonts, key, source.folder)
    return TemplateFonts(by_use, fallbacks, typefaces)
