"""Lists all that an SVG draws, with each clone, pattern, marker and mask as often as it is used.

A small file can multiply itself into more than any computer could draw. Making the list stops at the limits,
before the renderer is asked for anything.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from cardkit.files import limits
from cardkit.files.svg.document import Svg
from cardkit.files.svg.errors import too_deep, too_many_bytes, too_many_elements
from cardkit.files.svg.lengths import SvgSize, length_of, numbers_in, stated_size, view_box_of
from cardkit.graphics.geometry import Box
from cardkit.graphics.svg.extents import GROUPS, Extents, transform_of, viewing
from cardkit.graphics.svg.styles import properties_of

_TEXTS = ("text", "tspan", "textPath", "a")
_MARKERS = ("marker-start", "marker-mid", "marker-end")
_INHERITED = frozenset({"fill", "stroke", "stroke-width", "font-family", *_MARKERS})
_MARKED_SHAPES = ("path", "line", "polyline", "polygon")
_PAINTED = (*_MARKED_SHAPES, "rect", "circle", "ellipse", "text")
_DRAWN_ELSEWHERE = ("defs", "symbol", "pattern", "marker", "mask", "clipPath", "filter")
_NEVER_CHOSEN = ("foreignObject", "flowRoot", "title", "desc")  # by a `switch`
_PATH_COMMAND = re.compile(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)")
_NUMBERS_A_SEGMENT = {"h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "a": 7}  # the others have 2
_USUAL_VIEWPORT = SvgSize(300, 150)  # a browser's, for a drawing that states no size


@dataclass(frozen=True, slots=True)
class Part:
    """One drawing of one element. `transform` leads from its coordinates to the outermost SVG's."""

    element: Element
    properties: Mapping[str, str]  # its own, and those that it inherits
    transform: Transform
    svg: Svg
    extents: Extents
    layer_depth: int = 0  # how many groups with an opacity, a clip or the like it lies in, itself included

    def referred_to(self, name: str) -> Element | None:
        """Returns the element that one of its properties names, such as a pattern for its fill."""
        value = self.properties.get(name, "")
        if "url(" not in value:
            return None
        return self.extents.named_in(value)

    @property
    def letters(self) -> str:
        """The letters that it sets itself, without those of the elements within it."""
        if self.element.tag not in _TEXTS:
            return ""
        pieces = [self.element.text, *(child.tail for child in self.element)]
        return "".join(filter(None, pieces)).strip()

    @property
    def box(self) -> Box:
        """Roughly where it lies, in its own coordinates."""
        return self.extents.box_of(self.element) or Box(0, 0, 0, 0)


def size_of(svg: Svg) -> SvgSize:
    """Returns an SVG's size. One that states none reaches as far as what it draws."""
    stated = stated_size(svg.root)
    if stated:
        return stated
    drawn = Extents(svg.root, _USUAL_VIEWPORT).box_of(svg.root)
    if drawn is None or drawn.right <= 0 or drawn.bottom <= 0:
        return _USUAL_VIEWPORT
    # The margins at the top and the left are repeated, so that no stroke is cut in half.
    return SvgSize(drawn.right + max(0, drawn.x), drawn.bottom + max(0, drawn.y))


def list_parts(svg: Svg, size: SvgSize, name: str) -> list[Part]:
    """Returns all that an SVG draws. Raises SvgError if that is past the limits."""
    lister = _Lister(name)
    lister.add_svg(svg, size, Identity, level=0)
    return lister.parts


def tile_of(pattern: Element, painted: Part) -> SvgSize:
    """Returns the size of a pattern's tile, in the pattern's coordinates."""
    extents = painted.extents
    if pattern.get("patternUnits") == "userSpaceOnUse":
        return SvgSize(extents.across(pattern, "width"), extents.down(pattern, "height"))
    box = painted.box
    return SvgSize(
        length_of(pattern.get("width"), 1) * box.width, length_of(pattern.get("height"), 1) * box.height
    )


def with_template(element: Element, extents: Extents) -> Element:
    """Returns a pattern or a filter, completed with what it takes from those that it links to."""
    whole = Element(element.tag)
    template: Element | None = element
    for _ in range(limits.SVG_LEVELS):
        if template is None:
            break
        whole.attrib = template.attrib | whole.attrib
        if len(whole) == 0:
            whole.extend(template)
        template = extents.named_in(template.get("href"))
    return whole


class _Lister:
    def __init__(self, name: str) -> None:
        self.parts: list[Part] = []
        self._name = name
        self._element_count = 0
        self._byte_count = 0
        self._in_use: set[Element] = set()  # the renderer leaves out a pattern or mask within itself

    def add_svg(self, svg: Svg, size: SvgSize, transform: Transform, level: int) -> None:
        view = view_box_of(svg.root) or size
        extents = Extents(svg.root, SvgSize(view.width, view.height))
        outside = Part(svg.root, {}, transform, svg, extents)
        self._add(svg.root, outside, transform.transform(viewing(svg.root, size)), level)

    def _add(self, element: Element, parent: Part, transform: Transform, level: int) -> None:
        self._count(element, level)
        own = properties_of(element)
        if own.get("display") == "none":
            return
        if "transform" in own:
            transform = transform.transform(transform_of(element))
        inherited = {name: parent.properties[name] for name in _INHERITED.intersection(parent.properties)}
        layer_depth = parent.layer_depth + _is_layer(own)
        stated = {name: value for name, value in own.items() if value != "inherit"}
        part = Part(element, inherited | stated, transform, parent.svg, parent.extents, layer_depth)
        self.parts.append(part)
        self._add_to_count(len(part.letters))  # each is a shape

        self._add_contents(part, level + 1)
        for name in ("clip-path", "mask", "filter"):
            if name in own:
                self._add_definition(part.referred_to(name), part, transform, level + 1)
        if element.tag in _PAINTED:
            self._add_patterns(part, level + 1)
        if element.tag in _MARKED_SHAPES:
            self._add_markers(part, level + 1)

    def _count(self, element: Element, level: int) -> None:
        self._add_to_count(1)
        self._byte_count += len(element.get("d", "")) + len(element.get("points", ""))
        if level > limits.SVG_LEVELS:
            raise too_deep(self._name)
        if self._byte_count > limits.SVG_BYTES:
            raise too_many_bytes(self._name)

    def _add_to_count(self, elements: int) -> None:
        self._element_count += elements
        if self._element_count > limits.SVG_ELEMENTS:
            raise too_many_elements(self._name)

    def _add_contents(self, part: Part, level: int) -> None:
        element, extents, transform = part.element, part.extents, part.transform
        picture = part.svg.pictures.get(element)
        if isinstance(picture, Svg):
            size = size_of(picture)
            scale = extents.across(element, "width", size.width) / size.width
            placed = transform.translate(extents.across(element, "x"), extents.down(element, "y"))
            self.add_svg(picture, size, placed.scale(scale), level)
        elif element.tag in ("use", "feImage"):
            original = extents.named_in(element.get("href"))
            if original is not None:
                self._add(original, part, transform.transform(extents.placing(element, original)), level)
        elif element.tag in GROUPS or element.tag in _TEXTS:
            if element.tag == "svg" and element is not part.svg.root:
                transform = transform.transform(_inner_viewing(element, extents))
            for child in _drawn_children(element):
                self._add(child, part, transform, level)

    def _add_definition(
        self, definition: Element | None, user: Part, transform: Transform, level: int
    ) -> None:
        """Adds the contents of a pattern, marker, mask, clip or filter. They inherit nothing from `user`."""
        if definition is None or definition in self._in_use:
            return
        self._count(definition, level)
        self._in_use.add(definition)
        if definition.get("maskContentUnits") == "objectBoundingBox":
            transform = transform.scale(user.box.width, user.box.height)
        holder = Part(definition, properties_of(definition), transform, user.svg, user.extents)
        for child in _drawn_children(with_template(definition, user.extents)):
            self._add(child, holder, transform, level)
        for name in ("clip-path", "mask"):
            self._add_definition(holder.referred_to(name), user, transform, level + 1)
        self._in_use.remove(definition)

    def _add_patterns(self, part: Part, level: int) -> None:
        for name in ("fill", "stroke"):
            paint = part.referred_to(name)
            if paint is None or paint.tag != "pattern":
                continue
            pattern = with_template(paint, part.extents)
            transform = part.transform.transform(transform_of(pattern, "patternTransform"))
            if view_box_of(pattern):
                transform = transform.transform(viewing(pattern, tile_of(pattern, part)))
            elif pattern.get("patternContentUnits") == "objectBoundingBox":
                transform = transform.scale(part.box.width, part.box.height)
            self._add_definition(paint, part, transform, level)

    def _add_markers(self, part: Part, level: int) -> None:
        for name in _MARKERS:
            marker = part.referred_to(name)
            if marker is None:
                continue
            size = SvgSize(
                length_of(marker.get("markerWidth"), otherwise=3),
                length_of(marker.get("markerHeight"), otherwise=3),
            )
            transform = part.transform
            if marker.get("markerUnits") != "userSpaceOnUse":
                transform = transform.scale(length_of(part.properties.get("stroke-width"), otherwise=1))
            transform = transform.transform(viewing(marker, size))
            for _ in range(_corner_count(part.element) if name == "marker-mid" else 1):
                self._add_definition(marker, part, transform, level)


def _is_layer(properties: Mapping[str, str]) -> bool:
    """resvg draws such an element on a canvas of its own."""
    if properties.get("opacity", "1") != "1":
        return True
    return any(properties.get(name, "none") != "none" for name in ("clip-path", "mask", "filter"))


def _drawn_children(element: Element) -> list[Element]:
    children = [child for child in element if child.tag not in _DRAWN_ELSEWHERE]
    if element.tag != "switch":
        return children
    for child in children:
        has_condition = "requiredExtensions" in child.attrib or "systemLanguage" in child.attrib
        if child.tag not in _NEVER_CHOSEN and not has_condition:
            return [child]
    return children[:1]


def _inner_viewing(svg: Element, extents: Extents) -> Transform:
    width = extents.across(svg, "width", extents.viewport.width)
    height = extents.down(svg, "height", extents.viewport.height)
    moved = Identity.translate(extents.across(svg, "x"), extents.down(svg, "y"))
    return moved.transform(viewing(svg, SvgSize(width, height)))


def _corner_count(shape: Element) -> int:
    count = len(numbers_in(shape.get("points", ""))) // 2
    for command, numbers in _PATH_COMMAND.findall(shape.get("d", "")):
        count += max(1, len(numbers_in(numbers)) // _NUMBERS_A_SEGMENT.get(command.lower(), 2))
    return count
