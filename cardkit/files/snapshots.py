"""Remembers what files held when they were read, to tell later whether someone has saved them since."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_ABSENT = ""


class Snapshot:
    """A file that it has no note of is taken not to have existed."""

    def __init__(self) -> None:
        self._digests: dict[str, str] = {}  # by the path with its links followed

    def note_read(self, path: Path, digest: str) -> None:
        """The first reading counts, since all later work may rest on it."""
        self._digests.setdefault(os.path.realpath(path), digest)

    def note_written(self, path: Path, digest: str) -> None:
        self._digests[os.path.realpath(path)] = digest

    def has_changed(self, path: Path) -> bool:
        self.note_read(path, _ABSENT)
        return _digest_now(path) != self._digests[os.path.realpath(path)]

    def is_outdated(self) -> bool:
        return any(_digest_now(Path(name)) != digest for name, digest in self._digests.items())


_noting: ContextVar[Snapshot] = ContextVar("noting")


@contextmanager
def noting_reads() -> Iterator[Snapshot]:
    """Gives a snapshot of every file that is read within it."""
    snapshot = Snapshot()
    token = _noting.set(snapshot)
    try:
        yield snapshot
    finally:
        _noting.reset(token)


def note_read(path: Path, content: bytes) -> None:
    if snapshot := _noting.get(None):
        snapshot.note_read(path, digest_of(content))


def read_digest(path: Path) -> str:
    """Gives the file's digest, which counts as reading the file."""
    digest = digest_of(path)
    if snapshot := _noting.get(None):
        snapshot.note_read(path, digest)
    return digest


def digest_of(content: bytes | Path) -> str:
    """A path stands for what that file holds."""
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest_now(path: Path) -> str:
    return digest_of(path) if path.is_file() else _ABSENT
