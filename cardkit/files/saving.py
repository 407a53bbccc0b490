"""Changes a deck's files without losing what anyone else has written.

A change reads files, works out their new content, and saves it. `change_deck` holds the deck's lock
throughout, so other cardkits wait. A text editor takes no lock, so every file that is read is noted,
and `save_in_deck` replaces none that has changed since. The change is then made again, from the start.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from cardkit.diagnostics import DeckError
from cardkit.files import limits
from cardkit.files.finding import require_inside
from cardkit.files.locking import folder_lock
from cardkit.files.reading import read_bytes
from cardkit.files.snapshots import Snapshot, noting_reads
from cardkit.files.writing import bytes_of, write_files

_Result = TypeVar("_Result")

_MOST_ATTEMPTS = 5


@dataclass(frozen=True)
class SavedFile:
    """What a file held before a change and after it. None stands for a file that does not exist."""

    before: bytes | None
    after: bytes | None


_read_by_change: ContextVar[Snapshot] = ContextVar("read_by_change")  # set while a change is under way
_saved_files: ContextVar[dict[Path, SavedFile]] = ContextVar("saved_files")  # set within `noting_saves`


def change_deck(folder: Path, change: Callable[[], _Result]) -> _Result:
    """Runs `change`, perhaps several times. One that is part of a larger change shares its lock."""
    if _read_by_change.get(None) is not None:
        return change()
    with folder_lock(folder):
        for _ in range(_MOST_ATTEMPTS - 1):
            with _attempt() as snapshot:
                try:
                    return change()
                except DeckError:
                    # Any error may come from a file that an editor had only half saved.
                    if not snapshot.is_outdated():
                        raise
        with _attempt():
            return change()


def save_in_deck(folder: Path, contents: Mapping[Path, bytes | Path | None]) -> None:
    """Writes files of the deck, from within `change_deck`. One whose content is None is deleted.

    A link stays a link: the file that it leads to is the one replaced.
    """
    targets: dict[Path, bytes | Path | None] = {}
    for path, content in contents.items():
        require_inside(folder, path)
        if content is None:
            targets[path] = None
        else:
            targets[_link_followed(path)] = content
    saved_files = _saved_files.get(None)
    if saved_files is None:
        write_files(targets, _read_by_change.get())
        return
    before = {path: _content_on_disk(path) for path in contents}
    write_files(targets, _read_by_change.get())
    for path, content in contents.items():
        if path in saved_files:
            before[path] = saved_files[path].before
        saved_files[path] = SavedFile(before[path], None if content is None else bytes_of(content))


@contextmanager
def noting_saves() -> Iterator[Mapping[Path, SavedFile]]:
    """Lists the files that `save_in_deck` writes or deletes within the block, so that it can be undone."""
    saved_files = _saved_files.get({})  # a block within another shares its list
    token = _saved_files.set(saved_files)
    try:
        yield saved_files
    finally:
        _saved_files.reset(token)


def _content_on_disk(path: Path) -> bytes | None:
    """Reading here must not count as the change's own reading, which is what allows it to replace a file."""
    if not path.is_file():
        return None
    with noting_reads():
        return read_bytes(path, limits.UPLOAD_BYTES)


@contextmanager
def _attempt() -> Iterator[Snapshot]:
    """Notes the files that one attempt at a change reads, for `save_in_deck` to check."""
    with noting_reads() as snapshot:
        token = _read_by_change.set(snapshot)
        try:
            yield snapshot
        finally:
            _read_by_change.reset(token)


def _link_followed(path: Path) -> Path:
    if path.is_symlink():
        return Path(os.path.realpath(path))
    return path
