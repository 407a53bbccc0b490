"""Lets readers see files that are not yet written, so that an edit is checked before it is saved."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import MappingProxyType

_unsaved: ContextVar[Mapping[Path, bytes]] = ContextVar("unsaved", default=MappingProxyType({}))


@contextmanager
def as_if_saved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Makes all that finds or reads files within the block see these contents in place of the disk's."""
    token = _unsaved.set(contents)
    try:
        yield
    finally:
        _unsaved.reset(token)


def unsaved_files() -> Mapping[Path, bytes]:
    """Returns the contents that `as_if_saved` has put in place of the disk's."""
    return _unsaved.get()
