"""Says, when a language is added, what is needed before its letters can be printed."""

from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.deck.model import Deck
from cardkit.deck.writing_systems import script_of_language
from cardkit.diagnostics import (
    ByInterface,
    DeckError,
    Diagnostic,
    Diagnostics,
    Message,
    diagnose,
    quoted,
    whole_file,
)
from cardkit.files.loose_values import language_code

_BUNDLED_SCRIPTS = (None, "Latn", "Cyrl", "Grek")


def language_warnings(folder: Path, language: str) -> tuple[Diagnostic, ...]:
    """Returns a warning if a language that was just added has a mistaken code, or no font."""
    from cardkit.deck.language_codes import language_of_country

    meant = language_of_country(language.strip().lower())
    if meant is None:
        return _font_warnings(folder, language)
    message = Message("{code} is the code of a country, not of a language", code=quoted(language))
    hint = Message(
        "use {code} instead, since the language decides letter forms, direction and plurals",
        code=quoted(meant),
    )
    return (diagnose("language", whole_file(folder), message, hint, "warning"),)


def _font_warnings(folder: Path, language: str) -> tuple[Diagnostic, ...]:
    """Returns a warning if neither cardkit nor the deck has a font for one of the deck's languages."""
    script = script_of_language(language_code(language) or language)
    if script in _BUNDLED_SCRIPTS:
        return ()
    from cardkit.text import fallback_fonts, fonts_extra
    from cardkit.text.scripts import letter_of_script, suggest_font

    assert script is not None
    letter = letter_of_script(script)
    if letter is None:
        return ()
    # Thai needs the extra's word list, whatever its font.
    if script != "Thai" and _has_own_font(open_deck(folder, None, Diagnostics()), letter):
        return ()

    place = whole_file(folder)
    if not fallback_fonts.needs_extra(letter):
        message = Message("no font has the letters of this language")
        font = suggest_font(letter)
        hint = ByInterface(
            command_line=Message(
                "put a font such as {font} in the deck's folder, and add {setting} to that language's file",
                font=font,
                setting='"font: {fallback: FILE}"',
            ),
            studio=Message("download a font such as {font}, and choose it for this language", font=font),
        )
        return (diagnose("missing-glyph", place, message, hint, "warning"),)
    if fonts_extra.is_installed() or fonts_extra.can_install():
        return ()
    message = Message("cardkit's fonts for other scripts are not installed, and this language needs them")
    return (diagnose(fonts_extra.CODE, place, message, fonts_extra.how_to_install(), "warning"),)


def _has_own_font(deck: Deck, letter: str) -> bool:
    from cardkit.text.font_files import open_font

    for file in (*deck.fonts.values(), *deck.fallback_fonts):
        try:
            if open_font(file).has_letters(letter):
                return True
        except DeckError:
            continue  # it is reported when the deck is checked
    return False
