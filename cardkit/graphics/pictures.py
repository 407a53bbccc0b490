"""Prepares a picture for its frame: upright, cropped, in sRGB, at print resolution, with no metadata."""

import io
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageFilter, ImageOps, UnidentifiedImageError

from cardkit.deck.values import File, Picture
from cardkit.diagnostics import DeckError, hint_of, message_of
from cardkit.files.finding import find_inside
from cardkit.files.snapshots import digest_of
from cardkit.files.units import MILLIMETRES
from cardkit.graphics.errors import DrawingError
from cardkit.graphics.geometry import Box
from cardkit.graphics.picture_files import damaged_picture, open_picture, unknown_picture

PRINT_DPI = 300
BLURRED_DPI = 150

_JPEG_QUALITY = 90
_LINE_ART_COLOURS = 256  # a picture with no more colours is line art, which JPEG would smear

# Heads lie above the middle of most photos. These are in percent from the top.
_HEADS_IN_A_LANDSCAPE = 40
_HEADS_IN_A_PORTRAIT = 35
_WIDEST_PORTRAIT = 1.25  # its width, as a share of its height
_BLUR = 0.06  # beside a portrait, as a share of the frame's height

# What sets a picture upright, for each orientation that a camera can record. ImageOps.exif_transpose is not
# used, as it copies even a picture that is upright already, which may take hundreds of megabytes.
_UPRIGHT_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS_ORIENTATIONS = (5, 6, 7, 8)


@dataclass(frozen=True)
class Bitmap:
    """A picture's JPEG or PNG bytes. Equal pixels give equal bitmaps, whatever their files are called."""

    content: bytes
    # What it was made from. Unlike `content`, these are the same with any version of the picture library.
    file_digest: bytes = field(compare=False)
    crop: Box = field(compare=False)  # in the pixels of the file, once it is upright


class FramedPicture(NamedTuple):
    """A bitmap, and how much of its frame it fills. A share is under 1 when the whole picture is shown."""

    bitmap: Bitmap
    share_of_width: float
    share_of_height: float
    dpi: float  # of the file, at the size at which it is printed


class PictureCache:
    """Prepares each picture once for each frame that it fills, at no more than `dpi`."""

    def __init__(self, dpi: float = PRINT_DPI) -> None:
        self.dpi = dpi
        self._digests: dict[Path, bytes] = {}
        self._framed: dict[tuple[object, ...], FramedPicture] = {}

    def frame(self, picture: Picture, width: float, height: float) -> FramedPicture:
        """Returns a picture, ready for a frame of that size on paper. Raises DrawingError."""
        file = picture.file
        path = _find(file)
        try:
            return self._frame(path, picture, width, height)
        except DrawingError:
            raise
        except UnidentifiedImageError as error:
            raise unknown_picture(path, file.name, file.place) from error
        except Exception as error:  # decoders raise whatever a damaged file leads them to
            raise damaged_picture(file.name, file.place) from error

    def _frame(self, path: Path, picture: Picture, width: float, height: float) -> FramedPicture:
        if path not in self._digests:
            self._digests[path] = bytes.fromhex(digest_of(path))
        digest = self._digests[path]
        framing = (picture.focus, picture.zoom, picture.whole, picture.portrait)
        key = (digest, framing, round(width, 1), round(height, 1))
        if key not in self._framed:
            # Pillow warns of odd metadata, which is dropped anyway.
            with warnings.catch_warnings(action="ignore"):
                self._framed[key] = _prepare(path, digest, picture, Box(0, 0, width, height), self.dpi)
        return self._framed[key]


def framing_for_heads(image: Image.Image) -> dict[str, object]:
    """Returns the settings with which a photo of people keeps their heads. A drawing needs none."""
    if image.has_transparency_data or _is_line_art(image):
        return {}
    if image.width > image.height * _WIDEST_PORTRAIT:
        return {"focus": [50, _HEADS_IN_A_LANDSCAPE]}
    return {"focus": [50, _HEADS_IN_A_PORTRAIT], "fit": "portrait"}


def _find(file: File) -> Path:
    try:
        return find_inside(file.folder, file.name, file.place)
    except DeckError as error:
        cause = error.diagnostics[0]
        # A picture that is merely absent has a code of its own, since a draft can do without it.
        code = "missing-picture" if cause.code == "missing-file" else cause.code
        raise DrawingError(code, file.place, message_of(cause), hint_of(cause)) from error


def _prepare(path: Path, digest: bytes, picture: Picture, frame: Box, most_dpi: float) -> FramedPicture:
    with open_picture(path, picture.file.name, picture.file.place) as stored:
        # Work out what is shown, and how large, before any pixel is decoded.
        orientation = stored.getexif().get(ExifTags.Base.Orientation, 1)
        whole = Box(0, 0, stored.width, stored.height)
        if orientation in _SIDEWAYS_ORIENTATIONS:
            whole = Box(0, 0, stored.height, stored.width)
        crop = _choose_crop(whole, picture, frame.width / frame.height)
        shown = frame.fitted(crop.width, crop.height)
        dpi = crop.width / (shown.width / MILLIMETRES["in"])
        scale = min(1, most_dpi / dpi)

        # A JPEG can be decoded at a fraction of its size, which is much faster.
        stored.draft(None, _in_pixels(stored.width * scale, stored.height * scale))
        profile = stored.info.get("icc_profile")
        is_line_art = _is_line_art(stored)
        image = _in_plain_mode(stored)
        if orientation in _UPRIGHT_TURNS:
            image = image.transpose(_UPRIGHT_TURNS[orientation])
        image = _cut_out(image, whole, crop, scale)

    image = _in_srgb(image, profile)
    if picture.portrait:
        image = _widened(image, frame.width / frame.height)
        shown = frame
    content = _encode(image, is_line_art)
    bitmap = Bitmap(content, digest, crop)
    return FramedPicture(bitmap, shown.width / frame.width, shown.height / frame.height, dpi)


def _choose_crop(whole: Box, picture: Picture, proportion: float) -> Box:
    """Returns the part of a picture to show. It lies around the focus.

    It has the frame's proportion, unless it is of a portrait that is too narrow for that.
    """
    if picture.whole:
        return whole
    largest = whole.fitted(proportion, 1)
    width = largest.width / picture.zoom
    height = largest.height / picture.zoom
    if picture.portrait:
        square = min(whole.width, whole.height)
        height = max(largest.height, square) / picture.zoom
        width = min(whole.width, height * proportion)
    focus_x, focus_y = picture.focus
    x = max(0, min(focus_x * whole.width - width / 2, whole.width - width))
    y = max(0, min(focus_y * whole.height - height / 2, whole.height - height))
    return Box(x, y, width, height)


def _cut_out(image: Image.Image, whole: Box, crop: Box, scale: float) -> Image.Image:
    """`whole` and `crop` are in the file's pixels, and `image` may have been decoded smaller than that."""
    across = image.width / whole.width
    down = image.height / whole.height
    right = min(image.width, crop.right * across)
    bottom = min(image.height, crop.bottom * down)
    region = (crop.x * across, crop.y * down, right, bottom)
    size = _in_pixels(crop.width * scale, crop.height * scale)
    return image.resize(size, Image.Resampling.LANCZOS, region, reducing_gap=3)


def _widened(image: Image.Image, proportion: float) -> Image.Image:
    """Returns a picture in the middle of a blurred copy of itself, which is as wide as the frame."""
    size = _in_pixels(image.height * proportion, image.height)
    width, height = size
    if width <= image.width:
        return image
    widened = ImageOps.fit(image, size).filter(ImageFilter.GaussianBlur(height * _BLUR))
    widened.paste(image, ((width - image.width) // 2, 0))
    return widened


def _in_pixels(width: float, height: float) -> tuple[int, int]:
    return max(1, round(width)), max(1, round(height))


def _is_line_art(image: Image.Image) -> bool:
    if image.format not in ("PNG", "WEBP") or image.mode not in ("1", "P", "RGB", "RGBA", "LA"):
        return False
    return image.getcolors(_LINE_ART_COLOURS) is not None


def _in_plain_mode(image: Image.Image) -> Image.Image:
    """Returns the image in a mode that can be resized smoothly, without a copy if it is in one already."""
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        return image.point(lambda level: level / 257).convert("L")
    if image.mode == "RGBA":
        return image
    if image.has_transparency_data:
        return image.convert("RGBA")
    if image.mode in ("RGB", "L", "CMYK"):
        return image
    return image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in wider colour spaces, which would print dull once the profile is gone."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        srgb = ImageCms.createProfile("sRGB")
        try:
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
        except ImageCms.PyCMSError:
            converted = None  # a profile that does not suit the picture is ignored, as viewers do
        if converted is not None:
            image = converted
    return image.convert(mode)


def _encode(image: Image.Image, is_line_art: bool) -> bytes:
    if image.mode == "RGBA":
        least_opacity, _ = image.getchannel("A").getextrema()
        if least_opacity == 255:
            image = image.convert("RGB")
    image.info.clear()
    stream = io.BytesIO()
    if is_line_art or image.mode == "RGBA":
        image.save(stream, "PNG", compress_level=1)
    else:
        image.save(stream, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return stream.getvalue()
