"""Writes files so that a failure or a crash leaves the earlier ones whole.

Each file is first written in full to a hidden neighbour, its partial. Only when all partials are on the
disk are they renamed over the files, which the system does in one step for each.
"""

import errno
import os
import shutil
import signal
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardkit.diagnostics import DeckError, Message, deck_error, system_reason, whole_file
from cardkit.files.snapshots import Snapshot, digest_of

_PARTIAL_ENDING = ".cardkit-partial"
_ABANDONED_AFTER_SECONDS = 3600
_TRIES_WHILE_BUSY = 10
_SECONDS_BETWEEN_TRIES = 0.05
_STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def write_files(contents: Mapping[Path, bytes | Path | None], as_read: Snapshot | None = None) -> None:
    """Writes files, and replaces none until all are safely on the disk. A path as content is copied.

    A file whose content is None is deleted, last of all. Given `as_read`, none is replaced or deleted
    unless all are still as they were read.
    """
    written = {path: content for path, content in contents.items() if content is not None}
    deleted = [path for path in contents if path not in written]
    partials = {path: partial_path(path) for path in written}
    try:
        _write_partials(written, partials)
        with uninterrupted():
            if as_read is not None:
                for path in contents:
                    _require_unchanged(path, as_read)
            for path, partial in partials.items():
                with _reporting_failure(path):
                    _replace(path, partial)
                    if as_read is not None:
                        as_read.note_written(path, digest_of(written[path]))
            for path in deleted:
                with _reporting_failure(path):
                    path.unlink(missing_ok=True)
                if as_read is not None:
                    as_read.note_deleted(path)
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()


def _write_partials(contents: Mapping[Path, bytes | Path], partials: Mapping[Path, Path]) -> None:
    prepared_folders: set[Path] = set()
    for path, content in contents.items():
        with _reporting_failure(path):
            if path.parent not in prepared_folders:
                path.parent.mkdir(parents=True, exist_ok=True)
                remove_abandoned_partials(path.parent)
                prepared_folders.add(path.parent)
            if path.exists():
                path.open("r+b").close()  # fails if a viewer holds it, while the others are still untouched
            with partials[path].open("wb") as file:
                file.write(bytes_of(content))
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, partials[path])


def _require_unchanged(path: Path, as_read: Snapshot) -> None:
    with _reporting_failure(path):
        has_changed = as_read.has_changed(path)
    if has_changed:
        message = Message(
            "another program saved this file while cardkit was at work on it, so it was left as it is"
        )
        hint = Message("wait for that to end, and try again")
        raise deck_error("changed-meanwhile", whole_file(path), message, hint)


def _replace(path: Path, partial: Path) -> None:
    """Windows replaces no file that is being read, as virus scanners and the studio do for a moment."""
    for _ in range(_TRIES_WHILE_BUSY - 1):
        try:
            partial.replace(path)
            return
        except PermissionError:
            time.sleep(_SECONDS_BETWEEN_TRIES)
    partial.replace(path)


@contextmanager
def _reporting_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise write_error(path, error) from error


def write_error(path: Path, error: OSError) -> DeckError:
    """Makes the error that tells a user why a file could not be written, and what to do."""
    is_denied = error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY)
    is_about_this_file = str(path) in (str(error.filename), str(error.filename2))
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        reason = Message("the disk is full")
        hint = Message("free some space, or choose a folder on another disk")
    elif is_denied and is_about_this_file:
        reason = Message("it is open in another program, or is read-only")
        hint = Message("close it in your viewer, then try again")
    elif is_denied or error.errno == errno.EROFS:
        reason = Message("the folder is read-only")
        hint = Message("choose a folder that you can write to")
    elif error.errno in (errno.EEXIST, errno.ENOTDIR):
        reason = Message("a file stands where its folder should be")
        hint = Message("choose another folder")
    else:
        reason = system_reason(error)
        hint = Message("choose another name or folder")
    message = Message("it cannot be written: {reason}", reason=reason)
    return deck_error("cannot-write", whole_file(path), message, hint)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C or a polite kill until the block ends, so that related files all change."""
    if threading.current_thread() is not threading.main_thread():  # the only one that may set handlers
        yield
        return

    received: list[int] = []

    def put_off(number: int, _frame: object) -> None:
        received.append(number)

    former_handlers = {}
    try:
        for stop in _STOP_SIGNALS:
            handler = signal.getsignal(stop)
            if handler is not None:  # one that was set outside Python could not be put back
                former_handlers[stop] = handler
                signal.signal(stop, put_off)
        yield
    finally:
        for stop, handler in former_handlers.items():
            signal.signal(stop, handler)
        for number in received:
            signal.raise_signal(number)


def bytes_of(content: bytes | Path) -> bytes:
    """Returns the bytes themselves, or those that a file holds."""
    if isinstance(content, Path):
        return content.read_bytes()
    return content


def partial_path(path: Path) -> Path:
    """Returns a hidden neighbour of `path`, to be renamed to it when complete. Each thread has its own."""
    return path.with_name(f".{path.name}.{threading.get_native_id()}{_PARTIAL_ENDING}")


def remove_abandoned_partials(folder: Path) -> None:
    """Removes what a killed run left. Recent partials stay: they may belong to a run that is still going."""
    for partial in folder.glob(f".*{_PARTIAL_ENDING}"):
        with suppress(OSError):
            age = time.time() - partial.stat().st_mtime
            if age > _ABANDONED_AFTER_SECONDS:
                remove_entry(partial)


def remove_entry(path: Path) -> None:
    """Removes a file, a link, or a folder with all that is in it."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
