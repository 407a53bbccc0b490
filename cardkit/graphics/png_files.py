"""Writes the PNG files whose compressed pixels go into a PDF, and takes those pixels out of them."""

import io
import struct
import zlib

from PIL import Image
from PIL.PngImagePlugin import putchunk

_COMPRESSION = 3  # more takes twice as long, for a tenth less
_SIGNATURE_BYTES = 8
_BYTES_BEFORE_THE_PIXELS = 33  # the signature and the chunk IHDR
_CHUNK_HEADER = struct.Struct(">I4s")  # the length of its data, and its type
_CHECKSUM_BYTES = 4


def as_png(image: Image.Image) -> bytes:
    """Returns a grey, RGB or RGBA image as a PNG file with no metadata.

    Python compresses it, as it does the rest of a PDF. Pillow would give other bytes on each system.
    """
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=0)
    rows = zlib.decompress(compressed_rows(stream.getvalue()))
    stream.seek(_BYTES_BEFORE_THE_PIXELS)
    stream.truncate()
    putchunk(stream, b"IDAT", zlib.compress(rows, _COMPRESSION))
    putchunk(stream, b"IEND")
    return stream.getvalue()


def compressed_rows(png: bytes) -> bytes:
    """Returns the data of a PNG's IDAT chunks, which together are one zlib stream."""
    parts = []
    position = _SIGNATURE_BYTES
    while position < len(png):
        length, chunk_type = _CHUNK_HEADER.unpack_from(png, position)
        start = position + _CHUNK_HEADER.size
        if chunk_type == b"IDAT":
            parts.append(png[start : start + length])
        position = start + length + _CHECKSUM_BYTES
    return b"".join(parts)
