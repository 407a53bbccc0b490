"""Finds the files that a deck names, and never one outside its folder.

Either slash, letter case and the form of accents are forgiven, so that a deck made on one system opens
on every other.
"""

import os
from pathlib import Path, PurePosixPath, PureWindowsPath

from cardkit.diagnostics import DeckError, Message, Place, deck_error, quoted, suggest, whole_file
from cardkit.files.naming import folded_file_name
from cardkit.files.unsaved import unsaved_files

_REPLACE_THE_LINK = Message("put a copy of what it leads to in its place")


def find_inside(folder: Path, name: str, place: Place) -> Path:
    """Returns the file that `name` means, which must lie in `folder` after following links.

    If there is none, it raises DeckError about `place`, which is where the name was typed.
    """
    relative = PurePosixPath(name.replace("\\", "/"))
    if relative.is_absolute() or PureWindowsPath(name).drive or ".." in relative.parts:
        raise _outside_deck(name, place)
    path = folder
    for part in relative.parts:
        entry = entry_named(path, part)
        if entry is None:
            message = Message("there is no file {name}", name=quoted(name))
            raise deck_error("missing-file", place, message, _missing_file_hint(folder, path, part))
        if not _is_inside(folder, entry):
            raise _outside_deck(name, place)
        path = entry
    if not path.is_file() and path not in unsaved_files():
        message = Message("{name} is not a file", name=quoted(name))
        raise deck_error("missing-file", place, message, Message("name a file, such as art/cat.jpg"))
    return path


def optional_file(folder: Path, name: str, deck: Path | None = None) -> Path | None:
    """Returns a file with a fixed name, such as box.yaml, if the folder has it.

    `deck` is the deck's folder, where `folder` is one inside it.
    """
    if deck is None:
        deck = folder
    if entry_named(folder, name):
        path = folder / name
        return find_inside(deck, path.relative_to(deck).as_posix(), whole_file(path))
    # Editors add .txt unasked. Passing over such a file would silently drop it.
    for mistaken_name in (f"{name}.txt", name.replace(".yaml", ".yml")):
        misnamed = entry_named(folder, mistaken_name)
        if misnamed:
            message = Message("this file has the wrong ending")
            hint = Message("rename it {name}", name=name)
            raise deck_error("file-name", whole_file(misnamed), message, hint)
    return None


def entry_named(folder: Path, name: str) -> Path | None:
    """Returns the file or folder of this name, or else the only one whose name differs in case or form."""
    exact = folder / name
    if os.path.lexists(exact) or _will_exist(exact):
        return exact
    wanted = folded_file_name(name)
    alike = [entry for entry in _entry_names(folder) if folded_file_name(entry) == wanted]
    if len(alike) == 1:
        return folder / alike[0]
    return None


def require_inside(folder: Path, path: Path, hint: Message = _REPLACE_THE_LINK) -> None:
    """Raises DeckError if a link leads a path out of the deck's folder, and names the link."""
    if _is_inside(folder, path):
        return
    link = next(step for step in (path, *path.parents) if _is_inside(folder, step.parent))
    message = Message("this is a link that leads outside the deck's folder")
    raise deck_error("outside-deck", whole_file(link), message, hint)


def _is_inside(folder: Path, path: Path) -> bool:
    # Unlike Path.resolve, realpath never raises for links that go round in a circle.
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _will_exist(path: Path) -> bool:
    """Returns whether a path is a file that is about to be saved, or a folder of one."""
    return any(unsaved.is_relative_to(path) for unsaved in unsaved_files())


def _entry_names(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return []


def _missing_file_hint(deck: Path, folder: Path, name: str) -> Message:
    """Suggests the same name one folder further in, or else a similar name in this folder."""
    entries = _entry_names(folder)
    for entry in reversed(entries):
        inner_folder = folder / entry
        if not inner_folder.is_symlink() and entry_named(inner_folder, name):
            meant = (inner_folder / name).relative_to(deck).as_posix()
            return Message("did you mean {name}?", name=quoted(meant))
    otherwise = Message("put the file in {folder}, or correct the name", folder=folder.name)
    return suggest(name, entries, otherwise)


def _outside_deck(name: str, place: Place) -> DeckError:
    message = Message("{name} lies outside the deck's folder", name=quoted(name))
    hint = Message("copy the file into the deck's folder, and name it from there, such as art/cat.jpg")
    return deck_error("outside-deck", place, message, hint)
