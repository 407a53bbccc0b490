"""Expands a WOFF or WOFF2 file to the plain font that it holds."""

import io

from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

from cardkit.files import limits
from cardkit.text.font_checks import UnusableFontError, WebFontTooLargeError

_EXPANDED_SIZE = slice(16, 20)  # in the header of both formats


def expand_web_font(content: bytes) -> bytes:
    """Returns the TrueType or OpenType font in a web font. Raises UnusableFontError if it cannot."""
    _check_size(int.from_bytes(content[_EXPANDED_SIZE]))
    try:
        reader = SFNTReader(io.BytesIO(content))
        # The header may understate the size. fontTools holds each table to the size that its entry gives.
        _check_size(sum(max(entry.length, entry.origLength) for entry in reader.tables.values()))
        expanded = io.BytesIO()
        writer = SFNTWriter(expanded, len(reader.tables), reader.sfntVersion)
        for tag in sorted(reader.tables):
            writer[tag] = reader[tag]
        writer.close()
    except UnusableFontError:
        raise
    except Exception as error:  # fontTools raises whatever a damaged file leads it to
        raise UnusableFontError from error
    return expanded.getvalue()


def _check_size(size: int) -> None:
    if size > limits.EXPANDED_WEB_FONT_BYTES:
        raise WebFontTooLargeError
