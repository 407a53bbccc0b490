"""Starts a deck in a folder of its own."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import change_own_deck, open_deck
from cardkit.api.starting import STARTER, new
from cardkit.deck.folder import DECK_FILE
from cardkit.deck.texts.markup import escape
from cardkit.deck.texts.translation import translation_files
from cardkit.deck.texts.translation_checks import source_hash
from cardkit.diagnostics import Diagnostics, collecting_diagnostics
from cardkit.files.bundled import bundled
from cardkit.files.locking import folder_lock
from cardkit.files.naming import UniqueNames
from cardkit.files.saving import save_in_deck
from cardkit.files.yaml.editing import YamlFile
from cardkit.studio.services.stored import read_stored, write_stored
from cardkit.translate.removing import remove_translation


@dataclass(frozen=True)
class CopyChoices:
    """What the user wants of a copy. Whatever is empty stays as the original has it, but for translations."""

    title: str
    language: str | None
    translations: Sequence[str]  # the other languages that it keeps
    scenery: str


class NewDecks:
    """Finds a free folder in `home` for each new deck, and notes which request asked for the last one."""

    def __init__(self, home: Path, settings: Path) -> None:
        self._home = home
        self._note = settings / "last-new-deck.json"

    def start(self, title: str, request_id: str | None, make: Callable[[Path], None]) -> Path:
        """Has `make` fill a new folder. A request that is repeated after a restart makes no second deck."""
        with folder_lock(self._note):
            last = read_stored(self._note)
            last_folder = Path(str(last.get("folder")))
            if request_id and last.get("request") == request_id and (last_folder / DECK_FILE).is_file():
                return last_folder
            folder = self._free_folder(title)
            if request_id:
                write_stored(self._note, {"request": request_id, "folder": str(folder)})
            make(folder)
            return folder

    def _free_folder(self, title: str) -> Path:
        with collecting_diagnostics():
            taken = [entry.name for entry in self._home.iterdir()]
        names = UniqueNames([*taken, *bundled("cards"), "output"])
        return self._home / names.new_file(title or "my deck")


def is_starter(folder: Path) -> bool:
    """Tells whether a deck is the starter, whose texts are only examples: a copy may be in any language."""
    return folder == bundled("cards")[STARTER]


def copy_deck(source: Path, target: Path, choices: CopyChoices) -> None:
    """Copies a deck into a free folder. It is made elsewhere first, so it appears whole or not at all."""
    with tempfile.TemporaryDirectory() as scratch:
        original = None if is_starter(source) else source
        draft = new(Path(scratch, target.name), source=original, lang=choices.language)
        # The varieties go first, so that none is given another's texts for nothing.
        for language in sorted(translation_files(draft), key=len, reverse=True):
            if language not in choices.translations:
                _remove_language(draft, language)
        change_own_deck(draft, lambda folder, _: save_in_deck(folder, _with_choices(folder, choices)))
        new(target, source=draft)


def _remove_language(deck: Path, language: str) -> None:
    def change(folder: Path, diagnostics: Diagnostics) -> None:
        remove_translation(open_deck(folder, None, diagnostics), language, diagnostics)

    change_own_deck(deck, change)


def _with_choices(folder: Path, choices: CopyChoices) -> dict[Path, bytes]:
    catalogue = YamlFile(folder / DECK_FILE)
    if choices.scenery:
        catalogue.data["scenery"] = choices.scenery
    if not choices.title:
        return catalogue.changes()

    title = escape(choices.title)
    # A title that the file lacks goes straight after its format.
    catalogue.data = {"format": catalogue.data["format"], "title": None, **catalogue.data}
    catalogue.data["title"] = title
    files = catalogue.changes()
    # The original's title must not print in the other languages, nor leave them stale from the start.
    for path in translation_files(folder).values():
        translation = YamlFile(path)
        if "title" in translation.data["texts"]:
            translation.data["texts"]["title"] = {
                "text": title,
                "source": source_hash(title),
                "approved": True,
            }
        files |= translation.changes()
    return files
