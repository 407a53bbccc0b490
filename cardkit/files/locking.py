"""Makes the writers of one folder take turns, whether they are processes or threads."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardkit.diagnostics import Message, deck_error, whole_file
from cardkit.files import limits
from cardkit.files.writing import write_error


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Waits for the folder's lock, and holds it. The system frees it if the process is killed."""
    from filelock import FileLock, Timeout  # slow to load, and most commands change no deck

    path = _lock_file(folder)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=limits.LOCK_WAIT_SECONDS)
    except Timeout as error:
        message = Message(
            "another cardkit has been changing this for over {seconds} seconds",
            seconds=limits.LOCK_WAIT_SECONDS,
        )
        hint = Message("let it finish, or stop it; then try again")
        raise deck_error("busy", whole_file(folder), message, hint) from error
    except OSError as error:
        raise write_error(path, error) from error
    try:
        yield
    finally:
        lock.release()


def _lock_file(folder: Path) -> Path:
    """The lock lies outside the folder, which may not exist yet, and which people copy and give away."""
    account = ""  # on Windows, each account has its own temporary folder
    if hasattr(os, "getuid"):
        account = str(os.getuid())
    identity = f"{account} {os.path.realpath(folder).casefold()}"
    digest = hashlib.sha256(os.fsencode(identity)).hexdigest()
    return Path(tempfile.gettempdir(), f"cardkit-{digest[:24]}.lock")
