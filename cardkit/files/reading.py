"""Reads text files however they were saved, and never from outside their folder."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path, PurePosixPath, PureWindowsPath

from cardkit.diagnostics import Diagnostics, Place, SourceFile, deck_error, quoted, suggest, whole_file
from cardkit.files import limits
from cardkit.files.encodings import SAVE_AGAIN, decode
from cardkit.files.file_types import binary_type
from cardkit.files.naming import as_words
from cardkit.files.snapshots import note_read

_DECODED_TWICE = re.compile("Ã[\xa1-\xbf]|Â[¡¿«»º]|â€")

_unsaved: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved", default=None)


@contextmanager
def as_if_saved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Readers see these in place of the files, so that an edit is checked before it is written."""
    token = _unsaved.set(contents)
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    content = (_unsaved.get() or {}).get(path)
    try:
        if content is None:
            with path.open("rb") as file:
                content = file.read(limit + 1)
            if len(content) <= limit and path.is_file():
                note_read(path, content)
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        hint = "check its name, and that you are allowed to open it"
        raise deck_error("unreadable", whole_file(path), message, hint) from error
    if len(content) > limit:
        raise too_large(path, limit)
    return content


def too_large(path: Path, limit: int) -> Exception:
    message = f"the file is larger than the limit of {limit // 1_000_000} MB"
    return deck_error("limit", Place(SourceFile(path), 1), message, "split it into smaller decks")


def read_text(path: Path, diagnostics: Diagnostics) -> SourceFile:
    return as_text(read_bytes(path), path, diagnostics)


def as_text(content: bytes, path: Path, diagnostics: Diagnostics, encoding: str | None = None) -> SourceFile:
    """With plain line ends and composed accents."""
    if found := binary_type(content):
        raise deck_error(
            "encoding", Place(SourceFile(path), 1), f"this is {found}, not plain text", SAVE_AGAIN
        )
    source = SourceFile(path, tidied(decode(content, path, diagnostics, encoding).text))
    if garbled := _DECODED_TWICE.search(source.text):
        message = f"{quoted(garbled[0])} looks like an accent that an editor garbled"
        hint = "type the letter again, or reopen the original file as UTF-8"
        diagnostics.warn("encoding", place_at(source, garbled.start()), message, hint)
    return source


def tidied(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub("\r+\n|\r", "\n", text.lstrip("\ufeff").removesuffix("\x1a")))


def place_at(source: SourceFile, index: int) -> Place:
    return Place(source, source.text.count("\n", 0, index) + 1, index - source.text.rfind("\n", 0, index))


def find_inside(folder: Path, name: str, place: Place) -> Path:
    """The file that `name` means, which must lie in `folder` after following links.

    Either slash, letter case and the form of accents are forgiven, so that a deck
    made on one system opens on every other.
    """
    relative = PurePosixPath(name.replace("\\", "/"))
    if relative.is_absolute() or PureWindowsPath(name).drive or ".." in relative.parts:
        raise _outside(name, place)
    path = folder
    for part in relative.parts:
        found = entry_named(path, part)
        if found is None:
            hint = suggest(
                part, _entries(path), otherwise=f"put the file in {path.name}, or correct the name"
            )
            for inner in _entries(path):
                if not (path / inner).is_symlink() and entry_named(path / inner, part):
                    hint = f"did you mean {quoted((path / inner / part).relative_to(folder).as_posix())}?"
            raise deck_error("missing-file", place, f"there is no file {quoted(name)}", hint)
        path = found
        if not _is_inside(folder, path):
            raise _outside(name, place)
    if not path.is_file() and path not in (_unsaved.get() or {}):
        raise deck_error(
            "missing-file", place, f"{quoted(name)} is not a file", "name a file, such as art/cat.jpg"
        )
    return path


def require_inside(
    folder: Path, path: Path, hint: str = "put a copy of what it leads to in its place"
) -> None:
    """Refuses a path that a link leads out of the deck's folder, and names the link."""
    if not _is_inside(folder, path):
        link = next(each for each in (path, *path.parents) if _is_inside(folder, each.parent))
        message = "this is a link that leads outside the deck's folder"
        raise deck_error("outside-deck", whole_file(link), message, hint)


def _is_inside(folder: Path, path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def optional_file(folder: Path, name: str, deck: Path | None = None) -> Path | None:
    """A file with a fixed name, such as box.yaml, if the folder has it. `deck` is for an inner folder."""
    if entry_named(folder, name):
        deck = deck or folder
        return find_inside(deck, (folder / name).relative_to(deck).as_posix(), whole_file(folder / name))
    # Editors add .txt unasked. Passing over such a file would silently drop it.
    for mistake in (f"{name}.txt", name.replace(".yaml", ".yml")):
        if path := entry_named(folder, mistake):
            raise deck_error(
                "file-name", whole_file(path), "this file has the wrong ending", f"rename it {name}"
            )
    return None


def entry_named(folder: Path, name: str) -> Path | None:
    if os.path.lexists(folder / name) or _is_unsaved(folder / name):
        return folder / name
    matches = [entry for entry in _entries(folder) if _folded(entry) == _folded(name)]
    return folder / matches[0] if len(matches) == 1 else None


def _is_unsaved(path: Path) -> bool:
    return any(each.is_relative_to(path) for each in _unsaved.get() or ())


def _entries(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", as_words(name)).casefold()


def _outside(name: str, place: Place) -> Exception:
    hint = "copy the file into the deck's folder, and name it from there, such as art/cat.jpg"
    return deck_error("outside-deck", place, f"{quoted(name)} lies outside the deck's folder", hint)
