"""Prepares a picture for its frame: upright, cropped, in sRGB, at print resolution, with no metadata."""

import io
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PIL import Image, UnidentifiedImageError

from cardkit.deck.values import Picture
from cardkit.diagnostics import DeckError, Place, quoted
from cardkit.files import limits
from cardkit.files.file_types import file_type, is_empty
from cardkit.files.reading import find_inside
from cardkit.files.snapshots import digest_of
from cardkit.files.units import MILLIMETRES
from cardkit.graphics.geometry import Box
from cardkit.template.errors import DrawingError

PRINT_DPI = 300
BLURRED_DPI = 150

_FORMATS = ("JPEG", "PNG", "WEBP")
_JPEG_QUALITY = 90
_FLAT_COLOURS = 256  # a picture with no more is line art, which JPEG would smear
_EXIF_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True)
class Bitmap:
    """JPEG or PNG bytes. Equal pixels give equal bitmaps, whatever their files are called."""

    content: bytes
    # What it was made from. Unlike `content`, these are the same with any picture library.
    file_digest: bytes = field(compare=False)
    crop: Box = field(compare=False)  # in the upright file's pixels


class Framed(NamedTuple):
    bitmap: Bitmap
    width: float  # as shares of the frame; under 1 when the whole picture is shown
    height: float
    dpi: float


class PictureCache:
    """Decodes each picture once for each frame that it fills."""

    def __init__(self, dpi: float = PRINT_DPI) -> None:
        self._dpi = dpi
        self._digests: dict[Path, bytes] = {}
        self._framed: dict[tuple[object, ...], Framed] = {}

    def frame(self, picture: Picture, width: float, height: float) -> Framed:
        """For a frame of that size on paper. Raises FaultError."""
        file = picture.file
        try:
            path = find_inside(file.folder, file.name, file.place)
        except DeckError as error:
            is_absent = error.diagnostics[0].code == "missing-file"
            raise DrawingError.of(error, file.place, "missing-picture" if is_absent else None) from error
        try:
            digest = self._digest(path)
            key = (digest, picture.focus, picture.zoom, picture.whole, round(width, 1), round(height, 1))
            if key not in self._framed:
                # Pillow grumbles about odd metadata, which is dropped anyway.
                with warnings.catch_warnings(action="ignore"):
                    self._framed[key] = _develop(path, digest, picture, width, height, self._dpi)
        except DrawingError:
            raise
        except UnidentifiedImageError as error:
            raise unknown_picture(path, file.name, file.place) from error
        except Exception as error:  # decoders raise whatever a damaged file leads them to
            raise damaged_picture(file.name, file.place) from error
        return self._framed[key]

    def _digest(self, path: Path) -> bytes:
        if path not in self._digests:
            self._digests[path] = bytes.fromhex(digest_of(path))
        return self._digests[path]


def unknown_picture(file: Path | bytes, name: str, place: Place) -> DrawingError:
    """Says what a file is that could not be opened as a picture, whatever its name claims."""
    found = file_type(file)
    if is_empty(file) or (found and found.format.upper() in _FORMATS):
        return damaged_picture(name, place)
    message = f"{quoted(name)} is not a JPEG, PNG or WebP picture"
    if found:
        message = f"{quoted(name)} is {found}, and only JPEG, PNG and WebP can be printed"
    hint = "open it in a picture editor and export it as JPEG or PNG; a new ending alone changes nothing"
    return DrawingError("bad-picture", place, message, hint)


def damaged_picture(name: str, place: Place) -> DrawingError:
    message = f"{quoted(name)} cannot be read: it is damaged, or still being saved"
    return DrawingError("bad-picture", place, message, "save or copy it again")


def open_picture(file: Path | io.BytesIO, name: str, place: Place, more: tuple[str, ...] = ()) -> Image.Image:
    """Not yet decoded, and within the limits. `more` are formats beyond those that a deck may hold."""
    Image.MAX_IMAGE_PIXELS, pillows_limit = None, Image.MAX_IMAGE_PIXELS  # ours is checked below
    try:
        image = Image.open(file, formats=(*_FORMATS, *more))
    finally:
        Image.MAX_IMAGE_PIXELS = pillows_limit
    limit = limits.JPEG_PIXELS if image.format in ("JPEG", "MPO") else limits.OTHER_PIXELS
    if image.width * image.height > limit:
        image.close()
        message = f"{quoted(name)} is larger than the limit of {limit // 1_000_000} megapixels"
        raise DrawingError("limit", place, message, "scale it down; a card needs about one megapixel")
    return image


def _develop(
    path: Path, digest: bytes, picture: Picture, width: float, height: float, most_dpi: float
) -> Framed:
    with open_picture(path, picture.file.name, picture.file.place) as stored:
        turn = stored.getexif().get(_EXIF_ORIENTATION, 1)
        full_width, full_height = stored.size[::-1] if turn in (5, 6, 7, 8) else stored.size
        crop = _crop(full_width, full_height, picture, width / height)
        shown = Box(0, 0, width, height).fitted(crop.width, crop.height)
        dpi = crop.width / (shown.width / MILLIMETRES["in"])
        scale = min(1, most_dpi / dpi)
        stored.draft(None, (max(1, round(stored.width * scale)), max(1, round(stored.height * scale))))
        profile = stored.info.get("icc_profile")
        is_flat = stored.format in ("PNG", "WEBP") and stored.mode in ("1", "P", "RGB", "RGBA", "LA")
        is_flat = is_flat and stored.getcolors(_FLAT_COLOURS) is not None
        image = _in_plain_mode(stored)
        image = image.transpose(_TURNS[turn]) if turn in _TURNS else image
        across, down = image.width / full_width, image.height / full_height
        region = (
            crop.x * across,
            crop.y * down,
            min(image.width, crop.right * across),
            min(image.height, crop.bottom * down),
        )
        size = (max(1, round(crop.width * scale)), max(1, round(crop.height * scale)))
        image = image.resize(size, Image.Resampling.LANCZOS, region, reducing_gap=3)
    bitmap = Bitmap(_encode(_in_srgb(image, profile), is_flat), digest, crop)
    return Framed(bitmap, shown.width / width, shown.height / height, dpi)


def _crop(width: int, height: int, picture: Picture, proportion: float) -> Box:
    whole = Box(0, 0, width, height)
    if picture.whole:
        return whole
    largest = whole.fitted(proportion, 1)
    across, down = largest.width / picture.zoom, largest.height / picture.zoom
    x = max(0, min(picture.focus[0] * width - across / 2, width - across))
    y = max(0, min(picture.focus[1] * height - down / 2, height - down))
    return Box(x, y, across, down)


def _in_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        return image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in wider colour spaces, which would print dull once the profile is gone."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        try:
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
        except ImageCms.PyCMSError:
            converted = None  # a profile that does not suit the picture is ignored, as viewers do
        image = converted or image
    return image.convert(mode)


def _encode(image: Image.Image, is_flat: bool) -> bytes:
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    image.info.clear()
    stream = io.BytesIO()
    if is_flat or image.mode == "RGBA":
        image.save(stream, "PNG", compress_level=1)
    else:
        image.save(stream, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return stream.getvalue()
