"""Finds the pictures that a sheet names, and gives each a place in the deck's folder."""

import os
import unicodedata
from functools import cached_property
from itertools import count, islice
from pathlib import Path, PurePosixPath

from cardkit.deck.folder import ART_FOLDER, PICTURE_ENDINGS, is_picture_name
from cardkit.diagnostics import DeckError, whole_file
from cardkit.files.naming import Names, slug
from cardkit.files.reading import find_inside, require_inside
from cardkit.files.snapshots import digest_of, read_digest

_HASH_DIGITS = 16
_MOST_FOLDERS = 300  # a sheet may lie in a home folder


class Artwork:
    """It looks only inside `folders` and the deck: a stranger's sheet must not bring in other files."""

    def __init__(self, folders: list[Path], deck: Path) -> None:
        self.folders = folders
        self.deck = deck
        self.copies: dict[str, Path | bytes] = {}  # to be made, by their names in the deck
        self._placed: dict[Path | bytes, tuple[str, str]] = {}
        self._taken: set[str] = set()

    def place(self, cell: str, copied: dict[str, str]) -> str | None:
        """The picture's name in the deck. `copied` has a hash of each that this sheet brought in before."""
        file = self.find(cell)
        if file is None:
            return None
        if file.is_relative_to(self.deck):
            return file.relative_to(self.deck).as_posix()
        return self.take(file, file.stem, file.suffix.lower(), copied)

    def take(self, picture: Path | bytes, words: str, ending: str, copied: dict[str, str]) -> str:
        """Plans a copy of the picture in the deck, named after the words, and returns its name there."""
        if picture not in self._placed:
            stem = Names().new_file(slug(words) or "picture")
            self._placed[picture] = self._copy(picture, stem, ending, copied)
        name, copied[name] = self._placed[picture]
        return name

    def find(self, cell: str) -> Path | None:
        for folder in (*self.folders, self.deck):
            for ending in ("",) if is_picture_name(cell) else PICTURE_ENDINGS:
                try:
                    return find_inside(folder, cell + ending, whole_file(folder))
                except (DeckError, OSError, ValueError):
                    continue
        # A path on the designer's own machine, or a bare name, is matched by its end.
        parts = [_folded(part) for part in PurePosixPath(cell.replace("\\", "/")).parts]
        files = self._by_name.get(parts[-1], []) if parts else []
        for depth in range(2, len(parts) + 1):
            if len(files) > 1:
                files = [file for file in files if _folded(file.parts[-depth:][0]) == parts[-depth]]
        if len(files) > 1:
            files = [file for file in files if not file.is_relative_to(self.deck)]
        return files[0] if files and len({_hash(file) for file in files}) == 1 else None

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, dict[Path, None]] = {}
        for root in (*self.folders, self.deck):
            for folder, inner, names in islice(os.walk(root), _MOST_FOLDERS):
                is_deep = len(Path(folder).relative_to(root).parts) >= 3
                inner[:] = sorted(
                    name for name in inner if not is_deep and name[0] != "." and name != "output"
                )
                for file in (Path(folder, name) for name in names if is_picture_name(name)):
                    if not file.is_file() or file.is_symlink():
                        continue
                    found.setdefault(_folded(file.name), {})[file] = None
                    if file.suffix.lower() in PICTURE_ENDINGS:  # a bare name means one that can be printed
                        found.setdefault(_folded(file.stem), {})[file] = None
        return {name: list(files) for name, files in found.items()}

    def _copy(self, picture: Path | bytes, stem: str, ending: str, copied: dict[str, str]) -> tuple[str, str]:
        """It takes the place only of its own earlier copy, and only if nobody has retouched that."""
        digest = _hash(picture)
        names = (f"{ART_FOLDER}/{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
        for name in (name for name in names if name not in self._taken):
            there = self._hash_in_deck(name)
            if there in (None, digest, copied.get(name)) or digest == copied.get(name):
                break
        self._taken.add(name)
        if there is None or (there != digest and there == copied.get(name)):
            self.copies[name] = picture
        return name, digest

    def _hash_in_deck(self, name: str) -> str | None:
        path = self.deck / name
        require_inside(self.deck, path)
        if not path.is_file():
            return None
        return read_digest(path)[:_HASH_DIGITS]


def _hash(picture: Path | bytes) -> str:
    return digest_of(picture)[:_HASH_DIGITS]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
