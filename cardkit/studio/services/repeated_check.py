"""Checks a deck after each change to its files, without drawing again what was sound before."""

import os
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cardkit.api.names import check_translated_names
from cardkit.auditing.box import BOX_FILE
from cardkit.deck.folder import ART_FOLDER, DECK_FILE, SCRIPT_FILE
from cardkit.deck.model import Deck
from cardkit.deck.names.record import NAMES_FILE
from cardkit.deck.rulebook import RULES_FILE
from cardkit.deck.texts.translation import TRANSLATIONS
from cardkit.diagnostics import DeckError, Diagnostic, collecting_diagnostics
from cardkit.output.dry_run import check_printing
from cardkit.template.sound_drawings import SoundDrawings

_MOST_FOLDERS = 200
# A change to one of these shows in the values that are drawn, or not at all.
_NOT_READ_BY_DRAWINGS = (DECK_FILE, RULES_FILE, BOX_FILE, NAMES_FILE, SCRIPT_FILE, TRANSLATIONS)


@dataclass(frozen=True)
class FileStamp:
    """What tells that one of a deck's files has been saved."""

    path: Path  # within the deck
    modified: int
    size: int
    inode: int


def file_stamps(deck: Path) -> tuple[FileStamp, ...]:
    """Returns a stamp for each of a deck's files, except for output, hidden files and Office's locks."""
    stamps = []
    for folder, subfolders, files in islice(os.walk(deck), _MOST_FOLDERS):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and name != "output")
        within = Path(folder).relative_to(deck)
        for name in sorted(files):
            if name.startswith((".", "~$")):
                continue
            try:
                status = Path(folder, name).stat()
            except OSError:  # an editor is saving it
                continue
            stamps.append(FileStamp(within / name, status.st_mtime_ns, status.st_size, status.st_ino))
    return tuple(stamps)


class RepeatedCheck:
    """Checks one deck again and again. Each time it draws only what has changed, or had a problem."""

    def __init__(self) -> None:
        self._sound: frozenset[Hashable] = frozenset()
        self._files: set[FileStamp] = set()

    def run(
        self, deck: Deck, found_in_reading: Iterable[Diagnostic], files: Iterable[FileStamp]
    ) -> tuple[Diagnostic, ...]:
        """Returns all that would stop a build, or be wrong on paper."""
        self._forget_if_changed(files)
        sound = SoundDrawings(deck, self._sound)
        try:
            with collecting_diagnostics() as diagnostics:
                diagnostics.add(found_in_reading)
                check_printing(deck, diagnostics, sound=sound)
                check_translated_names(deck, diagnostics)
        except DeckError as error:
            return error.diagnostics
        self._sound = frozenset(sound.found)
        return diagnostics.found

    def _forget_if_changed(self, files: Iterable[FileStamp]) -> None:
        """A new photo changes no drawing that was sound. Any other change to a file may change them all."""
        now = {file for file in files if file.path.parts[0] not in _NOT_READ_BY_DRAWINGS}
        only_gained_photos = all(file.path.parts[0] == ART_FOLDER for file in now - self._files)
        if not (self._files <= now and only_gained_photos):
            self._sound = frozenset()
        self._files = now
