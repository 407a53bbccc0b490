"""Reads text files however they were saved, and never from outside their folder."""

import re
import unicodedata
from pathlib import Path

from cardkit.diagnostics import DeckError, Diagnostics, Place, SourceFile, deck_error, quoted, whole_file
from cardkit.files import limits
from cardkit.files.encodings import SAVE_AGAIN, decode
from cardkit.files.file_types import binary_type
from cardkit.files.finding import entry_named as entry_named
from cardkit.files.finding import find_inside as find_inside
from cardkit.files.finding import optional_file as optional_file
from cardkit.files.finding import require_inside as require_inside
from cardkit.files.snapshots import note_read
from cardkit.files.unsaved import as_if_saved as as_if_saved
from cardkit.files.unsaved import unsaved_files

_DECODED_TWICE = re.compile("Ã[\xa1-\xbf]|Â[¡¿«»º]|â€")


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    content = unsaved_files().get(path)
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


def too_large(path: Path, limit: int) -> DeckError:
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
