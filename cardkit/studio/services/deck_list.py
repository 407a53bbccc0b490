"""The decks that can be opened: the bundled ones, those in the current folder, and the recent ones."""

import hashlib
import json
import os
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardkit.api.importing import ImportOptions, ImportResult, import_cards
from cardkit.api.starting import STARTER, new
from cardkit.deck.folder import is_picture_name
from cardkit.deck.markup import escape
from cardkit.deck.settings import DECK_FILE
from cardkit.diagnostics import ArgumentError, DeckError
from cardkit.files.bundled import bundled
from cardkit.files.naming import Names
from cardkit.files.saving import change_deck, save_in_deck
from cardkit.files.writing import write_files
from cardkit.files.yaml.editing import YamlFile

_FORMAT = 1
_MOST_RECENT = 12


def deck_key(folder: Path) -> str:
    """A page names a deck by this, and so can never name another folder."""
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]


def is_starter(folder: Path) -> bool:
    """Its texts are only examples, so a copy may be in any language."""
    return folder == bundled("cards")[STARTER]


class DeckList:
    def __init__(self, recent_file: Path) -> None:
        here = Path.cwd()
        self.home = here.parent if (here / DECK_FILE).exists() else here  # for new decks
        self._recent_file = recent_file
        self._opened: list[Path] = []

    def decks(self) -> dict[str, Path]:
        """By key, the most recent first."""
        nearby: list[Path] = []
        with suppress(OSError):
            nearby = sorted(self.home.iterdir())
        folders = [*self._opened, *(self._recent() or []), *nearby, *bundled("cards").values()]
        return {
            deck_key(each): each
            for each in folders
            if Path(each / DECK_FILE).is_file() or each in self._opened
        }

    def remember(self, folder: Path) -> None:
        self._opened = list(dict.fromkeys([folder, *self._opened]))
        recent = self._recent()
        if recent is not None and folder not in bundled("cards").values() and recent[:1] != [folder]:
            names = list(map(str, dict.fromkeys([folder, *recent])))[:_MOST_RECENT]
            with suppress(DeckError):  # a read-only home is no reason to stop
                write_files({self._recent_file: json.dumps({"format": _FORMAT, "decks": names}).encode()})

    def copy(self, source: Path, title: str, lang: str | None) -> Path:
        return self._titled(
            new(self._vacant(title), source=None if is_starter(source) else source, lang=lang), title
        )

    def from_files(self, files: Mapping[str, bytes], title: str, options: ImportOptions) -> ImportResult:
        """A list with its pictures, or finished faces alone."""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name, "cards")
            paths = {folder / _bare(each): content for each, content in files.items()}
            lists = [path for path in paths if not is_picture_name(path.name)]
            if len(lists) > 1 or not paths:
                raise ArgumentError("choose one list of cards, with any pictures")
            write_files(paths)
            result = import_cards(lists[0] if lists else folder, self._vacant(title), options)
        self._titled(result.folder, title)
        return result

    def _titled(self, folder: Path, title: str) -> Path:
        def change() -> None:
            file = YamlFile(folder / DECK_FILE)
            file.data = {"format": file.data["format"], "title": None, **file.data}
            file.data["title"] = escape(" ".join(title.split()))
            save_in_deck(folder, file.changes())

        if title.strip():
            change_deck(folder, change)
        self.remember(folder)
        return folder

    def _vacant(self, title: str) -> Path:
        taken = [each.name for each in self.home.iterdir()]
        return self.home / Names([*taken, *bundled("cards"), "output"]).new_file(title.strip() or "my deck")

    def _recent(self) -> list[Path] | None:
        """None for the file of a later cardkit, which is left as it is."""
        try:
            data = json.loads(self._recent_file.read_bytes())
            return [Path(each) for each in data["decks"]] if data["format"] == _FORMAT else None
        except (OSError, ValueError, TypeError, KeyError):
            return []


def _bare(name: str) -> str:
    """A browser may send any name."""
    last = name.replace("\\", "/").rpartition("/")[2]
    return (
        "".join(each if each.isprintable() and each not in '<>:"|?*' else "-" for each in last).lstrip(". ")[
            -120:
        ]
        or "list"
    )
