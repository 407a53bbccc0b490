"""Fills a new or empty folder, so that a killed run leaves nothing that passes for a deck or is in the way.

The files are first written to a hidden folder. If the target does not exist, one rename makes it.
If it does, it has to stay, since a terminal or a file window may be open on it. The entries are then
moved in one by one, with the main file last. A list of them is written beforehand, by which the next
run knows the remains of a killed one, and clears them away.
"""

import json
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from cardkit.diagnostics import Message, deck_error, whole_file
from cardkit.files.snapshots import digest_of
from cardkit.files.writing import (
    bytes_of,
    partial_path,
    remove_abandoned_partials,
    remove_entry,
    uninterrupted,
    write_error,
    write_files,
)

_LIST_FILE = ".moving-in.cardkit-partial.json"
_LIST_FORMAT = 1


def is_vacant(folder: Path) -> bool:
    """Returns whether a folder is absent, or holds only hidden files and the remains of a killed run."""
    if not os.path.lexists(folder):
        return True
    if not folder.is_dir():
        return False
    listed = _listed_digests(folder)
    return all(_is_as_listed(entry, folder, listed) for entry in _visible_entries(folder))


def require_vacant(folder: Path) -> None:
    """Raises DeckError if filling the folder could destroy someone's work."""
    if not is_vacant(folder):
        hint = Message("choose a new or empty folder")
        raise deck_error("exists", whole_file(folder), Message("this already exists"), hint)


def was_cut_short(folder: Path) -> bool:
    """Returns whether a run was killed while it was moving files into the folder."""
    return (folder / _LIST_FILE).exists()


def write_folder(target: Path, files: Mapping[Path, bytes | Path], main_file: str) -> None:
    """Fills a vacant folder. `files` are named as seen from it, and `main_file` makes it a deck."""
    target_exists = target.exists()
    partial = partial_path(target)
    if target_exists:
        partial = partial_path(target / "deck")
    try:
        remove_abandoned_partials(partial.parent)
        for relative, content in files.items():
            path = partial / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(bytes_of(content))
        require_vacant(target)
        if target_exists:
            _move_in(partial, target, files, main_file)
        else:
            partial.rename(target)
    except OSError as error:
        raise write_error(target, error) from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _move_in(partial: Path, target: Path, files: Mapping[Path, bytes | Path], main_file: str) -> None:
    entries = sorted(partial.iterdir())
    entries.sort(key=lambda entry: entry.name.lower() == main_file)  # the main file goes last

    digests = {path.as_posix(): digest_of(content) for path, content in files.items()}
    # With the main file listed, a whole deck could be taken for remains.
    digests.pop(entries[-1].name, None)
    file_list = json.dumps({"format": _LIST_FORMAT, "files": digests})

    with uninterrupted():
        for remains in _visible_entries(target):
            remove_entry(remains)
        write_files({target / _LIST_FILE: file_list.encode()})
        for entry in entries:
            if entry.name.startswith("."):
                remove_entry(target / entry.name)  # an earlier deck's schemas
            entry.rename(target / entry.name)
        (target / _LIST_FILE).unlink()


def _visible_entries(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _listed_digests(folder: Path) -> dict[str, str]:
    """Returns the digest of each file that a killed run meant to move in, by its name."""
    try:
        file_list = json.loads((folder / _LIST_FILE).read_bytes())
        if file_list["format"] != _LIST_FORMAT:
            return {}
        return dict(file_list["files"])
    except (OSError, ValueError, TypeError, KeyError):
        return {}


def _is_as_listed(entry: Path, folder: Path, listed: Mapping[str, str]) -> bool:
    """Returns whether a file, or all within a folder, was left by a killed run and is untouched since."""
    if not listed or entry.is_symlink():
        return False
    if entry.is_dir():
        return all(_is_as_listed(inner, folder, listed) for inner in entry.iterdir())
    name = entry.relative_to(folder).as_posix()
    return name in listed and entry.is_file() and digest_of(entry) == listed[name]
