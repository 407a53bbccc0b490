"""Opens a deck's texts beside one of its languages, and saves changes to them once they are checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import gathering, open_deck
from cardkit.deck.labels import translation_into
from cardkit.deck.model import Deck
from cardkit.deck.rulebook import all_texts
from cardkit.deck.translation import RULEBOOK, Translation
from cardkit.deck.values import Wording
from cardkit.diagnostics import DeckError, Diagnostic, Place, Problems, moved_to, shown_path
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

    def in_language(self, lang: str | None, problems: Problems) -> "Edition":
        deck = self.deck
        translation = translation_into(lang, deck.folder, deck.language, deck.ruleset, deck.values, problems)
        if translation is not None:
            translation.follow(text for text in self.sources.values() if text.path[0] == RULEBOOK)
        return Edition(deck, self.sources, translation)


def open_edition(folder: Path, lang: str | None, problems: Problems) -> Edition:
    deck = open_deck(folder, None, problems)
    sources = all_texts(deck, problems)
    problems.stop_on_error()
    return Edition(deck, sources, None).in_language(lang, problems)


def draft_faults(
    folder: Path, language: str, rooms: dict[str, int] | None = None
) -> Iterator[tuple[str | None, Diagnostic]]:
    """What a draft build would say, each with the key of the text that it blames."""
    from cardkit.output.dry_run import proofread

    keys = {}
    try:
        with gathering() as problems:
            deck = open_deck(folder, language, problems)
            proofread(deck, problems, draft=True, rooms=rooms)
            for key, text in all_texts(deck, Problems()).items():
                keys[shown_path(text.place.source.path), text.place.line, text.place.column] = key
        found = problems.found
    except DeckError as error:
        found = error.diagnostics
    for each in found:
        yield keys.get((each.file, each.line or 0, each.column or 0)), each


def save_texts(
    edition: Edition,
    files: Mapping[Path, bytes],
    changed: Mapping[str, Place | None],
    problems: Problems,
    dry_run: bool = False,
) -> None:
    """Saves unless the change brings in an error. What a draft can print, such as a long text, is a warning.

    `changed` has the keys of the texts, each with the place that it came from, if that is a file.
    """
    if not files:
        problems.stop_on_error()
        return
    folder = edition.deck.folder
    known = {(each.code, each.message) for _, each in draft_faults(folder, edition.language)}
    with as_if_saved(files):
        for key, each in draft_faults(folder, edition.language):
            is_new = (each.code, each.message) not in known and not each.code.startswith("translation-")
            if is_new or key in changed:
                origin = changed.get(key or "")
                problems.add([moved_to(each, origin) if origin else each])
    problems.stop_on_error()
    if not dry_run:
        save_in_deck(folder, files)
