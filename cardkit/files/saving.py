"""Changes a deck's files without losing what anyone else has written.

A change reads files, works out their new content, and saves it. `change_deck` holds the deck's lock
throughout, so other cardkits wait. A text editor takes no lock, so every file that is read is noted,
and `save_in_deck` replaces none that has changed since. The change is then made again, from the start.
"""

import os
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from cardkit.diagnostics import DeckError
from cardkit.files.locking import folder_lock
from cardkit.files.reading import require_inside
from cardkit.files.snapshots import Snapshot, noting_reads
from cardkit.files.writing import write_files

_Result = TypeVar("_Result")

_MOST_ATTEMPTS = 5

_under_way: ContextVar[Snapshot] = ContextVar("under_way")


def change_deck(folder: Path, change: Callable[[], _Result]) -> _Result:
    """Runs `change`, perhaps several times. One that is part of a larger change shares its lock."""
    if _under_way.get(None) is not None:
        return change()
    with folder_lock(folder):
        attempts = 0
        while True:
            attempts += 1
            with noting_reads() as snapshot:
                token = _under_way.set(snapshot)
                try:
                    return change()
                except DeckError:
                    # Any error may come from a file that an editor had only half saved.
                    if attempts == _MOST_ATTEMPTS or not snapshot.is_outdated():
                        raise
                finally:
                    _under_way.reset(token)


def save_in_deck(folder: Path, contents: Mapping[Path, bytes | Path]) -> None:
    """Only within `change_deck`. A link stays a link: the file that it leads to is the one replaced."""
    for path in contents:
        require_inside(folder, path)
    targets = {_followed(path): content for path, content in contents.items()}
    write_files(targets, _under_way.get())


def _followed(path: Path) -> Path:
    return Path(os.path.realpath(path)) if path.is_symlink() else path
