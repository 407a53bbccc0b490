"""Reads a deck's script for the page, and saves what is typed there, even if it does not compile."""

from pathlib import Path

from cardkit.deck.folder import SCRIPT_FILE
from cardkit.diagnostics import Diagnostics
from cardkit.files import limits
from cardkit.files.finding import optional_file
from cardkit.files.letters import without_control_characters
from cardkit.files.reading import as_text, read_bytes, tidied, too_large
from cardkit.files.saving import save_in_deck
from cardkit.studio.services.errors import ConflictError


def script_path(folder: Path) -> Path:
    """Returns where a deck's script is, or would be."""
    return optional_file(folder, SCRIPT_FILE) or folder / SCRIPT_FILE


def script_text(folder: Path) -> str | None:
    """Returns a deck's script, or None if it has no such file. Raises DeckError if that cannot be read."""
    path = optional_file(folder, SCRIPT_FILE)
    if path is None:
        return None
    return as_text(read_bytes(path, limits.SCRIPT_BYTES), path, Diagnostics()).text


def save_script(folder: Path, old: str | None, new: str) -> None:
    """Replaces a script, from within `change_deck`."""
    save_in_deck(folder, script_changes(folder, old, new))


def script_changes(folder: Path, old: str | None, new: str) -> dict[Path, bytes]:
    """Returns a script's file, in UTF-8 and with the line ends that it had, or nothing if it is unchanged.

    Raises ConflictError unless `old` is the present script, or None where there is none.
    """
    # No request carries control characters, so a script that has some is known without them.
    present = without_control_characters(script_text(folder))
    text = tidied(new)
    if present == text:
        return {}
    if present != old:
        raise ConflictError
    path = script_path(folder)
    if present is not None and b"\r\n" in read_bytes(path):
        text = text.replace("\n", "\r\n")
    content = text.encode()
    if len(content) > limits.SCRIPT_BYTES:
        raise too_large(path, limits.SCRIPT_BYTES)
    return {path: content}
