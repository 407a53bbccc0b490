"""Puts JPEG and PNG pictures into a PDF, which reads the compressed pixels of both just as they are."""

import io
import struct

from PIL import Image
from pydyf import Dictionary, Stream

from cardkit.graphics.bitmaps import Bitmap
from cardkit.output.pdf.resources import Resources

_COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}

_PNG_SIGNATURE_BYTES = 8
_PNG_CHUNK_HEADER = struct.Struct(">I4s")  # the length of its data, and its type
_PNG_CHECKSUM_BYTES = 4
_PNG_PREDICTOR = 15  # tells a PDF's reader that each row starts with the number of its PNG filter


def add_image(resources: Resources, bitmap: Bitmap) -> str:
    """Adds a bitmap, and returns its name. Only its headers are read, and its opacity becomes a soft mask."""
    content = bitmap.content
    picture = Image.open(io.BytesIO(content), formats=("JPEG", "PNG"))
    if picture.format == "JPEG":
        return resources.add("XObject", Stream([content], _entries(picture) | {"Filter": "/DCTDecode"}))
    colours = _png_stream(picture, content)
    if bitmap.alpha is not None:
        opacity = Image.open(io.BytesIO(bitmap.alpha), formats=("PNG",))
        colours.extra["SMask"] = resources.store(_png_stream(opacity, bitmap.alpha))
    return resources.add("XObject", colours)


def _png_stream(picture: Image.Image, png: bytes) -> Stream:
    layout = {"Predictor": _PNG_PREDICTOR, "Colors": len(picture.getbands()), "Columns": picture.width}
    encoding = {"Filter": "/FlateDecode", "DecodeParms": Dictionary(layout)}
    return Stream([_compressed_rows(png)], _entries(picture) | encoding)


def _entries(picture: Image.Image) -> dict[str, object]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": picture.width,
        "Height": picture.height,
        "ColorSpace": _COLOUR_SPACES[picture.mode],
        "BitsPerComponent": 8,
    }


def _compressed_rows(png: bytes) -> bytes:
    """Returns the data of a PNG's IDAT chunks, which together are one zlib stream."""
    parts = []
    position = _PNG_SIGNATURE_BYTES
    while position < len(png):
        length, chunk_type = _PNG_CHUNK_HEADER.unpack_from(png, position)
        start = position + _PNG_CHUNK_HEADER.size
        if chunk_type == b"IDAT":
            parts.append(png[start : start + length])
        position = start + length + _PNG_CHECKSUM_BYTES
    return b"".join(parts)
