"""Reads the values of a template's keys: inks, lengths, boxes, styles, conditions and repeats."""

import math
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Literal

from cardkit.deck.named_fonts import typeface_name
from cardkit.deck.texts.markup import MarkupError, Placeholder, parse_markup, parse_path
from cardkit.diagnostics import Diagnostics, Message, Place, quoted
from cardkit.files.yaml.tree import Map, Seq
from cardkit.graphics.outlines import Outline
from cardkit.graphics.svg_paths import parse_svg_path
from cardkit.template.expressions import Expression, FieldPath, parse_expression
from cardkit.template.layers import Clip, Condition, Paint, Repeat
from cardkit.template.lengths import Extent, Length, RelativeBox, parse_length
from cardkit.template.loading.name_checks import NamesInUse
from cardkit.template.styles import DEFAULT_INK, Style
from cardkit.text.style import TextStyle

if TYPE_CHECKING:
    from cardkit.template.layer_effects import Effects

_EFFECT_KEYS = frozenset({"opacity", "shadow", "outline", "decorative", "bar"})
_KEYS_OF_A_GRADIENT_OR_A_PATH = ("fill", "stroke", "ink", "clip")
_TEXT_SETTINGS = frozenset(setting.name for setting in fields(TextStyle))
_REPEAT_ALIGNMENTS = {"start": 0, "centre": 0.5, "end": 1}
_NEAR_SIDE = Length(0, 0)
_FAR_SIDE = Length(1, 0)

# What stands in for a wrong value.
_ANY_PATH = ("name",)
_ANY_LENGTH = Length(0, 1)


class ValueReader:
    """Reads values that have passed the schema, and notes in `names` each name that they use.

    A wrong value is reported and a harmless one returned for it, so that all errors are found in one run.
    """

    def __init__(self, diagnostics: Diagnostics) -> None:
        self.names = NamesInUse()
        self._diagnostics = diagnostics

    def error(self, place: Place, message: Message, hint: Message) -> None:
        """Reports an error in the template."""
        self._diagnostics.error("template", place, message, hint)

    def expression(self, source: Map, key: str) -> Expression:
        """Reads a literal or a placeholder, with its filters; or a gradient, where the schema allows one."""
        if isinstance(source[key], Map):
            from cardkit.template.loading.gradient_reader import read_gradient

            return read_gradient(source[key], self)
        return self.parsed_expression(source[key], source.at(key))

    def parsed_expression(self, written: str | float, place: Place) -> Expression:
        """Reads a literal or a placeholder that stands at a place, with its filters."""
        try:
            expression = parse_expression(written)
        except MarkupError as error:
            self.error(place, error.message, error.hint)
            return DEFAULT_INK
        if isinstance(expression.literal, str):
            self.names.entries.add(expression.literal)
        for path in expression.paths:
            self._note_path(path, place)
        return expression

    def effects(self, source: Map, base: "Effects | None") -> "Effects | None":
        """Returns the effects of a layer or a style, over those of its `base`; or None if it has none."""
        if not _has_effects(source):
            return base
        from cardkit.template.loading.effect_reader import read_effects

        return read_effects(source, base, self)

    def placeholder_paths(self, text: str, place: Place) -> tuple[FieldPath, ...]:
        """Reads the text of a text layer, and returns the paths of its placeholders."""
        try:
            pieces = parse_markup(text)
        except MarkupError as error:
            self.error(place, error.message, error.hint)
            return ()
        paths = tuple(piece.path for piece in pieces if isinstance(piece, Placeholder))
        for path in paths:
            self._note_path(path, place)
        return paths

    def style(self, source: Map, base: Style) -> Style:
        """Returns a style with the text settings that a layer, or an entry under `styles`, gives."""
        settings = {key: value for key, value in source.items() if key in _TEXT_SETTINGS}
        for key in ("ink", "accent"):
            if key in source:
                settings[key] = self.expression(source, key)
        if "font" in source:
            settings["font"] = typeface_name(source["font"])
            self.names.typefaces.append((settings["font"], source.at("font")))
        style = replace(base, **settings, effects=self.effects(source, base.effects))
        if style.min_size > style.size:
            return replace(style, min_size=style.size)
        return style

    def paint(self, source: Map, usual_width: float) -> Paint:
        """Reads the `fill`, `stroke`, `line` and `dash` of a layer or of an icon's part."""
        fill = self.expression(source, "fill") if "fill" in source else None
        stroke = self.expression(source, "stroke") if "stroke" in source else None
        return Paint(fill, stroke, source.get("line", usual_width), tuple(source.get("dash", ())))

    def outline(self, source: Map) -> Outline:
        """Reads the SVG data under `path`. Without that key, the outline is empty."""
        if "path" not in source:
            return ()
        try:
            return parse_svg_path(source["path"])
        except ValueError:
            hint = Message("write it like {example}", example="M0 0 L10 0 L5 8 Z")
            self.error(source.at("path"), Message("this is not SVG path data"), hint)
            return ()

    def length(self, written: str | float, place: Place) -> Length:
        """Reads one length."""
        length = parse_length(written)
        if length is None:
            message = Message("{value} is not a length", value=quoted(written))
            hint = Message("write it like 4, 0.25in, 50% or 50% - 4")
            if "{" in str(written):
                hint = Message(
                    "to take a length from a field, write the greatest length here, and add {example}",
                    example="bar: {field: attack, most: 10}",
                )
            self.error(place, message, hint)
            return _ANY_LENGTH
        return length

    def box(self, source: Seq) -> RelativeBox:
        """Reads a box, which is written [x, y, width, height]."""
        x = self._box_entry(source, 0, rest=_NEAR_SIDE)
        y = self._box_entry(source, 1, rest=_NEAR_SIDE)
        width = self._box_entry(source, 2, rest=_FAR_SIDE)
        height = self._box_entry(source, 3, rest=_FAR_SIDE)
        return RelativeBox(across=Extent(x, width), down=Extent(y, height))

    def repeat(self, source: Map) -> Repeat:
        """Reads a layer's `repeat`."""
        over = source["over"]
        if not isinstance(over, int):
            over = self._path(source, "over")
        return Repeat(
            over,
            arrangement=source["as"],
            gap=source.get("gap", 0),
            most=source.get("most"),
            align=_REPEAT_ALIGNMENTS[source.get("align", "centre")],
            arc=source.get("arc"),
        )

    def conditions(self, source: Map | Seq) -> tuple[Condition, ...]:
        """Reads a layer's `when`, which is one condition or a list of them."""
        if isinstance(source, Map):
            return (self._condition(source),)
        return tuple(self._condition(each) for each in source)

    def _condition(self, source: Map) -> Condition:
        keys = set(source)
        if keys == {"has"}:
            return Condition(self._path(source, "has"), "has")
        if keys == {"lacks"}:
            return Condition(self._path(source, "lacks"), "lacks")
        if keys in ({"field", "least"}, {"field", "most"}, {"field", "least", "most"}):
            least = source.get("least", -math.inf)
            most = source.get("most", math.inf)
            return Condition(self._path(source, "field"), "within", least=least, most=most)
        if keys == {"field", "is"}:
            return self._comparison(source, "is")
        if keys == {"field", "not"}:
            return self._comparison(source, "not")
        hint = Message(
            "write {has}, {lacks}, or {field} with is, not, least or most",
            has="{has: FIELD}",
            lacks="{lacks: FIELD}",
            field="{field: FIELD}",
        )
        self.error(source.place, Message("this is not a condition"), hint)
        return Condition(_ANY_PATH, "has")

    def _comparison(self, source: Map, test: Literal["is", "not"]) -> Condition:
        options = source[test]
        if not isinstance(options, Seq):
            options = [options]
        words = tuple(str(option).lower() for option in options)
        condition = Condition(self._path(source, "field"), test, words)
        self.names.comparisons.append((condition, source.place))
        return condition

    def _box_entry(self, source: Seq, index: int, rest: Length) -> Length:
        if source[index] == "rest":
            return rest
        return self.length(source[index], source.places[index])

    def _path(self, source: Map, key: str) -> FieldPath:
        """Reads the name of a field, which may be written with braces or without."""
        try:
            path = parse_path(source[key].strip("{ }"))
        except MarkupError as error:
            self.error(source.at(key), error.message, error.hint)
            return _ANY_PATH
        self._note_path(path, source.at(key))
        return path

    def _note_path(self, path: FieldPath, place: Place) -> None:
        self.names.fields.append((path[0], place))


def basic_clip(source: Map) -> Clip | None:
    """Reads a layer's `clip`, if it names a shape and is not a path."""
    if not isinstance(source.get("clip"), str):
        return None
    return Clip(source["clip"], radius=source.get("radius", 0), inset=source.get("inset", 0))


def _has_effects(source: Map) -> bool:
    if not _EFFECT_KEYS.isdisjoint(source) or ("clip" in source and source["type"] == "image"):
        return True
    return any(isinstance(source.get(key), Map) for key in _KEYS_OF_A_GRADIENT_OR_A_PATH)
