"""Removes one of a deck's translations. A variety that took texts from it is given them to keep."""

from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.loading.translation_reader import LANGUAGE_SETTINGS, translation_into
from cardkit.deck.model import Deck
from cardkit.deck.texts.translation import lineage, require_language, translation_files
from cardkit.diagnostics import Diagnostics, Message, deck_error, quoted, whole_file
from cardkit.files.reading import read_bytes
from cardkit.files.saving import save_in_deck
from cardkit.files.yaml.editing import YamlFile


@dataclass(frozen=True)
class RemovedTranslation:
    """A translation that has just been removed."""

    language: str
    file: Path
    varieties: tuple[str, ...]  # the languages that built on it, and now hold its texts themselves


def remove_translation(deck: Deck, lang: str, diagnostics: Diagnostics) -> RemovedTranslation:
    """Deletes the file of a translation. The caller holds the deck's lock."""
    language = require_language(lang, whole_file(deck.folder))
    _require_translation(deck, language)
    files = translation_files(deck.folder)
    path = files[language]
    read_bytes(path)  # so that it is not deleted if an editor saves it meanwhile

    contents: dict[Path, bytes | None] = {}
    varieties = varieties_built_on(deck, language)
    for variety in varieties:
        # Reading the variety checks both files, whose values are then known to be of the right sorts.
        translation_into(variety, deck.folder, deck.language, deck.ruleset, deck.scope, diagnostics)
        contents |= _with_all_it_inherits(YamlFile(files[variety]), YamlFile(path))
    contents[path] = None
    save_in_deck(deck.folder, contents)
    return RemovedTranslation(language, path, varieties)


def varieties_built_on(deck: Deck, language: str) -> tuple[str, ...]:
    """Returns the deck's translations that take their texts directly from this one, as en-US does from en."""
    own_language, *translations = languages = deck.languages
    varieties = []
    for translation in translations:
        ancestors = [code for code in lineage(translation)[:-1] if code in languages]
        if ancestors and ancestors[-1] == language != own_language:
            varieties.append(translation)
    return tuple(varieties)


def _require_translation(deck: Deck, language: str) -> None:
    own_language, *translations = deck.languages
    if language in translations:
        return
    if language.lower() == own_language.lower():
        message = Message("{language} is the deck's own language, and cannot be removed", language=language)
    else:
        message = Message("the deck has no text in the language {language}", language=quoted(language))
    if translations:
        hint = Message("name one of its translations: {languages}", languages=", ".join(translations))
    else:
        hint = Message("the deck has no translation to remove")
    raise deck_error("language", whole_file(deck.folder), message, hint)


def _with_all_it_inherits(variety: YamlFile, base: YamlFile) -> dict[Path, bytes]:
    """The entries take the base's order, by which the rulebook's are found when their keys have changed."""
    texts = dict(base.data["texts"])
    for key, entry in variety.data["texts"].items():
        if entry["text"] not in (None, "") or key not in texts:
            texts[key] = entry
    variety.data["texts"] = texts
    for setting in LANGUAGE_SETTINGS:
        if setting in base.data:
            variety.data.setdefault(setting, base.data[setting])
    return variety.changes()
