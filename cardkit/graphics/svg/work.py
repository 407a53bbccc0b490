"""Estimates the work of drawing an SVG, so that one that would take minutes or gigabytes is refused at once.

Work is counted in pixels painted. A filter counts as several paintings, as measured with resvg.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from cardkit.diagnostics import Message, quoted
from cardkit.files import limits
from cardkit.files.svg.errors import SvgError
from cardkit.files.svg.lengths import length_of, numbers_in
from cardkit.graphics.geometry import Box, overlap
from cardkit.graphics.svg.extents import scale_of, transform_of, transformed
from cardkit.graphics.svg.parts import Part, tile_of, with_template

_SHAPES = ("rect", "circle", "ellipse", "image", "path", "polygon")
_SAMPLE_SIZE = 200
_FILLED_SHARE_OF_A_BOX = 0.5
_USUAL_LAYER_DEPTH = 6
_PAINTINGS_A_FILTER_STEP = 10
_PAINTINGS_A_NEIGHBOUR = 0.5  # for the filters that look at all the pixels around each one
_USUAL_FILTER_MARGIN = 0.1
_MOST_LAYER_MARGIN = 2  # resvg draws and filters no further than this many canvases to each side
_BYTES_A_PIXEL = 4
_SPARE_LAYERS = 4  # that resvg holds while it filters, besides the result of each step


@dataclass(frozen=True)
class Work:
    """What it takes to draw an SVG."""

    painted_pixels: float
    bytes_held: float  # at once

    @property
    def share_of_limits(self) -> float:
        """How near it comes to the nearer limit, which is at 1."""
        return max(self.painted_pixels / limits.SVG_PAINTED_PIXELS, self.bytes_held / limits.SVG_MEMORY_BYTES)

    def require_bearable(self, name: str) -> None:
        """Raises SvgError if it is past a limit."""
        hint = Message("use fewer or smaller filters and patterns, or export the drawing as PNG")
        if self.painted_pixels > limits.SVG_PAINTED_PIXELS:
            message = Message(
                "the shapes, patterns and filters of {name} would paint more than the limit of {megapixels} "
                "megapixels",
                name=quoted(name),
                megapixels=limits.SVG_PAINTED_PIXELS // 1_000_000,
            )
            raise SvgError("limit", message, hint)
        if self.bytes_held > limits.SVG_MEMORY_BYTES:
            message = Message(
                "the layers, patterns and filters of {name} would take more than the limit of {megabytes:,} "
                "MB of memory",
                name=quoted(name),
                megabytes=limits.SVG_MEMORY_BYTES // 1_000_000,
            )
            raise SvgError("limit", message, hint)


def estimate_work(parts: Sequence[Part], crop: Box, scale: float) -> Work:
    """Returns the work of drawing the parts within `crop`, at `scale` pixels a unit."""
    painted = _filled_area(parts, crop, scale)
    most_held = _area_of_nested_layers(parts, crop)
    for part in parts:
        for name_of_paint in ("fill", "stroke"):
            tile = _tile_area(part, name_of_paint)
            painted += tile
            most_held = max(most_held, tile)
        if part.properties.get("filter", "none") != "none":
            steps, region = _filter_of(part, crop)
            paintings = sum(_paintings(step, scale_of(part.transform) * scale) for step in steps)
            painted += _area(region) * paintings
            most_held = max(most_held, _area(region) * (len(steps) + _SPARE_LAYERS))
    return Work(painted * scale**2, most_held * scale**2 * _BYTES_A_PIXEL)


def _filled_area(parts: Sequence[Part], crop: Box, scale: float) -> float:
    """Paths are slow to measure. So only a sample is, and only if there are enough to matter."""
    filled = [part for part in parts if part.element.tag in _SHAPES and part.properties.get("fill") != "none"]
    if len(filled) * _area(crop) * scale**2 < limits.SVG_PAINTED_PIXELS / 2:
        return 0
    sample = filled[:: len(filled) // _SAMPLE_SIZE + 1]
    area = sum(_area(overlap(transformed(part.box, part.transform), crop)) for part in sample)
    return area * _FILLED_SHARE_OF_A_BOX * len(filled) / len(sample)


def _area_of_nested_layers(parts: Sequence[Part], crop: Box) -> float:
    """Returns the area of the largest layer at each depth, all together, leaving out the usual few."""
    largest: dict[int, float] = {}
    for part in parts:
        if part.layer_depth > _USUAL_LAYER_DEPTH:
            area = _area(overlap(transformed(part.box, part.transform), _reach_of(crop)))
            largest[part.layer_depth] = max(area, largest.get(part.layer_depth, 0))
    return sum(largest.values())


def _reach_of(crop: Box) -> Box:
    return crop.grown(_MOST_LAYER_MARGIN * max(crop.width, crop.height))


def _area(box: Box) -> float:
    return max(0, box.width) * max(0, box.height)


def _tile_area(part: Part, name_of_paint: str) -> float:
    """resvg paints the whole of a pattern's tile, however little of it shows."""
    paint = part.referred_to(name_of_paint)
    if paint is None or paint.tag != "pattern" or len(part.element) > 0:
        return 0
    pattern = with_template(paint, part.extents)
    transform = part.transform.transform(transform_of(pattern, "patternTransform"))
    return _area(transformed(Box(0, 0, *tile_of(pattern, part)), transform))


def _filter_of(part: Part, crop: Box) -> tuple[list[Element], Box]:
    """Returns the steps of a part's filter, and the region that they work on."""
    named = part.referred_to("filter")
    if named is None:  # CSS functions, such as blur(2px)
        definition = Element("filter")
        steps = [Element("feGaussianBlur")] * part.properties["filter"].count("(")
    else:
        definition = with_template(named, part.extents)
        steps = list(definition)

    if definition.get("filterUnits") == "userSpaceOnUse":
        region = _region_of(definition, *part.extents.viewport)
    else:
        box = part.box
        shares = _region_of(definition, 1, 1)
        left, top = box.x + shares.x * box.width, box.y + shares.y * box.height
        region = Box(left, top, shares.width * box.width, shares.height * box.height)
    return steps, overlap(transformed(region, part.transform), _reach_of(crop))


def _region_of(definition: Element, width: float, height: float) -> Box:
    margin = _USUAL_FILTER_MARGIN
    return Box(
        length_of(definition.get("x"), width, otherwise=-margin * width),
        length_of(definition.get("y"), height, otherwise=-margin * height),
        length_of(definition.get("width"), width, otherwise=(1 + 2 * margin) * width),
        length_of(definition.get("height"), height, otherwise=(1 + 2 * margin) * height),
    )


def _paintings(step: Element, scale: float) -> float:
    """Returns how many plain paintings of a pixel take as long as a filter's step does."""
    match step.tag:
        case "feTurbulence":
            return _PAINTINGS_A_FILTER_STEP * _largest_number(step, "numOctaves", otherwise=1)
        case "feMorphology":
            side = 2 * _largest_number(step, "radius", otherwise=0) * scale
            return _PAINTINGS_A_FILTER_STEP + side * side * _PAINTINGS_A_NEIGHBOUR
        case "feConvolveMatrix":
            side = _largest_number(step, "order", otherwise=3)
            return _PAINTINGS_A_FILTER_STEP + side * side * _PAINTINGS_A_NEIGHBOUR
    return _PAINTINGS_A_FILTER_STEP


def _largest_number(step: Element, attribute: str, otherwise: float) -> float:
    return max([otherwise, *numbers_in(step.get(attribute, ""))])
