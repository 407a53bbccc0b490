"""Names what a refused file really holds, whatever it is called, so that the message gives the true cause."""

from pathlib import Path
from typing import NamedTuple

_TELLING_BYTES = 8192


class FileType(NamedTuple):
    format: str  # such as AVIF
    noun: str  # picture, font or file

    def __str__(self) -> str:
        return f"a {self.noun} in the format {self.format}"


def file_type(file: bytes | Path) -> FileType | None:
    """Goes by the first bytes. Plain text has no type, and nor has a file that is empty or unknown."""
    import filetype

    start = _start_of(file)
    if start.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<"):
        if b"<svg" in start and b"<html" not in start:
            return FileType("SVG", "picture")
        if b"<html" in start.lower():
            return FileType("HTML", "web page")
    found = filetype.guess(start) if start else None
    if found is None:
        return None
    name = {"jpg": "JPEG", "tif": "TIFF", "webp": "WebP"}.get(found.extension, found.extension.upper())
    if found.mime.startswith("image/"):
        return FileType(name, "picture")
    if "font" in found.mime:
        return FileType(name, "font")
    return FileType(name, "file")


def binary_type(content: bytes) -> FileType | None:
    """For what should be plain text. A text may start as a format does, with BM or MZ, so more is asked."""
    if b"\0" in content[:_TELLING_BYTES] or content.startswith((b"%PDF", b"{\\rtf")):
        return file_type(content)
    return None


def is_empty(file: bytes | Path) -> bool:
    return not _start_of(file)


def _start_of(file: bytes | Path) -> bytes:
    if isinstance(file, bytes):
        return file[:_TELLING_BYTES]
    with file.open("rb") as stream:
        return stream.read(_TELLING_BYTES)
