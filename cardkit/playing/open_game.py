"""A match together with its deck's words and the file in which it is saved."""

import os
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from cardkit.diagnostics import Diagnostic, collecting_diagnostics
from cardkit.files.bundled import bundled
from cardkit.files.locking import folder_lock
from cardkit.files.snapshots import Snapshot, digest_of
from cardkit.files.writing import write_files
from cardkit.playing.match import AnyMatch
from cardkit.playing.records import record_text
from cardkit.playing.words import GameWords


@dataclass
class OpenGame:
    """A game that has been started or reopened, and can be saved."""

    match: AnyMatch
    words: GameWords
    deck: Path  # its folder
    record: Path
    translation: str | None  # the language that it is played in, if that is not the deck's own
    as_read: Snapshot = field(default_factory=Snapshot)  # the record, as it was last read or written
    warnings: tuple[Diagnostic, ...] = ()  # about the deck, when the game was dealt

    def save(self) -> None:
        """Writes the record. If another game has taken its file, or that has changed, it takes a new one."""
        content = self.record_content()
        with collecting_diagnostics(), folder_lock(self.record.parent):
            if self.record.exists() and self.as_read.has_changed(self.record):
                self.record = new_record_path(self.record.parent)
            write_files({self.record: content})
            self.as_read.note_written(self.record, digest_of(content))

    def record_content(self) -> bytes:
        """Returns the record of the game as it stands."""
        return record_text(self.match, self._deck_name(), self.translation)

    def _deck_name(self) -> str:
        """Returns the name of a bundled deck, or else the deck's folder as seen from the record's."""
        for name, folder in bundled("cards").items():
            if folder == self.deck:
                return name
        try:
            relative = Path(os.path.relpath(self.deck, self.record.parent)).as_posix()
        except ValueError:  # it is on another drive
            return str(self.deck)
        if relative.startswith("../"):
            return relative
        return f"./{relative}"  # so that it is not taken for a bundled deck's name


def new_record_path(folder: Path) -> Path:
    """Returns the first free name in a folder that is made of today's date and a number."""
    today = date.today().isoformat()
    number = 1
    while (folder / f"{today}-{number}.yaml").exists():
        number += 1
    return folder / f"{today}-{number}.yaml"
