"""The styles that one font file holds: the faces of a collection, and the instances of a variable font."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import uharfbuzz

REGULAR_WEIGHT = 400
BOLD_WEIGHT = 700
BLACK_WEIGHT = 900
NORMAL_WIDTH = 100

_LIGHTEST_BOLD = 600
_VISIBLY_BOLDER = 1.2  # times the weight of the text around it

# The entries of a font's table of names. The later ones hold only four styles to a family.
_FAMILY_NAME_IDS = (16, 1)
_STYLE_NAME_IDS = (17, 2)


@dataclass(frozen=True)
class FontStyle:
    """One of the styles in a font's file."""

    family: str  # such as "Inter"
    name: str  # such as "SemiBold Italic"
    weight: float
    width: float
    is_italic: bool
    face_index: int
    coordinates: tuple[float, ...]  # on each axis of a variable font

    @property
    def full_name(self) -> str:
        """The family and the style, which together tell it from all the others in a collection."""
        return f"{self.family} {self.name}"

    @property
    def is_bold(self) -> bool:
        """Whether the style stands out as bold beside a regular one."""
        return self.weight >= _LIGHTEST_BOLD


class FontStyles:
    """Finds styles among the faces of one file."""

    def __init__(self, faces: Sequence[uharfbuzz.Face]) -> None:
        self._faces = faces

    @cached_property
    def listed(self) -> tuple[FontStyle, ...]:
        """The styles that the file has a name for, in its own order."""
        styles = []
        for face in self._faces:
            for instance in face.named_instances:
                name = face.get_name(instance.subfamily_name_id) or ""
                styles.append(_describe(face, name, instance.design_coords))
            if not face.named_instances:
                styles.append(_plainest_instance(face))
        return tuple(styles)

    @cached_property
    def regular(self) -> FontStyle:
        """The style that is meant when none is named: the plainest one of the first family."""
        return self._regular_of(self._each_face[0].family)

    def named(self, name: str) -> FontStyle | None:
        """Returns the style that a name means: a style's own, its full name, or a family's."""
        wanted = _without_spacing(name)
        for style in self.listed:
            if wanted in (_without_spacing(style.name), _without_spacing(style.full_name)):
                return style
        for style in self._each_face:
            if wanted == _without_spacing(style.family):
                return self._regular_of(style.family)
        return None

    def short_name(self, style: FontStyle) -> str:
        """Returns what to call a style in a deck. The family is left out if the file has only one."""
        if len({each.family for each in self._each_face}) == 1:
            return style.name
        return style.full_name

    def bolder(self, style: FontStyle) -> FontStyle | None:
        """Returns the style that sets bold words within another, if the file has one."""
        wanted = BLACK_WEIGHT if style.is_bold else BOLD_WEIGHT
        candidates = [self._varied(style, "wght", wanted), *self._siblings(style, style.is_italic)]
        visible = [each for each in candidates if each.weight >= style.weight * _VISIBLY_BOLDER]
        return min(visible, key=lambda each: abs(each.weight - wanted), default=None)

    def italic(self, style: FontStyle) -> FontStyle | None:
        """Returns the italic of a style, if the file has one."""
        for candidate in (self._varied(style, "ital", 1), self._varied(style, "slnt", -12)):
            if candidate.is_italic:
                return candidate
        siblings = [self._varied(each, "wght", style.weight) for each in self._siblings(style, True)]
        as_bold = [each for each in siblings if each.is_bold == style.is_bold]
        return min(as_bold, key=lambda each: abs(each.weight - style.weight), default=None)

    @cached_property
    def _each_face(self) -> list[FontStyle]:
        return [_plainest_instance(face) for face in self._faces]

    def _regular_of(self, family: str) -> FontStyle:
        def distance_from_regular(style: FontStyle) -> tuple[bool, float, float]:
            return (style.is_italic, abs(style.width - NORMAL_WIDTH), abs(style.weight - REGULAR_WEIGHT))

        return min((each for each in self._each_face if each.family == family), key=distance_from_regular)

    def _siblings(self, style: FontStyle, is_italic: bool) -> list[FontStyle]:
        """These are the other faces of a collection that have a style's family and width."""
        return [
            each
            for each in self._each_face
            if each.face_index != style.face_index
            and (each.family, each.width, each.is_italic) == (style.family, style.width, is_italic)
        ]

    def _varied(self, style: FontStyle, tag: str, value: float) -> FontStyle:
        """Moves a style along one axis, as far as the font allows. With no such axis, it stays as it is."""
        face = self._faces[style.face_index]
        coordinates = list(style.coordinates)
        for index, axis in enumerate(face.axis_infos):
            if axis.tag == tag:
                coordinates[index] = min(max(value, axis.min_value), axis.max_value)
        if tuple(coordinates) == style.coordinates:
            return style
        return _instance(face, coordinates)


def _plainest_instance(face: uharfbuzz.Face) -> FontStyle:
    """A variable font's own default is often its thinnest or narrowest instance."""
    if not face.axis_infos:
        return _describe(face, _first_name(face, _STYLE_NAME_IDS), ())
    usual_values = {"wght": REGULAR_WEIGHT, "wdth": NORMAL_WIDTH}
    coordinates = []
    for axis in face.axis_infos:
        value = usual_values.get(axis.tag, axis.default_value)
        if not axis.min_value <= value <= axis.max_value:
            value = axis.default_value
        coordinates.append(value)
    return _instance(face, coordinates)


def _instance(face: uharfbuzz.Face, coordinates: Sequence[float]) -> FontStyle:
    """An instance that the font has no name for is called after its looks."""
    for instance in face.named_instances:
        if list(instance.design_coords) == list(coordinates):
            return _describe(face, face.get_name(instance.subfamily_name_id) or "", coordinates)
    style = _describe(face, "", coordinates)
    name = "Bold" if style.is_bold else "Regular"
    if style.is_italic:
        name += " Italic"
    return replace(style, name=name)


def _describe(face: uharfbuzz.Face, name: str, coordinates: Sequence[float]) -> FontStyle:
    font = uharfbuzz.Font(face)
    if coordinates:
        font.set_var_coords_design(list(coordinates))
    tags = uharfbuzz.StyleTag
    is_italic = font.get_style_value(tags.ITALIC) >= 1 or font.get_style_value(tags.SLANT_ANGLE) < 0
    return FontStyle(
        family=_first_name(face, _FAMILY_NAME_IDS),
        name=name,
        weight=font.get_style_value(tags.WEIGHT),
        width=font.get_style_value(tags.WIDTH),
        is_italic=is_italic,
        face_index=face.index,
        coordinates=tuple(map(float, coordinates)),
    )


def _first_name(face: uharfbuzz.Face, name_ids: tuple[int, ...]) -> str:
    for name_id in name_ids:
        name = face.get_name(name_id)
        if name:
            return str(name)
    return ""


def _without_spacing(name: str) -> str:
    """People write "Semi Bold", "semi-bold" and "SemiBold"."""
    return "".join(letter for letter in name.casefold() if letter.isalnum())
