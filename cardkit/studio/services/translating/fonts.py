"""Lists the fonts that a deck has, and gives one of them to a translation."""

from contextlib import suppress
from dataclasses import dataclass

from cardkit.deck.folder import FONT_FOLDER
from cardkit.deck.model import Deck
from cardkit.deck.texts.translation import Translation
from cardkit.deck.values import File
from cardkit.diagnostics import DeckError, Message, whole_file
from cardkit.files.finding import entry_named, require_inside
from cardkit.files.saving import save_in_deck
from cardkit.text.font_files import open_font
from cardkit.text.scripts import suggest_font
from cardkit.translate.edition import Edition
from cardkit.translate.translation_file import TranslationFile


@dataclass(frozen=True)
class FontChoice:
    """The font of one language."""

    name: str | None  # of its file in the deck; None for the deck's usual fonts
    is_fallback: bool = False  # it sets only the letters that the usual fonts lack


@dataclass(frozen=True)
class DeckFont:
    """One of the font files in a deck."""

    name: str
    has_letters: bool  # all those of a translation that are not plain Latin ones


@dataclass(frozen=True)
class FontOptions:
    """A language's font, and those that it could have."""

    chosen: FontChoice
    fonts: list[DeckFont]
    suggestion: Message  # the name of a free font for the language's letters


def font_options(edition: Edition) -> FontOptions:
    """Returns the font of a translation, and says of each of the deck's fonts whether it would serve."""
    assert edition.translation is not None
    all_letters = "".join(edition.text_of(source) for source in edition.sources.values())
    letters = "".join(
        letter for letter in sorted(set(all_letters)) if letter.isalpha() and not letter.isascii()
    )
    fonts = []
    for name in _font_names(edition.deck):
        with suppress(DeckError):  # a file that is no font is not offered
            fonts.append(DeckFont(name, open_font(_font_file(edition.deck, name)).has_letters(letters)))
    # The last in Unicode's order is the least likely to be in any font.
    suggestion = suggest_font(letters[-1] if letters else "a")
    return FontOptions(_font_of(edition.translation), fonts, suggestion)


def choose_font(deck: Deck, translation: Translation, choice: FontChoice) -> None:
    """Saves a translation's font. Raises DeckError if it is no font. The caller holds the deck's lock."""
    file = TranslationFile(translation)
    if choice.name is None:
        file.set_font(None)
    else:
        open_font(_font_file(deck, choice.name))
        file.set_font(_font_setting(deck, choice.name, choice.is_fallback))
    save_in_deck(deck.folder, file.changes())


def _font_setting(deck: Deck, name: str, is_fallback: bool) -> str | dict[str, str]:
    if is_fallback:
        return {"fallback": name}
    # The deck's own fonts for titles, bold and italics would otherwise still be used.
    other_uses = [use for use in deck.fonts if use not in ("regular", "fallback")]
    if not other_uses:
        return name
    return dict.fromkeys(["regular", *other_uses], name)


def _font_file(deck: Deck, name: str) -> File:
    return File(deck.folder, name, whole_file(deck.folder))


def _font_of(translation: Translation) -> FontChoice:
    font = translation.settings.get("font")
    if not font:
        return FontChoice(None)
    if isinstance(font, str):
        return FontChoice(font)
    if "regular" in font:
        return FontChoice(font["regular"])
    return FontChoice(next(iter(font.values())), is_fallback=list(font) == ["fallback"])


def _font_names(deck: Deck) -> list[str]:
    """These are the fonts that the deck uses, and any others in its fonts folder."""
    names = {file.name for file in (*deck.fonts.values(), *deck.fallback_fonts)}
    folder = entry_named(deck.folder, FONT_FOLDER)
    if folder is not None and folder.is_dir():
        require_inside(deck.folder, folder)
        for file in folder.iterdir():
            if file.suffix.lower() == ".ttf":
                names.add(f"{folder.name}/{file.name}")
    return sorted(names)
