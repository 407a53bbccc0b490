"""Remembers what files held when they were read, to tell later whether someone has saved them since."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_ABSENT = ""  # in place of the digest of a file that does not exist


class Snapshot:
    """The digests of files as they were read. A file that was not read is taken not to have existed."""

    def __init__(self) -> None:
        self._digests: dict[str, str] = {}  # by the path with its links followed

    def note_read(self, path: Path, digest: str) -> None:
        """Notes what a file held. Only the first reading counts, since all later work may rest on it."""
        self._digests.setdefault(os.path.realpath(path), digest)

    def note_written(self, path: Path, digest: str) -> None:
        """Notes what cardkit itself has put in a file, which is then no change by someone else."""
        self._digests[os.path.realpath(path)] = digest

    def note_deleted(self, path: Path) -> None:
        """Notes that cardkit itself has deleted a file."""
        self.note_written(path, _ABSENT)

    def has_changed(self, path: Path) -> bool:
        """Returns whether a file now differs from what was noted."""
        noted = self._digests.setdefault(os.path.realpath(path), _ABSENT)
        return _digest_now(path) != noted

    def is_outdated(self) -> bool:
        """Returns whether any of the noted files has changed."""
        return any(_digest_now(Path(name)) != digest for name, digest in self._digests.items())


_current_snapshot: ContextVar[Snapshot | None] = ContextVar("current_snapshot", default=None)


@contextmanager
def noting_reads() -> Iterator[Snapshot]:
    """Starts a snapshot of every file that is read within the block."""
    snapshot = Snapshot()
    token = _current_snapshot.set(snapshot)
    try:
        yield snapshot
    finally:
        _current_snapshot.reset(token)


def note_read(path: Path, content: bytes) -> None:
    """Adds a file to the snapshot of `noting_reads`, if one is being taken."""
    snapshot = _current_snapshot.get()
    if snapshot is not None:
        snapshot.note_read(path, digest_of(content))


def read_digest(path: Path) -> str:
    """Returns a file's digest, which counts as reading the file."""
    digest = digest_of(path)
    snapshot = _current_snapshot.get()
    if snapshot is not None:
        snapshot.note_read(path, digest)
    return digest


def digest_of(content: bytes | Path) -> str:
    """Returns the SHA-256 of some bytes, or of what a file holds, in hexadecimal."""
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest_now(path: Path) -> str:
    if path.is_file():
        return digest_of(path)
    return _ABSENT
