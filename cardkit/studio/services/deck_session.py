"""Keeps a loaded deck in step with its files."""

import hashlib
import os
import threading
from itertools import islice
from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.diagnostics import DeckError, collecting_diagnostics
from cardkit.files.bundled import bundled
from cardkit.output.dry_run import check_printing
from cardkit.studio.services.errors import LocatedDiagnostic, locate
from cardkit.studio.services.preview import FacePictures, Previewer

_MOST_FOLDERS = 200


class DeckSession:
    """One deck that the studio has open. It is loaded once for each language, until its files change."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.is_bundled = folder in bundled("cards").values()
        self._loading = threading.Lock()
        self._version = ""
        self._previewers: dict[str | None, Previewer] = {}
        self._pictures = FacePictures()

    def refresh(self) -> str:
        """Returns a word that changes when any of the deck's files does. What was loaded is then dropped."""
        version = _version(self.folder)
        if version != self._version:
            self._previewers = {}
            self._version = version
        return version

    def previewer(self, language: str | None = None) -> Previewer:
        """Returns the deck as of the last refresh. Raises DeckError if it is too broken to draw."""
        # A refresh may come while this loads. What was loaded then goes into the dictionary that it dropped.
        previewers = self._previewers
        if language not in previewers:
            with self._loading:
                if language not in previewers:
                    previewers[language] = Previewer(self.folder, language, self._pictures)
        return previewers[language]

    def diagnostics(self) -> list[LocatedDiagnostic]:
        """Returns all that would stop a build, or be wrong on paper."""
        try:
            with collecting_diagnostics() as diagnostics:
                deck = open_deck(self.folder, None, diagnostics)
                check_printing(deck, diagnostics)
        except DeckError as error:
            return [LocatedDiagnostic(diagnostic) for diagnostic in error.diagnostics]
        if not diagnostics.found:
            return []  # which saves walking the whole file
        return locate(diagnostics.found, deck.source)


def _version(deck: Path) -> str:
    """Hashes the name, time and size of each file, except for output, hidden files and Office's locks."""
    digest = hashlib.sha256()
    for folder, subfolders, files in islice(os.walk(deck), _MOST_FOLDERS):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and name != "output")
        for name in sorted(files):
            if name.startswith((".", "~$")):
                continue
            try:
                status = Path(folder, name).stat()
            except OSError:  # an editor is saving it
                continue
            digest.update(repr((folder, name, status.st_mtime_ns, status.st_size, status.st_ino)).encode())
    return digest.hexdigest()[:16]
