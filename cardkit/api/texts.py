"""Starts a translation, and changes texts in any language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from cardkit.api.decks import Location, change_own_deck
from cardkit.api.editions import Edition, open_edition, save_texts
from cardkit.api.starting import schema_line
from cardkit.deck.markup import MarkupError, parse_markup
from cardkit.deck.translation import (
    TRANSLATION_SCHEMA,
    TRANSLATIONS,
    require_language,
    text_command,
    translation_files,
)
from cardkit.deck.values import Wording
from cardkit.diagnostics import Diagnostic, Diagnostics, Place, deck_error, quoted, suggest, whole_file
from cardkit.files.naming import slug
from cardkit.files.reading import as_if_saved, entry_named
from cardkit.files.saving import save_in_deck
from cardkit.files.tables.sheet import check_letters, clean
from cardkit.translate.exchange import current_text
from cardkit.translate.source_edits import reworded
from cardkit.translate.translation_file import TranslationFile, empty_entries, translation_file


@dataclass(frozen=True)
class TextChange:
    key: str
    old: str
    new: str


@dataclass(frozen=True)
class TextResult:
    language: str
    changes: tuple[TextChange, ...]
    diagnostics: tuple[Diagnostic, ...]


def add_language(lang: str, deck: Location | None) -> tuple[Path, int]:
    """The new file, and how many texts it waits for."""

    def change(folder: Path, diagnostics: Diagnostics) -> tuple[Path, int]:
        own = open_edition(folder, None, diagnostics)
        language, files = require_language(lang, whole_file(folder)), translation_files(folder)
        if language in files or language.lower() == own.language.lower():
            place, hint = (
                whole_file(files.get(language, folder)),
                "see: " + text_command("status", folder, language),
            )
            raise deck_error("exists", place, f"the deck already has the language {language}", hint)
        path = (entry_named(folder, TRANSLATIONS) or folder / TRANSLATIONS) / f"{language}.yaml"
        with as_if_saved({path: translation_file(language, {}, "")}):
            translation = own.in_language(language, diagnostics).translation
        assert translation
        entries = empty_entries(each for each in own.sources.values() if not current_text(each, translation))
        heading = schema_line(folder, path, TRANSLATION_SCHEMA)
        save_in_deck(folder, {path: translation_file(language, entries, heading)})
        return path, len(entries)

    return change_own_deck(deck, change)


def set_text(
    key: str, text: str, deck: Location | None, lang: str | None, size: float | None = None
) -> TextResult:
    text = clean(text)

    def change(folder: Path, diagnostics: Diagnostics) -> TextResult:
        edition = open_edition(folder, lang, diagnostics)
        source = _source(edition, key)
        check_text(text, source, source.place, diagnostics)
        diagnostics.stop_on_error()
        old = current_text(source, edition.translation)
        if edition.translation:
            file = TranslationFile(edition.translation)
            if size:
                file.set_size(source, int(size) if size.is_integer() else size)
            file.set(source, text)
            files = file.changes()
        elif size:
            message = "only a translation can give a text a size of its own"
            raise deck_error("language", source.place, message, "add --lang, or use the deck's min_text_size")
        else:
            files = reworded(edition.deck, {source: text}) if text != old else {}
        save_texts(edition, files, {source.key: None}, diagnostics)
        if edition.translation is None and files:
            warn_of_stale(edition, [source], diagnostics)
        changes = (TextChange(source.key, old, text),) if files else ()
        return TextResult(edition.language, changes, diagnostics.found)

    return change_own_deck(deck, change)


def approve_texts(pattern: str, deck: Location | None, lang: str) -> TextResult:
    """Says that the texts are right as they are. A * in `pattern` stands for any letters."""

    def change(folder: Path, diagnostics: Diagnostics) -> TextResult:
        edition = open_edition(folder, lang, diagnostics)
        if edition.translation is None:
            message = f"{edition.language} is the deck's own language, and needs no approval"
            raise deck_error("language", edition.deck.source.at("language"), message, "name a translation")
        matches = [source for key, source in edition.sources.items() if fnmatchcase(key, pattern)]
        file = TranslationFile(edition.translation)
        approved = {
            source.key: current_text(source, edition.translation)
            for source in matches or [_source(edition, pattern)]
            if file.approve(source)
        }
        save_texts(edition, file.changes(), dict.fromkeys(approved), diagnostics)
        changes = tuple(TextChange(key, text, text) for key, text in approved.items())
        return TextResult(edition.language, changes, diagnostics.found)

    return change_own_deck(deck, change)


def check_text(text: str, source: Wording, place: Place, diagnostics: Diagnostics) -> bool:
    """Whether it can be stored at all."""
    about, own = f"the new text for {source.key}", Diagnostics()
    check_letters(text, place, about, own)
    try:
        parse_markup(text)
    except MarkupError as error:
        own.error("placeholder", place, f"in {about}, {error.message}", error.hint)
    diagnostics.add(own.found)
    return not own.failed


def warn_of_stale(own: Edition, changed: Sequence[Wording], diagnostics: Diagnostics) -> None:
    if changed and (languages := translation_files(own.deck.folder)):
        message = f"the translations ({', '.join(languages)}) may now be out of date"
        diagnostics.warn(
            "translation-stale",
            whole_file(own.deck.folder),
            message,
            "to see what to update, run: " + text_command("status", own.deck.folder),
        )


def _source(edition: Edition, key: str) -> Wording:
    """A card's key may leave out `cards.`, use its name for its id, and name a text that it lacks."""
    sources, deck = edition.sources, edition.deck
    if key in sources:
        return sources[key]
    card, _, field = key.removeprefix("cards.").partition(".")
    named = [each.id for each in deck.cards.values() if slug(each.name) == slug(card)]
    card = named[0] if card not in deck.cards and len(named) == 1 else card
    if f"cards.{card}.{field}" in sources:
        return sources[f"cards.{card}.{field}"]
    if edition.translation is None and card in deck.cards and field in deck.field_names:
        name = sources[f"cards.{card}.name"]
        if field not in deck.cards[card].source:
            return replace(name, source="", path=("cards", card, field), filled=None)
    own = [each for each in sources if each.startswith(f"cards.{card}.")]
    otherwise = (
        f"use one of: {', '.join(own)}" if own else 'a key is like cards.ID.name; "text export" lists all'
    )
    hint = suggest(key, own or sources, otherwise)
    raise deck_error("unknown-text", whole_file(deck.file), f"the deck has no text {quoted(key)}", hint)
