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
from cardkit.diagnostics import Diagnostic, Place, Problems, quoted, refusal, suggest, whole_file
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

    def change(folder: Path, problems: Problems) -> tuple[Path, int]:
        own = open_edition(folder, None, problems)
        language, files = require_language(lang, whole_file(folder)), translation_files(folder)
        if language in files or language.lower() == own.language.lower():
            place, hint = (
                whole_file(files.get(language, folder)),
                "see: " + text_command("status", folder, language),
            )
            raise refusal("exists", place, f"the deck already has the language {language}", hint)
        path = (entry_named(folder, TRANSLATIONS) or folder / TRANSLATIONS) / f"{language}.yaml"
        with as_if_saved({path: translation_file(language, {}, "")}):
            translation = own.in_language(language, problems).translation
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

    def change(folder: Path, problems: Problems) -> TextResult:
        edition = open_edition(folder, lang, problems)
        source = _source(edition, key)
        check_text(text, source, source.place, problems)
        problems.stop_on_error()
        old = current_text(source, edition.translation)
        if edition.translation:
            file = TranslationFile(edition.translation)
            if size:
                file.set_size(source, int(size) if size.is_integer() else size)
            file.set(source, text)
            files = file.changes()
        elif size:
            message = "only a translation can give a text a size of its own"
            raise refusal("language", source.place, message, "add --lang, or use the deck's min_text_size")
        else:
            files = reworded(edition.deck, {source: text}) if text != old else {}
        save_texts(edition, files, {source.key: None}, problems)
        if edition.translation is None and files:
            warn_of_stale(edition, [source], problems)
        changes = (TextChange(source.key, old, text),) if files else ()
        return TextResult(edition.language, changes, problems.found)

    return change_own_deck(deck, change)


def approve_texts(pattern: str, deck: Location | None, lang: str) -> TextResult:
    """Says that the texts are right as they are. A * in `pattern` stands for any letters."""

    def change(folder: Path, problems: Problems) -> TextResult:
        edition = open_edition(folder, lang, problems)
        if edition.translation is None:
            message = f"{edition.language} is the deck's own language, and needs no approval"
            raise refusal("language", edition.deck.typed.at("language"), message, "name a translation")
        matches = [source for key, source in edition.sources.items() if fnmatchcase(key, pattern)]
        file = TranslationFile(edition.translation)
        approved = {
            source.key: current_text(source, edition.translation)
            for source in matches or [_source(edition, pattern)]
            if file.approve(source)
        }
        save_texts(edition, file.changes(), dict.fromkeys(approved), problems)
        changes = tuple(TextChange(key, text, text) for key, text in approved.items())
        return TextResult(edition.language, changes, problems.found)

    return change_own_deck(deck, change)


def check_text(text: str, source: Wording, place: Place, problems: Problems) -> bool:
    """Whether it can be stored at all."""
    about, own = f"the new text for {source.key}", Problems()
    check_letters(text, place, about, own)
    try:
        parse_markup(text)
    except MarkupError as error:
        own.error("placeholder", place, f"in {about}, {error.message}", error.hint)
    problems.add(own.found)
    return not own.failed


def warn_of_stale(own: Edition, changed: Sequence[Wording], problems: Problems) -> None:
    if changed and (languages := translation_files(own.deck.folder)):
        message = f"the translations ({', '.join(languages)}) may now be out of date"
        problems.warn(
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
        if field not in deck.cards[card].typed:
            return replace(name, source="", path=("cards", card, field), filled=None)
    own = [each for each in sources if each.startswith(f"cards.{card}.")]
    otherwise = (
        f"use one of: {', '.join(own)}" if own else 'a key is like cards.ID.name; "text export" lists all'
    )
    hint = suggest(key, own or sources, otherwise)
    raise refusal(
        "unknown-text", whole_file(deck.typed.place.source.path), f"the deck has no text {quoted(key)}", hint
    )
