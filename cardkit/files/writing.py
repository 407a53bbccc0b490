"""Writes files so that a failure or a crash leaves the earlier ones whole."""

import errno
import os
import shutil
import signal
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardkit.diagnostics import DeckError, deck_error, whole_file
from cardkit.files.snapshots import Snapshot, digest_of

_PARTIAL = ".cardkit-partial"
_ABANDONED_SECONDS = 3600
_BUSY_TRIES, _BUSY_SECONDS = 10, 0.05
_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def write_files(contents: Mapping[Path, bytes | Path], as_read: Snapshot | None = None) -> None:
    """Replaces no file until all are safely on the disk. A path stands for what that file holds.

    Given `as_read`, it replaces none unless all are still as they were read.
    """
    partials = {path: partial_path(path) for path in contents}
    path, folders = Path(), set[Path]()
    try:
        for path, content in contents.items():
            if path.parent not in folders:
                folders.add(path.parent)
                path.parent.mkdir(parents=True, exist_ok=True)
                sweep(path.parent)
            if path.exists():
                path.open("r+b").close()  # fails if a viewer holds it, while the others are still untouched
            with partials[path].open("wb") as file:
                file.write(content.read_bytes() if isinstance(content, Path) else content)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(path, partials[path])
        with uninterrupted():
            if as_read:
                for path in contents:
                    _require_unchanged(path, as_read)
            for path, partial in partials.items():
                _replace(path, partial)
                if as_read:
                    as_read.note_written(path, digest_of(contents[path]))
    except OSError as error:
        raise write_error(path, error) from error
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()


def _require_unchanged(path: Path, as_read: Snapshot) -> None:
    if as_read.has_changed(path):
        message = "another program saved this file while cardkit was at work on it, so it was left as it is"
        raise deck_error(
            "changed-meanwhile", whole_file(path), message, "wait for that to end, and try again"
        )


def _replace(path: Path, partial: Path) -> None:
    """Windows replaces no file that is being read, as virus scanners and the studio do for a moment."""
    for _ in range(_BUSY_TRIES - 1):
        try:
            partial.replace(path)
            return
        except PermissionError:
            time.sleep(_BUSY_SECONDS)
    partial.replace(path)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C or a polite kill takes effect afterwards, so that files which belong together all change."""
    if threading.current_thread() is not threading.main_thread():  # the only one that may set handlers
        yield
        return
    held: list[int] = []
    handlers = {stop: handler for stop in _STOPS if (handler := signal.getsignal(stop)) is not None}
    try:
        for stop in handlers:
            signal.signal(stop, lambda number, _: held.append(number))
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in held:
            signal.raise_signal(number)


def partial_path(path: Path) -> Path:
    """A hidden neighbour of `path`, to be renamed to it when complete. Each thread has its own."""
    return path.with_name(f".{path.name}.{threading.get_native_id()}{_PARTIAL}")


def write_error(path: Path, error: OSError) -> DeckError:
    locked = error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause, hint = "the disk is full", "free some space, or choose a folder on another disk"
    elif locked and error.filename and str(path) in (str(error.filename), str(error.filename2)):
        cause = "it is open in another program, or is read-only"
        hint = "close it in your viewer, then try again"
    elif locked or error.errno == errno.EROFS:
        cause, hint = "the folder is read-only", "choose a folder that you can write to"
    elif error.errno in (errno.EEXIST, errno.ENOTDIR):
        cause, hint = "a file stands where its folder should be", "choose another folder"
    else:
        cause, hint = str(error.strerror).lower(), "choose another name or folder"
    return deck_error("cannot-write", whole_file(path), f"it cannot be written: {cause}", hint)


def sweep(folder: Path) -> None:
    """Removes what a killed run left. Recent files may belong to a run that is still going."""
    for partial in folder.glob(f".*{_PARTIAL}"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime <= _ABANDONED_SECONDS:
                continue
            if partial.is_dir() and not partial.is_symlink():
                shutil.rmtree(partial)
            else:
                partial.unlink()
