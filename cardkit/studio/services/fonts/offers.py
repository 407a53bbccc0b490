"""Tells the page which fonts a deck uses, and which it could use."""

import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cardkit.deck.named_fonts import read_font
from cardkit.diagnostics import DeckError, whole_file
from cardkit.files.finding import find_inside
from cardkit.studio.services.fonts.deck_files import deck_families, harfbuzz_font, open_file
from cardkit.studio.services.fonts.families import Family
from cardkit.studio.services.fonts.installed import FoundFonts
from cardkit.studio.services.fonts.samples import lacking_letters
from cardkit.studio.services.fonts.settings import USES, Use, names_for, setting_of
from cardkit.text.font_files import FONT_ENDINGS, chosen_style
from cardkit.translate.edition import Edition

_LETTERS_NAMED = 4  # of those that a font lacks
_LETTERS_IN_A_SAMPLE = 12


@dataclass(frozen=True)
class OfferedFamily:
    """A family as the page lists it."""

    id: str
    name: str
    is_in_deck: bool
    styles: list[str]
    usual_style: str  # for the use that was asked about
    lacks: str | None  # a few of the deck's letters that it does not have; None if none are needed of it
    lacks_most: bool


@dataclass(frozen=True)
class FontInUse:
    """A font that a deck or a translation names. One that cannot be opened has no family."""

    setting: str  # as it stands in the file
    label: str
    family: str | None = None
    style: str = ""


@dataclass(frozen=True)
class Offer:
    """All that the page needs to ask for a font."""

    families: list[OfferedFamily]
    chosen: FontInUse | None
    sample_words: str
    left_out: int  # of the computer's files
    endings: Sequence[str] = FONT_ENDINGS


def font_offer(edition: Edition, use: Use, installed: FoundFonts, added: str | None) -> Offer:
    """Lists the deck's families and the computer's, with those that have the edition's letters first.

    The one that is chosen is that of the file just `added` to the deck, or else the one in use.
    """
    own_families = deck_families(edition.deck)
    letters = _letters_needed((edition.text_of(source) for source in edition.sources.values()), use)
    offered = []
    for family in [*own_families, *installed.families.values()]:
        with suppress(DeckError):  # its file has just gone
            offered.append(_offered(family, use, letters))
    offered.sort(key=lambda family: (family.lacks_most, bool(family.lacks), family.name.casefold()))

    chosen = None
    if added:
        chosen = _just_added(edition, added, own_families, use)
    elif names := names_for(setting_of(edition), use):
        chosen = _font_in_use(edition, names[-1], own_families)
    return Offer(offered, chosen, _sample_words(edition, use, letters), installed.unusable_files)


def fonts_in_use(edition: Edition) -> dict[Use, list[FontInUse]]:
    """Returns the fonts that an edition names for each use."""
    families = deck_families(edition.deck)
    setting = setting_of(edition)
    return {use: [_font_in_use(edition, name, families) for name in names_for(setting, use)] for use in USES}


def _offered(family: Family, use: Use, letters: str) -> OfferedFamily:
    usual = family.plainest(is_bold=use == "title")
    lacking = lacking_letters(harfbuzz_font(family, usual), letters)
    named = lacking[:_LETTERS_NAMED]
    if named != lacking:
        named += "…"
    return OfferedFamily(
        id=family.id,
        name=family.name,
        is_in_deck=family.is_in_deck,
        styles=[member.style.name for member in family.members],
        usual_style=usual.style.name,
        lacks=named if letters else None,
        lacks_most=len(lacking) > len(letters) / 2,
    )


def _just_added(edition: Edition, name: str, families: list[Family], use: Use) -> FontInUse | None:
    """A family's files are added together, and the last of them is seldom the style that is meant."""
    family_id = _font_in_use(edition, name, families).family
    for family in families:
        if family.id == family_id:
            return FontInUse(name, family.name, family.id, family.plainest(use == "title").style.name)
    return None


def _font_in_use(edition: Edition, setting: str, families: list[Family]) -> FontInUse:
    folder = edition.deck.folder
    font = read_font(setting, folder, whole_file(folder))
    try:
        path = find_inside(folder, font.name, font.place)
        style = chosen_style(open_file(path), font)
    except DeckError:
        return FontInUse(setting, setting)
    for family in families:
        for member in family.members:
            if (member.path, member.style.full_name) == (path, style.full_name):
                return FontInUse(setting, style.full_name, family.id, style.name)
    return FontInUse(setting, style.full_name)


def _letters_needed(texts: Iterable[str], use: Use) -> str:
    """Returns the letters by which a font is judged.

    Where a deck has another script, its Latin letters can be left to the usual font.
    """
    characters = sorted(set("".join(texts)))
    letters = [each for each in characters if each.isalpha()]
    others = [each for each in letters if "LATIN" not in unicodedata.name(each, "") and each not in "ªº"]
    if use == "fallback":
        return "".join(others + [each for each in characters if unicodedata.category(each) == "So"])
    if len(others) > len(letters) / 10:  # more than a stray letter or two, such as π
        return "".join(others)
    return "".join(letters)


def _sample_words(edition: Edition, use: Use, letters: str) -> str:
    title = ""
    if "title" in edition.sources:
        title = edition.text_of(edition.sources["title"])
    title = title or edition.deck.title
    if not letters or (use != "fallback" and not set(title).isdisjoint(letters)):
        return title
    return " ".join(letters[:_LETTERS_IN_A_SAMPLE])
