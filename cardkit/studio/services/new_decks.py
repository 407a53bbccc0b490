"""Starts a deck in a folder of its own, as a copy of another deck or from uploaded files."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from cardkit.api.importing import ImportOptions, ImportResult, import_cards
from cardkit.api.starting import STARTER, new
from cardkit.deck.folder import DECK_FILE, is_picture_name
from cardkit.deck.texts.markup import escape
from cardkit.diagnostics import ArgumentError, Message, collecting_diagnostics
from cardkit.files.bundled import bundled
from cardkit.files.naming import UniqueNames
from cardkit.files.saving import change_deck, save_in_deck
from cardkit.files.writing import write_files
from cardkit.files.yaml.editing import YamlFile

_FORBIDDEN_IN_NAMES = '<>:"|?*'  # by Windows
_LONGEST_FILE_NAME = 120


def is_starter(folder: Path) -> bool:
    """Tells whether a deck is the starter, whose texts are only examples: a copy may be in any language."""
    return folder == bundled("cards")[STARTER]


def copy_deck(source: Path, home: Path, title: str, language: str | None) -> Path:
    """Copies a deck into a new folder in `home`, and returns that folder."""
    if is_starter(source):
        folder = new(_free_folder(home, title), lang=language)
    else:
        folder = new(_free_folder(home, title), source=source, lang=language)
    _set_title(folder, title)
    return folder


def import_deck(files: Mapping[str, bytes], home: Path, title: str, options: ImportOptions) -> ImportResult:
    """Makes a deck in `home` from a list of cards with its pictures, or from finished faces alone."""
    with tempfile.TemporaryDirectory() as scratch:
        uploads = Path(scratch, "cards")
        contents = {uploads / _safe_file_name(name): content for name, content in files.items()}
        lists = [path for path in contents if not is_picture_name(path.name)]
        if len(lists) > 1 or not contents:
            raise ArgumentError(Message("choose one list of cards, with any pictures"))
        write_files(contents)
        source = uploads
        if lists:
            source = lists[0]
        result = import_cards(source, _free_folder(home, title), options)
    _set_title(result.folder, title)
    return result


def _free_folder(home: Path, title: str) -> Path:
    with collecting_diagnostics():
        taken = [entry.name for entry in home.iterdir()]
    names = UniqueNames([*taken, *bundled("cards"), "output"])
    if not title.strip():
        return home / names.new_file("my deck")
    return home / names.new_file(title)


def _set_title(folder: Path, title: str) -> None:
    def change() -> None:
        file = YamlFile(folder / DECK_FILE)
        # A title that the file lacks goes straight after its format.
        file.data = {"format": file.data["format"], "title": None, **file.data}
        file.data["title"] = escape(" ".join(title.split()))
        save_in_deck(folder, file.changes())

    if title.strip():
        change_deck(folder, change)


def _safe_file_name(name: str) -> str:
    """A browser may send any name, even one with folders in it."""
    letters = []
    for letter in re.split(r"[\\/]", name)[-1]:
        if letter.isprintable() and letter not in _FORBIDDEN_IN_NAMES:
            letters.append(letter)
        else:
            letters.append("-")
    safe_name = "".join(letters).lstrip(". ")
    if not safe_name:
        return "list"
    return safe_name[-_LONGEST_FILE_NAME:]
