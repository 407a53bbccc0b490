"""Keeps the files that were chosen for an import, until it is made or given up."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardkit.deck.folder import is_picture_name
from cardkit.diagnostics import ArgumentError, Message
from cardkit.files import limits
from cardkit.files.naming import folded_file_name, system_file_name
from cardkit.files.writing import write_files

_FORBIDDEN_IN_NAMES = '<>:"|?*'  # by Windows
_LONGEST_FILE_NAME = 120


class UploadedFiles:
    """One list of cards with any pictures, or pictures alone, which are then finished faces."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def paths(self) -> list[Path]:
        """Returns all the files, without any that is still being written."""
        return sorted(path for path in self.folder.glob("*") if not path.name.startswith("."))

    def pictures(self) -> list[Path]:
        """Returns the files that are pictures."""
        return [path for path in self.paths() if is_picture_name(path.name)]

    def card_list(self) -> Path | None:
        """Returns the list of cards, if there is one."""
        return next((path for path in self.paths() if not is_picture_name(path.name)), None)

    def source(self) -> Path:
        """Returns what is to be imported: the list, or else the folder of faces."""
        return self.card_list() or self.folder

    def add(self, files: Mapping[str, bytes]) -> None:
        """Adds files, by their names. A list takes the place of the one before, and pictures add up."""
        contents = {self.folder / _safe_file_name(name): content for name, content in files.items()}
        lists = [path for path in contents if not is_picture_name(path.name)]
        if len(lists) > 1 or not contents:
            raise ArgumentError(Message("choose one list of cards, with any pictures"))

        new_names = {folded_file_name(path.name) for path in contents}
        replaced = [path for path in self.pictures() if folded_file_name(path.name) in new_names]
        if lists and (old_list := self.card_list()):
            replaced.append(old_list)
        kept_bytes = sum(path.stat().st_size for path in self.paths() if path not in replaced)
        if kept_bytes + sum(map(len, contents.values())) > limits.IMPORT_BYTES:
            megabytes = limits.IMPORT_BYTES // 1_000_000
            raise ArgumentError(
                Message("the files of one import may take up {megabytes} MB", megabytes=megabytes)
            )
        for path in replaced:
            path.unlink()
        write_files(contents)


def _safe_file_name(name: str) -> str:
    """A browser may send any name, even one with folders in it."""
    letters = []
    for letter in re.split(r"[\\/]", name)[-1]:
        if letter.isprintable() and letter not in _FORBIDDEN_IN_NAMES:
            letters.append(letter)
        else:
            letters.append("-")
    safe_name = "".join(letters)[-_LONGEST_FILE_NAME:].strip(". ")
    if not safe_name:
        return "list"
    return system_file_name(safe_name)
