"""Opens picture files within the limits, and says why one cannot be opened."""

import io
from pathlib import Path

from PIL import Image

from cardkit.diagnostics import Message, Place, quoted
from cardkit.files import limits
from cardkit.files.file_types import file_type, is_empty
from cardkit.graphics.errors import DrawingError

_FORMATS = ("JPEG", "PNG", "WEBP")


def open_picture(
    file: Path | io.BytesIO, name: str, place: Place, more_formats: tuple[str, ...] = ()
) -> Image.Image:
    """Opens a picture without decoding it. Raises DrawingError if it has too many pixels.

    `more_formats` are Pillow's names for formats to accept besides those that a deck may hold.
    """
    pillows_limit = Image.MAX_IMAGE_PIXELS
    Image.MAX_IMAGE_PIXELS = None  # cardkit's own limits are checked below
    try:
        image = Image.open(file, formats=(*_FORMATS, *more_formats))
    finally:
        Image.MAX_IMAGE_PIXELS = pillows_limit

    is_jpeg = image.format in ("JPEG", "MPO")
    limit = limits.JPEG_PIXELS if is_jpeg else limits.OTHER_PIXELS
    if image.width * image.height > limit:
        image.close()
        message = Message(
            "{name} is larger than the limit of {megapixels} megapixels",
            name=quoted(name),
            megapixels=limit // 1_000_000,
        )
        raise DrawingError(
            "limit", place, message, Message("scale it down; a card needs about one megapixel")
        )
    return image


def unknown_picture(file: Path | bytes, name: str, place: Place) -> DrawingError:
    """Makes the error for a file that Pillow does not know. It says what the file really is."""
    found = file_type(file)
    if is_empty(file) or (found and found.format.upper() in _FORMATS):
        return damaged_picture(name, place)
    if found:
        message = Message(
            "{name} is {file_type}, and only JPEG, PNG, WebP and SVG can be printed",
            name=quoted(name),
            file_type=found.description,
        )
    else:
        message = Message("{name} is not a JPEG, PNG, WebP or SVG picture", name=quoted(name))
    hint = Message(
        "open it in a picture editor and export it as JPEG or PNG; a new ending alone changes nothing"
    )
    return DrawingError("bad-picture", place, message, hint)


def damaged_picture(name: str, place: Place) -> DrawingError:
    """Makes the error for a picture of a known format that cannot be decoded."""
    message = Message("{name} cannot be read: it is damaged, or still being saved", name=quoted(name))
    return DrawingError("bad-picture", place, message, Message("save or copy it again"))
