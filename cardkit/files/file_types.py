"""Tells what a file really holds, whatever it is called, so that an error can give the true cause."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cardkit.diagnostics import Message

SVG_ENDINGS = (".svg", ".svgz")
GZIP_SIGNATURE = b"\x1f\x8b"

_SAMPLE_BYTES = 8192
_BEFORE_MARKUP = b"\xef\xbb\xbf\xff\xfe \r\n\t"  # a byte-order mark, and white space
_FORMAT_NAMES = {"jpg": "JPEG", "tif": "TIFF", "webp": "WebP"}  # the others are their ending in capitals


@dataclass(frozen=True)
class FileType:
    """The format of a file, such as AVIF, and the sort of thing that it holds."""

    format: str
    category: Literal["picture", "font", "web page", "file"]

    @property
    def description(self) -> Message:
        """The type as a noun with its article: "a picture in the format AVIF"."""
        match self.category:
            case "picture":
                return Message("a picture in the format {format}", format=self.format)
            case "font":
                return Message("a font in the format {format}", format=self.format)
            case "web page":
                return Message("a web page in the format {format}", format=self.format)
            case "file":
                return Message("a file in the format {format}", format=self.format)


def file_type(file: bytes | Path) -> FileType | None:
    """Returns a file's type, going by its first bytes. Plain text has none, nor has an unknown format."""
    import filetype

    start = _first_bytes(file)
    if not start:
        return None
    if start.lstrip(_BEFORE_MARKUP).startswith(b"<"):
        if b"<svg" in start and b"<html" not in start:
            return FileType("SVG", "picture")
        if b"<html" in start.lower():
            return FileType("HTML", "web page")
    guess = filetype.guess(start)
    if guess is None:
        return None
    format_name = _FORMAT_NAMES.get(guess.extension, guess.extension.upper())
    if guess.mime.startswith("image/"):
        return FileType(format_name, "picture")
    if "font" in guess.mime:
        return FileType(format_name, "font")
    return FileType(format_name, "file")


def is_svg(file: bytes | Path, name: str) -> bool:
    """Tells whether a picture is to be read as an SVG. Its name counts only where its start leaves doubt."""
    start = _first_bytes(file)
    is_named_so = is_svg_name(name)
    if start.startswith(GZIP_SIGNATURE):
        return is_named_so
    markup = start.replace(b"\0", b"").lstrip(_BEFORE_MARKUP)  # UTF-16 pads each ASCII letter with a zero
    if not markup.startswith(b"<"):
        return False
    before_svg, svg_tag, _ = markup.partition(b"<svg")
    return b"<html" not in before_svg.lower() and (is_named_so or bool(svg_tag))


def is_svg_name(name: str) -> bool:
    """Tells whether a file's name ends as that of an SVG does."""
    return name.lower().endswith(SVG_ENDINGS)


def binary_type(content: bytes) -> FileType | None:
    """Returns the type of a file that should be plain text and is not."""
    # A text may happen to start as a format does, with BM or MZ, so its first bytes are not enough.
    if b"\0" in content[:_SAMPLE_BYTES] or content.startswith((b"%PDF", b"{\\rtf")):
        return file_type(content)
    return None


def is_empty(file: bytes | Path) -> bool:
    """Returns whether a file holds no bytes at all."""
    return not _first_bytes(file)


def _first_bytes(file: bytes | Path) -> bytes:
    if isinstance(file, bytes):
        return file[:_SAMPLE_BYTES]
    with file.open("rb") as stream:
        return stream.read(_SAMPLE_BYTES)
