"""Keeps a deck in step with its files."""

import hashlib
import os
import threading
from collections import OrderedDict
from itertools import islice
from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.diagnostics import DeckError, collecting_diagnostics
from cardkit.files.bundled import bundled
from cardkit.files.yaml.locating import Locator
from cardkit.output.dry_run import check_printing
from cardkit.studio.services.preview import Pictures, Previewer, Problem

_MOST_FOLDERS = 200


class DeckSession:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.is_bundled = folder in bundled("cards").values()
        self._loading = threading.Lock()
        self._version = ""
        self._easels: dict[str | None, Previewer] = {}
        self._pictures: Pictures = OrderedDict()

    def refresh(self) -> str:
        """A word that changes when any of the deck's files does. What was loaded is then dropped."""
        version = _version(self.folder)
        if version != self._version:
            self._version, self._easels = version, {}
        return version

    def previewer(self, lang: str | None = None) -> Previewer:
        """As of the last refresh. Raises DeckError if the deck is too broken to draw."""
        easels = self._easels
        if lang not in easels:
            with self._loading:
                if lang not in easels:
                    easels[lang] = Previewer(self.folder, lang, self._pictures)
        return easels[lang]

    def diagnostics(self) -> list[Problem]:
        """All that would stop a build, or be wrong on paper."""
        try:
            with collecting_diagnostics() as diagnostics:
                deck = open_deck(self.folder, None, diagnostics)
                check_printing(deck, diagnostics)
        except DeckError as error:
            return [Problem((), each) for each in error.diagnostics]
        locator = Locator(deck.source) if diagnostics.found else None
        return [Problem(locator.steps(each), each) for each in diagnostics.found if locator]


def _version(deck: Path) -> str:
    digest = hashlib.sha256()
    for folder, inner, files in islice(os.walk(deck), _MOST_FOLDERS):
        inner[:] = sorted(name for name in inner if name[0] != "." and name != "output")
        for name in sorted(name for name in files if name[0] != "." and not name.startswith("~$")):
            try:
                status = Path(folder, name).stat()
            except OSError:  # an editor is saving it
                continue
            digest.update(repr((folder, name, status.st_mtime_ns, status.st_size, status.st_ino)).encode())
    return digest.hexdigest()[:16]
