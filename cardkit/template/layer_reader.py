"""Reads the layers, styles and icons of a template that has passed its schema."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from cardkit.deck.markup import MarkupError, Placeholder, parse_markup, parse_path
from cardkit.diagnostics import Diagnostics, Place, deck_error, quoted, suggest
from cardkit.files import limits
from cardkit.files.units import MILLIMETRES
from cardkit.files.yaml.tree import Map, Seq
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box
from cardkit.template.expressions import Expression, parse_expression
from cardkit.template.layers import (
    Body,
    Caption,
    CardLayer,
    Condition,
    Extent,
    FieldPath,
    Frame,
    Icon,
    IconLayer,
    ImageLayer,
    Layer,
    Length,
    Paint,
    PathLayer,
    Repeat,
    Stack,
)
from cardkit.template.styles import Style

REPEAT_NAMES = ("item", "number", "count", "last")
TURN, SHARE = "turn of the ring", "share of the ring"  # with spaces, so that no path can name them

_AMOUNT = r"(\d+\.?\d*|\.\d+) *"
_LENGTH = re.compile(rf"(?:{_AMOUNT}%)? *(?:([+-])? *{_AMOUNT}(mm|cm|in|pt)?)?")
_STYLE_KEYS = {each.name for each in fields(Style)}
_STYLE_TERMS = ("ink", "accent")


class LayerReader:
    def __init__(
        self, styles: Mapping[str, Map], components: Mapping[str, Seq], diagnostics: Diagnostics
    ) -> None:
        self.diagnostics = diagnostics
        self.mentions: list[tuple[str, Place]] = []  # the first name of every path
        self.comparisons: list[tuple[Condition, Place]] = []
        self.used: set[str] = set()  # every style, component and literal that is named
        self.bound: set[str] = set(REPEAT_NAMES)
        self.styles = {name: self._style(typed, Style()) for name, typed in styles.items()}
        self._typed_components = components
        self._components: dict[str, tuple[Layer, ...]] = {}
        self._opened: list[str] = []
        self._levels = 0

    def stack(self, typed: Seq) -> Layer:
        layers = self._layers(typed)
        return Layer(Stack(layers), typed.place, tuple(sorted(_reads(layers))))

    def icon(self, typed: Map) -> Icon:
        width, height = typed.get("view", (100, 100))
        parts = []
        for part in typed["parts"]:
            outline = self._outline(part) if "path" in part else ()
            for x, y, radius in part.get("circles", ()):
                outline += outlines.ellipse(Box(x, y, 0, 0).grown(radius))
            for x, y, across, down, *radius in part.get("rectangles", ()):
                outline += outlines.rectangle(Box(x, y, across, down), *radius)
            paint = self._paint(part, set(), typed.get("line", 0))
            if "fill" not in part and "stroke" not in part:
                paint = replace(paint, fill=Expression("self"))
            parts.append((outline, paint))
        return Icon(width, height, tuple(parts))

    def _layers(self, typed: Seq) -> tuple[Layer, ...]:
        self._levels += 1
        if self._levels > limits.YAML_LEVELS:
            message = f"groups and components lie deeper than the limit of {limits.YAML_LEVELS} levels"
            raise deck_error("limit", typed.place, message, "take out some of the groups")
        layers = tuple(map(self._layer, typed))
        self._levels -= 1
        return layers

    def _layer(self, typed: Map) -> Layer:
        reads: set[str] = set()
        body = self._body(typed, reads)
        depth = max((layer.depth for layer in body.layers), default=0) if isinstance(body, Stack) else 0
        depth += typed["type"] == "component"
        if depth > limits.COMPONENT_LEVELS:
            raise _too_deep(typed)

        bound = typed.section("with")
        self.bound.update(bound)
        reads -= bound.keys()
        bindings = {name: self._term(bound, name, reads) for name in bound}
        if typed.get("upright"):
            reads.add(TURN)
        repeat = self._repeat(typed["repeat"], reads) if "repeat" in typed else None
        when = typed.get("when", ())
        conditions = tuple(
            self._condition(each, reads) for each in ([when] if isinstance(when, Map) else when)
        )
        return Layer(
            body,
            typed.place,
            tuple(sorted(reads)),
            depth,
            frame=self._frame(typed["box"]) if "box" in typed else None,
            span=self._length(typed["span"], typed.at("span")) if "span" in typed else None,
            when=conditions,
            repeat=repeat,
            bindings=bindings,
            **{
                key: typed[key]
                for key in ("square", "bleed", "rotate", "upright", "grow", "low_ink")
                if key in typed
            },
        )

    def _body(self, typed: Map, reads: set[str]) -> Body:
        match typed["type"]:
            case "text":
                return self._caption(typed, reads)
            case "icon":
                ink = self._term(typed, "ink", reads) if "ink" in typed else Style.ink
                return IconLayer(self._term(typed, "icon", reads), ink, typed.get("fit") == "crop")
            case "image":
                return ImageLayer(self._term(typed, "picture", reads))
            case "card":
                return CardLayer(self._term(typed, "card", reads), typed.get("side") == "back")
            case "group" | "component":
                layers = self._layers(typed["layers"]) if "layers" in typed else self._component(typed)
                reads |= _reads(layers)
                return Stack(
                    layers, typed.get("flow"), typed.get("gap", 0), typed.get("clip"), typed.get("radius", 0)
                )
        if typed["type"] == "wedge" and "sweep" not in typed:
            reads.add(SHARE)
        return PathLayer(
            typed["type"],
            self._paint(typed, reads, 0.25),
            radius=typed.get("radius", 0),
            sweep=typed.get("sweep"),
            hole=typed.get("hole", 0),
            outline=self._outline(typed) if "path" in typed else (),
            view=(typed["view"][0], typed["view"][1]) if "view" in typed else None,
        )

    def _component(self, typed: Map) -> tuple[Layer, ...]:
        name = typed["name"]
        self.used.add(name)
        if name not in self._typed_components:
            self._fail(
                typed.at("name"),
                f"there is no component {quoted(name)}",
                suggest(name, self._typed_components),
            )
            return ()
        if name in self._opened:
            message = f"component {quoted(name)} contains itself: {' > '.join([*self._opened, name])}"
            raise deck_error("limit", typed.at("name"), message, "take one of them out of the circle")
        if len(self._opened) >= limits.COMPONENT_LEVELS:
            raise _too_deep(typed)
        if name not in self._components:
            self._opened.append(name)
            self._components[name] = self._layers(self._typed_components[name])
            self._opened.pop()
        return self._components[name]

    def _caption(self, typed: Map, reads: set[str]) -> Caption:
        name = typed.get("style")
        self.used.add(str(name))
        if name is not None and name not in self.styles:
            self._fail(typed.at("style"), f"there is no style {quoted(name)}", suggest(name, self.styles))
        style = self._style(typed, self.styles.get(str(name), Style()))
        reads.update(path[0] for term in (style.ink, style.accent) if term for path in term.paths)
        text = str(typed["text"])
        try:
            paths = tuple(piece.path for piece in parse_markup(text) if isinstance(piece, Placeholder))
        except MarkupError as error:
            self._fail(typed.at("text"), error.message, error.hint)
            paths = ()
        for path in paths:
            self._mention(path, typed.at("text"), reads)
        return Caption(text, style, paths)

    def _style(self, typed: Map, base: Style) -> Style:
        given: dict[str, Any] = {key: value for key, value in typed.items() if key in _STYLE_KEYS}
        given.update((key, self._term(typed, key, set())) for key in _STYLE_TERMS if key in typed)
        style = replace(base, **given)
        return replace(style, min_size=min(style.min_size, style.size))

    def _paint(self, typed: Map, reads: set[str], line: float) -> Paint:
        fill, stroke = (self._term(typed, key, reads) if key in typed else None for key in ("fill", "stroke"))
        return Paint(fill, stroke, typed.get("line", line), tuple(typed.get("dash", ())))

    def _outline(self, typed: Map) -> outlines.Outline:
        try:
            return outlines.from_svg(typed["path"])
        except ValueError:
            self._fail(typed.at("path"), "this is not SVG path data", "write it like M0 0 L10 0 L5 8 Z")
            return ()

    def _term(self, typed: Map, key: str, reads: set[str]) -> Expression:
        try:
            term = parse_expression(typed[key])
        except MarkupError as error:
            self._fail(typed.at(key), error.message, error.hint)
            return Style.ink
        self.used.add(str(term.literal))
        for path in term.paths:
            self._mention(path, typed.at(key), reads)
        return term

    def _path(self, typed: Map, key: str, reads: set[str]) -> FieldPath:
        try:
            path = parse_path(typed[key].strip("{ }"))
        except MarkupError as error:
            self._fail(typed.at(key), error.message, error.hint)
            return ("name",)
        self._mention(path, typed.at(key), reads)
        return path

    def _mention(self, path: FieldPath, place: Place, reads: set[str]) -> None:
        reads.add(path[0])
        self.mentions.append((path[0], place))

    def _repeat(self, typed: Map, reads: set[str]) -> Repeat:
        reads -= {*REPEAT_NAMES, *([SHARE] if typed["as"] == "ring" else [])}
        over = typed["over"] if isinstance(typed["over"], int) else self._path(typed, "over", reads)
        align = {"start": 0, "centre": 0.5, "end": 1}[typed.get("align", "centre")]
        return Repeat(over, typed["as"], typed.get("gap", 0), typed.get("most"), align, typed.get("arc"))

    def _condition(self, typed: Map, reads: set[str]) -> Condition:
        if typed.keys() == {"has"}:
            return Condition(self._path(typed, "has", reads), "has")
        if typed.keys() == {"lacks"}:
            return Condition(self._path(typed, "lacks", reads), "lacks")
        if {"field"} < typed.keys() <= {"field", "least", "most"}:
            bounds = {key: typed[key] for key in ("least", "most") if key in typed}
            return Condition(self._path(typed, "field", reads), "within", **bounds)
        if typed.keys() not in ({"field", "is"}, {"field", "not"}):
            hint = "write {has: FIELD}, {lacks: FIELD}, or {field: FIELD} with is, not, least or most"
            self._fail(typed.place, "this is not a condition", hint)
            return Condition(("name",), "has")
        options = typed.get("is", typed.get("not"))
        words = tuple(str(each).lower() for each in (options if isinstance(options, Seq) else [options]))
        condition = Condition(self._path(typed, "field", reads), "is" if "is" in typed else "not", words)
        self.comparisons.append((condition, typed.place))
        return condition

    def _frame(self, typed: Seq) -> Frame:
        x, y, width, height = (
            None if each == "rest" else self._length(each, place)
            for each, place in zip(typed, typed.places, strict=True)
        )
        return Frame(_extent(x, width), _extent(y, height))

    def _length(self, typed: str | float, place: Place) -> Length:
        """A length that is only a negative amount counts back from the far side."""
        if not isinstance(typed, str):
            return Length(1 if typed < 0 else 0, typed)
        parts = _LENGTH.fullmatch(typed.strip()) if len(typed) < 30 else None
        percent, sign, number, unit = parts.groups() if parts else (None, None, None, None)
        if not (percent or number) or (percent and number and not sign):
            self._fail(place, f"{quoted(typed)} is not a length", "write it like 4, 0.25in, 50% or 50% - 4")
            return Length(0, 1)
        amount = float(number or 0) * MILLIMETRES[unit or "mm"] * (-1 if sign == "-" else 1)
        if percent:
            return Length(float(percent) / 100, amount)
        return Length(1 if amount < 0 else 0, amount)

    def _fail(self, place: Place, message: str, hint: str) -> None:
        self.diagnostics.error("template", place, message, hint)


def _extent(start: Length | None, length: Length | None) -> Extent:
    """A length that counts from the far side says where the box ends; "rest" ends it at that side."""
    length = length or Length(1, 0)
    return Extent(start or Length(0, 0), length, to_end=length.share == 1 and length.millimetres <= 0)


def _reads(layers: Iterable[Layer]) -> set[str]:
    return {name for layer in layers for name in layer.reads}


def _too_deep(typed: Map) -> Exception:
    message = f"components lie deeper than the limit of {limits.COMPONENT_LEVELS} levels"
    return deck_error("limit", typed.place, message, "put the layers of an inner component in its place")
