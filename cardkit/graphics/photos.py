"""Prepares a JPEG, PNG or WebP for its frame: upright, cropped, in sRGB, and with no metadata."""

import io
import warnings

from PIL import ExifTags, Image, UnidentifiedImageError

from cardkit.files.snapshots import digest_of
from cardkit.files.units import MILLIMETRES
from cardkit.graphics.bitmaps import FramedPicture, PictureOrder
from cardkit.graphics.errors import DrawingError
from cardkit.graphics.framing import choose_crop, encode_bitmap, in_pixels, widened
from cardkit.graphics.geometry import Box
from cardkit.graphics.picture_files import damaged_picture, open_picture, unknown_picture

_LIGHT_PIXELS = 13_000_000
_LINE_ART_COLOURS = 256  # a picture with no more colours is line art, which JPEG would smear

# Heads lie above the middle of most photos. These are in percent from the top.
_HEADS_IN_A_LANDSCAPE = 40
_HEADS_IN_A_PORTRAIT = 35
_WIDEST_PORTRAIT = 1.25  # its width, as a share of its height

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


def prepare_photo(order: PictureOrder) -> FramedPicture:
    """Returns a picture that is made of pixels, at no more than the order's dpi. Raises DrawingError."""
    file = order.picture.file
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of odd metadata, which is dropped
            return _prepare(order)
    except DrawingError:
        raise
    except UnidentifiedImageError as error:
        raise unknown_picture(order.path, file.name, file.place) from error
    except Exception as error:  # decoders raise whatever a damaged file leads them to
        raise damaged_picture(file.name, file.place) from error


def is_light_to_decode(order: PictureOrder) -> bool:
    """Tells whether a picture takes so little memory that every core may decode such a one at once."""
    try:
        with open_picture(order.path, order.picture.file.name, order.picture.file.place) as stored:
            is_decoded_small = stored.format in ("JPEG", "MPO") and not stored.info.get("progressive")
            return is_decoded_small or stored.width * stored.height <= _LIGHT_PIXELS
    except Exception:  # it is reported when it is prepared
        return False


def framing_for_heads(image: Image.Image) -> dict[str, object]:
    """Returns the settings with which a photo of people keeps their heads. A drawing needs none."""
    if image.has_transparency_data or _is_line_art(image):
        return {}
    if image.width > image.height * _WIDEST_PORTRAIT:
        return {"focus": [50, _HEADS_IN_A_LANDSCAPE]}
    return {"focus": [50, _HEADS_IN_A_PORTRAIT], "fit": "portrait"}


def upright_size(stored: Image.Image) -> tuple[int, int]:
    """Returns a picture's width and height once it is turned as its camera recorded."""
    if _orientation_of(stored) in _SIDEWAYS_ORIENTATIONS:
        return stored.height, stored.width
    return stored.size


def upright_in_srgb(stored: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Returns the whole of a picture as RGB or RGBA. `size` is what it is reduced to, before it is turned."""
    orientation = _orientation_of(stored)
    stored.draft(None, size)
    image = _in_plain_mode(stored).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    if orientation in _UPRIGHT_TURNS:
        image = image.transpose(_UPRIGHT_TURNS[orientation])
    return _in_srgb(image, stored.info.get("icc_profile"))


def _prepare(order: PictureOrder) -> FramedPicture:
    picture, frame = order.picture, order.frame
    with open_picture(order.path, picture.file.name, picture.file.place) as stored:
        # Work out what is shown, and how large, before any pixel is decoded.
        orientation = _orientation_of(stored)
        whole = Box(0, 0, *upright_size(stored))
        crop = choose_crop(whole, picture, frame.width / frame.height)
        shown = frame.fitted(crop.width, crop.height)
        dpi = crop.width / (shown.width / MILLIMETRES["in"])
        scale = min(1, order.dpi / dpi)

        # A JPEG can be decoded at a fraction of its size, which is much faster.
        stored.draft(None, in_pixels(stored.width * scale, stored.height * scale))
        profile = stored.info.get("icc_profile")
        is_line_art = _is_line_art(stored)
        image = _in_plain_mode(stored)
        if orientation in _UPRIGHT_TURNS:
            image = image.transpose(_UPRIGHT_TURNS[orientation])
        image = _cut_out(image, whole, crop, scale)

    image = _in_srgb(image, profile)
    if picture.portrait:
        image = widened(image, frame.width / frame.height)
        shown = frame
    bitmap = encode_bitmap(image, is_line_art, bytes.fromhex(digest_of(order.path)), crop)
    return FramedPicture(bitmap, shown.width / frame.width, shown.height / frame.height, dpi)


def _orientation_of(stored: Image.Image) -> int:
    orientation: int = stored.getexif().get(ExifTags.Base.Orientation, 1)
    return orientation


def _cut_out(image: Image.Image, whole: Box, crop: Box, scale: float) -> Image.Image:
    """`whole` and `crop` are in the file's pixels, and `image` may have been decoded smaller than that."""
    across = image.width / whole.width
    down = image.height / whole.height
    right = min(image.width, crop.right * across)
    bottom = min(image.height, crop.bottom * down)
    region = (crop.x * across, crop.y * down, right, bottom)
    size = in_pixels(crop.width * scale, crop.height * scale)
    return image.resize(size, Image.Resampling.LANCZOS, region, reducing_gap=3)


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
