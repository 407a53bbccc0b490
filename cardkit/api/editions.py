"""Opens a deck's texts beside one of its languages, and saves changes to them once they are checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.deck.labels import translation_into
from cardkit.deck.model import Deck
from cardkit.deck.rulebook import all_texts
from cardkit.deck.translation import RULEBOOK, Translation
from cardkit.deck.values import Wording
from cardkit.diagnostics import (
    DeckError,
    Diagnostic,
    Diagnostics,
    Place,
    collecting_diagnostics,
    moved_to,
    shown_path,
)
from cardkit.files.reading import as_if_saved
from cardkit.files.saving import save_in_deck


@dataclass(frozen=True)
class Edition:
    """`deck` and `sources` are in the deck's own language, and there is no `translation` for that one."""

    deck: Deck
    sources: dict[str, Wording]
    translation: Translation | None

    @property
    def language(self) -> str:
        return self.translation.language if self.translation else self.deck.language

    def in_language(self, lang: str | None, diagnostics: Diagnostics) -> "Edition":
        deck = self.deck
        translation = translation_into(
            lang, deck.folder, deck.language, deck.ruleset, deck.scope, diagnostics
        )
        if translation is not None:
            translation.follow(text for text in self.sources.values() if text.path[0] == RULEBOOK)
        return Edition(deck, self.sources, translation)


def open_edition(folder: Path, lang: str | None, diagnostics: Diagnostics) -> Edition:
    deck = open_deck(folder, None, diagnostics)
    sources = all_texts(deck, diagnostics)
    diagnostics.stop_on_error()
    return Edition(deck, sources, None).in_language(lang, diagnostics)


def draft_diagnostics(
    folder: Path, language: str, rooms: dict[str, int] | None = None
) -> Iterator[tuple[str | None, Diagnostic]]:
    """What a draft build would say, each with the key of the text that it blames."""
    from cardkit.output.dry_run import check_printing

    keys = {}
    try:
        with collecting_diagnostics() as diagnostics:
            deck = open_deck(folder, language, diagnostics)
            check_printing(deck, diagnostics, draft=True, rooms=rooms)
            for key, text in all_texts(deck, Diagnostics()).items():
                keys[shown_path(text.place.file.path), text.place.line, text.place.column] = key
        found = diagnostics.found
    except DeckError as error:
        found = error.diagnostics
    for each in found:
        yield keys.get((each.file, each.line or 0, each.column or 0)), each


def save_texts(
    edition: Edition,
    files: Mapping[Path, bytes],
    changed: Mapping[str, Place | None],
    diagnostics: Diagnostics,
    dry_run: bool = False,
) -> None:
    """Saves unless the change brings in an error. What a draft can print, such as a long text, is a warning.

    `changed` has the keys of the texts, each with the place that it came from, if that is a file.
    """
    if not files:
        diagnostics.stop_on_error()
        return
    folder = edition.deck.folder
    known = {(each.code, each.message) for _, each in draft_diagnostics(folder, edition.language)}
    with as_if_saved(files):
        for key, each in draft_diagnostics(folder, edition.language):
            is_new = (each.code, each.message) not in known and not each.code.startswith("translation-")
            if is_new or key in changed:
                origin = changed.get(key or "")
                diagnostics.add([moved_to(each, origin) if origin else each])
    diagnostics.stop_on_error()
    if not dry_run:
        save_in_deck(folder, files)
