"""Works out the size of a card from pictures of its finished face, and whether those include bleed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from cardkit.deck.print_shops import PRINT_SHOPS
from cardkit.deck.sizes import NAMED_SIZES, Size
from cardkit.diagnostics import Diagnostics, Message, whole_file
from cardkit.files.units import MILLIMETRES

_POKER = NAMED_SIZES["poker"]
_SHAPE_TOLERANCE = 0.012  # in the ratio of width to height
_NARROWEST_SHAPE = 0.25
_USUAL_DPIS = (300, 600, 1200)
_INCH_TOLERANCE = 0.005
_LAST_UNTURNED_ORIENTATION = 4  # EXIF's orientations 5 to 8 turn a picture on its side


@dataclass(frozen=True)
class FaceLayout:
    """How a kind of finished faces is printed."""

    template: str
    size: str  # as deck.yaml has it
    is_landscape: bool

    def settings(self) -> dict[str, str]:
        """Returns the kind's settings for deck.yaml."""
        settings = {"template": self.template, "size": self.size}
        if self.is_landscape:
            settings["orientation"] = "landscape"
        return settings


def layout_of_faces(files: Sequence[Path], diagnostics: Diagnostics) -> FaceLayout:
    """Returns the layout that suits most of the pictures, and warns of those with another shape."""
    pixels_by_file = {}
    for file in files:
        if pixels := _pixels_of(file):
            pixels_by_file[file] = pixels
    usual = _POKER
    if pixels_by_file:
        usual, _ = Counter(pixels_by_file.values()).most_common(1)[0]

    for file, pixels in pixels_by_file.items():
        if abs(_shape_of(pixels) - _shape_of(usual)) > 2 * _SHAPE_TOLERANCE:
            message = Message("this face has another shape than the others, so its edges are cropped")
            hint = Message("put faces of each shape in a folder of their own")
            diagnostics.warn("size", whole_file(file), message, hint)

    upright = usual.oriented("upright")
    is_landscape = usual != upright
    if size_name := _size_with_shop_bleed(upright):
        return FaceLayout("finished-with-bleed", size_name, is_landscape)
    return FaceLayout("finished", _size_of_same_shape(upright), is_landscape)


def _size_with_shop_bleed(pixels: Size) -> str | None:
    """Returns the name of the size of card for which a print shop asks for just so many pixels."""
    for name, size in NAMED_SIZES.items():
        for shop, dpi in product(PRINT_SHOPS.values(), _USUAL_DPIS):
            width_error = _in_inches(size.width + 2 * shop.bleed) - pixels.width / dpi
            height_error = _in_inches(size.height + 2 * shop.bleed) - pixels.height / dpi
            if abs(width_error) < _INCH_TOLERANCE and abs(height_error) < _INCH_TOLERANCE:
                return name
    return None


def _size_of_same_shape(pixels: Size) -> str:
    """Returns the named size that has the picture's shape, or else a size as tall as a poker card."""
    shape = _shape_of(pixels)
    for name, size in NAMED_SIZES.items():
        if abs(_shape_of(size) - shape) < _SHAPE_TOLERANCE:
            return name
    width = round(_POKER.height * max(shape, _NARROWEST_SHAPE), 1)
    return f"{width:g} x {_POKER.height:g} mm"


def _shape_of(size: Size) -> float:
    return size.width / size.height


def _in_inches(millimetres: float) -> float:
    return millimetres / MILLIMETRES["in"]


def _pixels_of(file: Path) -> Size | None:
    """Returns a picture's size as it is shown, or None if it cannot be read."""
    from PIL import ExifTags, Image

    try:
        with Image.open(file) as image:
            pixels = Size(*image.size)
            if image.getexif().get(ExifTags.Base.Orientation, 1) > _LAST_UNTURNED_ORIENTATION:
                return pixels.turned()
            return pixels
    except Exception:  # a damaged picture is reported when its card is drawn
        return None
