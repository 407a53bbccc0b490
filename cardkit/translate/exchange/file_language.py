"""Decides which of a deck's languages a translator's file goes into."""

import re

from cardkit.deck.model import Deck
from cardkit.deck.texts.translation import lineage
from cardkit.deck.writing_systems import require_printable
from cardkit.diagnostics import ByInterface, DeckError, Message, deck_error, quoted
from cardkit.files.loose_values import language_code
from cardkit.translate.exchange.entries import ImportedFile

_REGION = re.compile(r"-([A-Z]{2}|\d{3})$")

_CORRECT_THE_LANGUAGE = Message("correct the language at the top of the file")


def target_language(file: ImportedFile, deck: Deck, lang: str | None, into_source: bool) -> str:
    """Returns the language to import into. It is the deck's own if, and only if, `into_source` says so.

    `lang` may choose a variety of the file's language, but not another language.
    """
    if lang:
        language = _chosen_language(file, lang)
    else:
        language = _stated_language(file, deck, into_source)
    if language not in deck.languages:
        require_printable(language, file.place)

    is_source = language.lower() == deck.own_language.lower()
    if is_source and not into_source:
        message = Message("this would overwrite the deck's own texts, in {language}", language=language)
        hint = ByInterface(
            command_line=Message(
                "if you mean that, add --into-source; if the file is a translation, correct its language"
            ),
            studio=_CORRECT_THE_LANGUAGE,
        )
        raise deck_error("source-language", file.place, message, hint)
    if into_source and not is_source:
        message = Message(
            "the file is in {language}, and the deck's own language is {own_language}",
            language=language,
            own_language=deck.own_language,
        )
        hint = ByInterface(command_line=Message("leave out --into-source"), studio=_CORRECT_THE_LANGUAGE)
        raise deck_error("source-language", file.place, message, hint)
    return language


def _chosen_language(file: ImportedFile, lang: str) -> str:
    chosen = language_code(lang)
    if chosen is None:
        raise _no_language_error(file, Message("{text} is not a language code", text=quoted(lang)))
    stated = language_code(file.language or "")
    if stated and lineage(stated)[0] != lineage(chosen)[0]:
        message = Message("the file is in {stated}, not in {chosen}", stated=stated, chosen=chosen)
        hint = ByInterface(
            command_line=Message("leave out --lang, or correct the language at the top of the file"),
            studio=_CORRECT_THE_LANGUAGE,
        )
        raise deck_error("language", file.place, message, hint)
    return chosen


def _stated_language(file: ImportedFile, deck: Deck, into_source: bool) -> str:
    """PO editors add a region unasked, or take it off: de-DE stands for the deck's de, and de for de-DE."""
    stated = language_code(file.language or "")
    if stated is None:
        raise _no_language_error(file, Message("the file does not say its language"))
    own_language, *translations = deck.languages
    candidates = [own_language] if into_source else translations
    if stated == own_language or stated in candidates:
        return stated
    alike = [language for language in candidates if _differ_by_region(language, stated)]
    if len(alike) == 1:
        return alike[0]
    return stated


def _differ_by_region(one: str, other: str) -> bool:
    return one == _REGION.sub("", other) or other == _REGION.sub("", one)


def _no_language_error(file: ImportedFile, message: Message) -> DeckError:
    hint = ByInterface(
        command_line=Message("name it with --lang, such as --lang de"), studio=_CORRECT_THE_LANGUAGE
    )
    return deck_error("language", file.place, message, hint)
