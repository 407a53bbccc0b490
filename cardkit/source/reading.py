"""Reads text files however they were saved, and never from outside their folder."""

import codecs
import os
import re
import unicodedata
from pathlib import Path, PurePosixPath, PureWindowsPath

from cardkit.source import limits
from cardkit.source.diagnostics import Place, Problems, Source, quoted, refusal, suggest, whole_file

_SAVE_AGAIN = "save the file again as plain text, with the encoding UTF-8"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "an Excel, Word or OpenDocument file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"{\\rtf": "a rich text (RTF) file",
    b"%PDF": "a PDF",
}
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x82][\x80-\xbf]")
_DECODED_TWICE = re.compile("Ã[\xa1-\xbf]|Â[¡¿«»º]|â€")


def read_text(path: Path, problems: Problems) -> Source:
    """The file's text, with plain line ends and composed accents."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        hint = "check its name, and that you are allowed to open it"
        raise refusal("unreadable", whole_file(path), message, hint) from error
    if len(content) > limits.FILE_BYTES:
        message = f"the file is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB"
        raise refusal("limit", Place(Source(path), 1), message, "split it into smaller decks")
    for start, what in _OTHER_FORMATS.items():
        if content.startswith(start):
            hint = "save it as CSV" if path.suffix.lower() in (".xlsx", ".xls", ".ods") else _SAVE_AGAIN
            raise refusal("encoding", Place(Source(path), 1), f"this is {what}, not plain text", hint)

    text = _decode(content, path, problems).lstrip("\ufeff").removesuffix("\x1a")
    source = Source(path, unicodedata.normalize("NFC", re.sub("\r+\n|\r", "\n", text)))
    if garbled := _DECODED_TWICE.search(source.text):
        message = f"{quoted(garbled[0])} looks like an accent that an editor garbled"
        hint = "type the letter again, or reopen the original file as UTF-8"
        problems.warn("encoding", place_at(source, garbled.start()), message, hint)
    return source


def place_at(source: Source, index: int) -> Place:
    return Place(source, source.text.count("\n", 0, index) + 1, index - source.text.rfind("\n", 0, index))


def _decode(content: bytes, path: Path, problems: Problems) -> str:
    declared = _declared_encoding(content)
    try:
        return content.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(Source(path), content.count(b"\n", 0, error.start) + 1)
    if declared or _UTF8_LETTER.search(content):
        raise refusal("encoding", place, "the file mixes two encodings, or is damaged here", _SAVE_AGAIN)
    try:
        text = content.decode("cp1252")
    except UnicodeDecodeError as error:
        raise refusal("encoding", place, "the file's encoding is not known", _SAVE_AGAIN) from error
    message = "the file is not UTF-8, so it was read as Western European (cp1252)"
    problems.warn("encoding", place, message, f"if accents print wrongly, {_SAVE_AGAIN}")
    return text


def _declared_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if b"\0" in content[:2]:  # UTF-16 with no mark, starting on a Latin letter
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return None


def find_inside(folder: Path, name: str, place: Place) -> Path:
    """The file that `name` means, which must lie in `folder` after following links.

    Either slash, letter case and the form of accents are forgiven, so that a deck
    made on one system opens on every other.
    """
    relative = PurePosixPath(name.replace("\\", "/"))
    if relative.is_absolute() or PureWindowsPath(name).drive or ".." in relative.parts:
        raise _outside(name, place)
    path = folder
    for part in relative.parts:
        found = entry_named(path, part)
        if found is None:
            hint = suggest(
                part, _entries(path), otherwise=f"put the file in {path.name}, or correct the name"
            )
            for inner in _entries(path):
                if not (path / inner).is_symlink() and entry_named(path / inner, part):
                    hint = f"did you mean {quoted((path / inner / part).relative_to(folder).as_posix())}?"
            raise refusal("missing-file", place, f"there is no file {quoted(name)}", hint)
        path = found
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise _outside(name, place)
    if not path.is_file():
        raise refusal(
            "missing-file", place, f"{quoted(name)} is not a file", "name a file, such as art/cat.jpg"
        )
    return path


def optional_file(folder: Path, name: str) -> Path | None:
    """A file with a fixed name, such as box.yaml, if the folder has it."""
    if entry_named(folder, name):
        return find_inside(folder, name, whole_file(folder / name))
    # Editors add .txt unasked. Passing over such a file would silently drop it.
    for mistake in (f"{name}.txt", name.replace(".yaml", ".yml")):
        if path := entry_named(folder, mistake):
            raise refusal(
                "file-name", whole_file(path), "this file has the wrong ending", f"rename it {name}"
            )
    return None


def entry_named(folder: Path, name: str) -> Path | None:
    if os.path.lexists(folder / name):
        return folder / name
    matches = [entry for entry in _entries(folder) if _folded(entry) == _folded(name)]
    return folder / matches[0] if len(matches) == 1 else None


def _entries(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _outside(name: str, place: Place) -> Exception:
    hint = "copy the file into the deck's folder, and name it from there, such as art/cat.jpg"
    return refusal("outside-deck", place, f"{quoted(name)} lies outside the deck's folder", hint)
