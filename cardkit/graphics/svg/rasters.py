"""Prepares the photos within an SVG, which resvg would neither turn upright nor reduce smoothly."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from cardkit.files.svg.document import Raster, unreadable_picture
from cardkit.graphics.framing import in_pixels
from cardkit.graphics.photos import upright_in_srgb, upright_size
from cardkit.graphics.png_files import as_png
from cardkit.graphics.svg.extents import scale_of
from cardkit.graphics.svg.parts import Part

_DETAIL = 1.5  # pixels of a photo that are kept for each one that is printed


def prepare_rasters(parts: Iterable[Part], scale: float, name: str) -> None:
    """Replaces each raster by a PNG that is upright, in sRGB, and no larger than its largest use needs."""
    largest: dict[Element, Part] = {}
    for part in parts:
        if isinstance(part.svg.pictures.get(part.element), Raster):
            rival = largest.setdefault(part.element, part)
            if scale_of(part.transform) > scale_of(rival.transform):
                largest[part.element] = part
    for element, part in largest.items():
        raster = part.svg.pictures[element]
        assert isinstance(raster, Raster)
        try:
            part.svg.pictures[element] = _prepared(raster, part, scale)
        except MemoryError:
            raise
        except Exception as error:  # decoders raise whatever a damaged file leads them to
            raise unreadable_picture(name) from error


def _prepared(raster: Raster, part: Part, scale: float) -> Raster:
    with raster.open() as stored:
        width, height = upright_size(stored)
        share = 1.0
        across, down = part.extents.across(part.element, "width"), part.extents.down(part.element, "height")
        if part.element.tag == "image" and across > 0 and down > 0:  # else its size is not known here
            shown = max(across / width, down / height) * scale_of(part.transform) * scale
            share = min(1, shown * _DETAIL)
        image = upright_in_srgb(stored, in_pixels(stored.width * share, stored.height * share))
    return Raster(as_png(image), "image/png")
