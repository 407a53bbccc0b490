"""Works out the size of a card from pictures of its finished face, and whether those include bleed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from cardkit.deck.print_shops import PRINT_SHOPS
from cardkit.deck.sizes import NAMED_SIZES, Size
from cardkit.diagnostics import Diagnostics, Message, whole_file
from cardkit.files.file_types import is_svg_name
from cardkit.files.units import MILLIMETRES

_POKER = NAMED_SIZES["poker"]
_SHAPE_TOLERANCE = 0.012  # in the ratio of width to height
_NARROWEST_SHAPE = 0.25
_USUAL_DPIS = (300, 600, 1200)
_USUAL_DPIS_OF_SVG = (96, 72, 300)  # Inkscape's, Illustrator's, and that of a print shop's template
_INCH_TOLERANCE = 0.005
_MILLIMETRE_TOLERANCE = 1
# A drawing outside these is on a page such as A4, which says nothing of the card's size.
_SHORTEST_DRAWN_SIDE = 10
_LONGEST_DRAWN_SIDE = 180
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


@dataclass(frozen=True)
class _Measure:
    """A face's size in pixels, and how many of those may make an inch."""

    pixels: Size
    dpis: tuple[int, ...]
    is_on_paper: bool = False  # true for an SVG that gives its size in millimetres or the like


def layout_of_faces(files: Sequence[Path], folder: Path, diagnostics: Diagnostics) -> FaceLayout:
    """Returns the layout that suits most of the pictures, and warns of those with another shape."""
    measures = {}
    for file in files:
        measure = _measure_svg(file, folder) if is_svg_name(file.name) else _measure_pixels(file)
        if measure:
            measures[file] = measure
    usual = _Measure(_POKER, dpis=())
    if measures:
        usual, _ = Counter(measures.values()).most_common(1)[0]

    for file, measure in measures.items():
        if abs(_shape_of(measure.pixels) - _shape_of(usual.pixels)) > 2 * _SHAPE_TOLERANCE:
            message = Message("this face has another shape than the others, so its edges are cropped")
            hint = Message("put faces of each shape in a folder of their own")
            diagnostics.warn("size", whole_file(file), message, hint)

    upright = usual.pixels.oriented("upright")
    is_landscape = usual.pixels != upright
    if size_name := _size_with_shop_bleed(upright, usual.dpis):
        return FaceLayout("finished-with-bleed", size_name, is_landscape)
    if usual.is_on_paper and (size := _size_as_drawn(upright, usual.dpis[0])):
        return FaceLayout("finished", size, is_landscape)
    return FaceLayout("finished", _size_of_same_shape(upright), is_landscape)


def _size_with_shop_bleed(pixels: Size, dpis: Sequence[int]) -> str | None:
    """Returns the name of the size of card for which a print shop asks for just so many pixels."""
    for name, size in NAMED_SIZES.items():
        for shop, dpi in product(PRINT_SHOPS.values(), dpis):
            width_error = _in_inches(size.width + 2 * shop.bleed) - pixels.width / dpi
            height_error = _in_inches(size.height + 2 * shop.bleed) - pixels.height / dpi
            if abs(width_error) < _INCH_TOLERANCE and abs(height_error) < _INCH_TOLERANCE:
                return name
    return None


def _size_as_drawn(pixels: Size, dpi: int) -> str | None:
    """Returns the size that an SVG gives itself, by its name if it has one, unless it is no card's."""
    width = round(pixels.width / dpi * MILLIMETRES["in"], 1)
    height = round(pixels.height / dpi * MILLIMETRES["in"], 1)
    if width < _SHORTEST_DRAWN_SIDE or height > _LONGEST_DRAWN_SIDE:
        return None
    for name, size in NAMED_SIZES.items():
        if max(abs(size.width - width), abs(size.height - height)) <= _MILLIMETRE_TOLERANCE:
            return name
    return f"{width:g} x {height:g} mm"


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


def _measure_svg(file: Path, folder: Path) -> _Measure | None:
    from cardkit.files.svg.inspecting import inspect_svg
    from cardkit.files.svg.lengths import PIXELS_AN_INCH

    inspected = inspect_svg(file, folder)
    if inspected is None or inspected.size is None:
        return None
    if inspected.has_size_on_paper:
        return _Measure(Size(*inspected.size), (PIXELS_AN_INCH,), is_on_paper=True)
    return _Measure(Size(*inspected.size), _USUAL_DPIS_OF_SVG)


def _measure_pixels(file: Path) -> _Measure | None:
    """Returns a picture's size as it is shown, or None if it cannot be read."""
    from PIL import ExifTags, Image

    try:
        with Image.open(file) as image:
            pixels = Size(*image.size)
            if image.getexif().get(ExifTags.Base.Orientation, 1) > _LAST_UNTURNED_ORIENTATION:
                pixels = pixels.turned()
            return _Measure(pixels, _USUAL_DPIS)
    except Exception:  # a damaged picture is reported when its card is drawn
        return None
