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

from cardkit.diagnostics import deck_error, whole_file
from cardkit.files.snapshots import digest_of
from cardkit.files.writing import partial_path, sweep, uninterrupted, write_error, write_files

_LIST_FILE = ".moving-in.cardkit-partial.json"
_FORMAT = 1


def is_vacant(folder: Path) -> bool:
    """Whether it is absent, or holds only hidden files and the untouched remains of a killed run."""
    if not os.path.lexists(folder):
        return True
    if not folder.is_dir():
        return False
    listed = _listed_digests(folder)
    return all(_is_as_listed(entry, folder, listed) for entry in _visible_entries(folder))


def require_vacant(folder: Path) -> None:
    if not is_vacant(folder):
        raise deck_error("exists", whole_file(folder), "this already exists", "choose a new or empty folder")


def was_cut_short(folder: Path) -> bool:
    return (folder / _LIST_FILE).exists()


def write_folder(target: Path, files: Mapping[Path, bytes | Path], main_file: str) -> None:
    """`files` are named as seen from the folder. `main_file` is the one that makes it a deck."""
    is_there = target.exists()
    partial = partial_path(target / "deck" if is_there else target)
    try:
        sweep(partial.parent)
        for relative, content in files.items():
            (partial / relative).parent.mkdir(parents=True, exist_ok=True)
            (partial / relative).write_bytes(content.read_bytes() if isinstance(content, Path) else content)
        require_vacant(target)
        if is_there:
            _move_in(partial, target, files, main_file)
        else:
            partial.rename(target)
    except OSError as error:
        raise write_error(target, error) from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _move_in(partial: Path, target: Path, files: Mapping[Path, bytes | Path], main_file: str) -> None:
    digests = {path.as_posix(): digest_of(content) for path, content in files.items()}
    entries = sorted(partial.iterdir())
    entries.sort(key=lambda entry: entry.name.lower() == main_file)
    # With the main file listed, a whole deck could be taken for remains.
    digests.pop(entries[-1].name, None)
    with uninterrupted():
        for remains in _visible_entries(target):
            _remove(remains)
        write_files({target / _LIST_FILE: json.dumps({"format": _FORMAT, "files": digests}).encode()})
        for entry in entries:
            if entry.name.startswith("."):
                _remove(target / entry.name)  # an earlier deck's schemas
            entry.rename(target / entry.name)
        (target / _LIST_FILE).unlink()


def _visible_entries(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _listed_digests(folder: Path) -> dict[str, str]:
    try:
        stored = json.loads((folder / _LIST_FILE).read_bytes())
        return dict(stored["files"]) if stored["format"] == _FORMAT else {}
    except (OSError, ValueError, TypeError, KeyError):
        return {}


def _is_as_listed(entry: Path, folder: Path, listed: Mapping[str, str]) -> bool:
    if not listed or entry.is_symlink():
        return False
    if entry.is_dir():
        return all(_is_as_listed(inner, folder, listed) for inner in entry.iterdir())
    name = entry.relative_to(folder).as_posix()
    return name in listed and entry.is_file() and digest_of(entry) == listed[name]


def _remove(entry: Path) -> None:
    if entry.is_dir() and not entry.is_symlink():
        shutil.rmtree(entry)
    else:
        entry.unlink(missing_ok=True)
