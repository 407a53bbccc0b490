"""Fits any picture to its frame: chooses the part that shows, and encodes the pixels."""

import io

from PIL import Image, ImageFilter, ImageOps

from cardkit.deck.values import Picture
from cardkit.graphics.bitmaps import Bitmap
from cardkit.graphics.geometry import Box
from cardkit.graphics.png_files import as_png

_JPEG_QUALITY = 90
_BLUR = 0.06  # beside a portrait, as a share of the frame's height


def choose_crop(whole: Box, picture: Picture, proportion: float) -> Box:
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


def widened(image: Image.Image, proportion: float) -> Image.Image:
    """Returns a picture in the middle of a blurred copy of itself, which is as wide as the frame."""
    size = in_pixels(image.height * proportion, image.height)
    width, height = size
    if width <= image.width:
        return image
    blurred = ImageOps.fit(image, size).filter(ImageFilter.GaussianBlur(height * _BLUR))
    blurred.paste(image, ((width - image.width) // 2, 0))
    return blurred


def in_pixels(width: float, height: float) -> tuple[int, int]:
    """Returns a size in whole pixels, of which there is at least one."""
    return max(1, round(width)), max(1, round(height))


def encode_bitmap(image: Image.Image, is_line_art: bool, digest: bytes, crop: Box) -> Bitmap:
    """Returns the bitmap of an RGB or RGBA image. Only an opaque one that is not line art becomes a JPEG."""
    alpha = None
    if image.mode == "RGBA":
        opacity = image.getchannel("A")
        least_opacity, _ = opacity.getextrema()
        if least_opacity != 255:
            alpha = as_png(opacity)
        image = image.convert("RGB")
    if is_line_art or alpha:
        return Bitmap(as_png(image), digest, crop, alpha)
    image.info.clear()
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return Bitmap(stream.getvalue(), digest, crop)
