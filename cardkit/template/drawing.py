"""Walks a template's layers for one set of values: conditions, repeats, boxes and groups."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardkit.deck.placeholders import fill, plain
from cardkit.deck.values import (
    AlreadyReportedError,
    Broken,
    FieldError,
    File,
    IconName,
    Picture,
    Record,
    Scope,
    Value,
    Wording,
    find,
    require,
)
from cardkit.diagnostics import PendingDiagnostic, quoted
from cardkit.files import limits
from cardkit.graphics import outlines
from cardkit.graphics.geometry import Box, between, rotated
from cardkit.graphics.shapes import Group, Shape
from cardkit.template.errors import DrawingError, placeholder_diagnostic
from cardkit.template.field_layout import is_blank
from cardkit.template.layer_reader import SHARE, TURN
from cardkit.template.layers import (
    Caption,
    CardLayer,
    Condition,
    IconLayer,
    ImageLayer,
    Layer,
    PathLayer,
    Repeat,
    Stack,
)
from cardkit.template.painter import Painter
from cardkit.template.stacks import Need, along, flowed

DrawCard = Callable[[Value, bool, Box], Shape | None]

_EDGE = 0.01


class _Drawn(NamedTuple):
    shape: Shape | None
    pending: tuple[PendingDiagnostic, ...]
    shapes: int


class _TooManyShapesError(Exception):
    pass


class Drawing:
    """Draws a layer once for each box and set of values that it reads, so that cards share their art.

    `edge` is the card or page; a layer that bleeds reaches from it to `beyond`.
    """

    def __init__(self, painter: Painter, edge: Box, beyond: Box, draw_card: DrawCard | None = None) -> None:
        self.painter = painter
        self.palette = painter.template.palette
        self.pending = painter.pending
        self.edge = edge
        self.beyond = beyond
        self.draw_card = draw_card
        self._drawn: dict[tuple[object, ...], _Drawn] = {}
        self._count = 0

    def draw(self, layer: Layer, box: Box, scope: Scope) -> Group:
        """Leaves what went wrong in `faults`."""
        self._count = 0
        try:
            shape = self._layer(layer, box, scope)
        except _TooManyShapesError:
            message = f"this design has more than the limit of {limits.FACE_SHAPES:,} shapes after repeats"
            self.pending.append(
                PendingDiagnostic("limit", layer.place, message, "repeat less; nested repeats multiply")
            )
            shape = None
        return shape if isinstance(shape, Group) else Group((shape,) if shape else ())

    def _tally(self, count: int) -> None:
        self._count += count
        if self._count > limits.FACE_SHAPES:
            raise _TooManyShapesError

    def _layer(self, layer: Layer, parent: Box, scope: Scope) -> Shape | None:
        key = (layer, parent, *[_identity(scope.get(name)) for name in layer.reads])
        if known := self._drawn.get(key):
            self.pending += known.pending
            self._tally(known.shapes)
            return known.shape
        pending, count = len(self.pending), self._count
        shape = None
        try:
            if self._is_shown(layer, scope):
                shape = self._shown(layer, parent, scope)
        except DrawingError as error:
            self.pending.append(error.fault)
        except FieldError as error:
            self.pending.append(placeholder_diagnostic(error, layer.place, "the template"))
        except AlreadyReportedError:
            pass
        if self._count == count:
            self._tally(1)  # layers that draw nothing still cost time
        self._drawn[key] = _Drawn(shape, tuple(dict.fromkeys(self.pending[pending:])), self._count - count)
        return shape

    def _is_shown(self, layer: Layer, scope: Scope) -> bool:
        if self.painter.low_ink and layer.low_ink == "hide":
            return False
        return not layer.when or all(_holds(condition, scope) for condition in layer.when)

    def _shown(self, layer: Layer, parent: Box, scope: Scope) -> Shape | None:
        box = layer.frame.within(parent) if layer.frame else parent
        if box.width <= 0 or box.height <= 0:
            raise DrawingError(
                "template", layer.place, "this layer is left no room", "check its box, or use a larger card"
            )
        box = box.fitted(1, 1) if layer.square else box
        box = self._bled(box) if layer.bleed else box
        shapes = (
            list(self._repeated(layer, layer.repeat, box, scope))
            if layer.repeat
            else self._once(layer, box, scope)
        )
        turn = layer.rotate - (_number(scope.get(TURN)) if layer.upright else 0)
        if len(shapes) <= 1 and not turn:
            return shapes[0] if shapes else None
        return Group(tuple(shapes), rotated(turn, *box.centre) if turn else None)

    def _bled(self, box: Box) -> Box:
        edge, beyond = self.edge, self.beyond
        return between(
            beyond.x if box.x <= edge.x + _EDGE else box.x,
            beyond.y if box.y <= edge.y + _EDGE else box.y,
            beyond.right if box.right >= edge.right - _EDGE else box.right,
            beyond.bottom if box.bottom >= edge.bottom - _EDGE else box.bottom,
        )

    def _repeated(self, layer: Layer, repeat: Repeat, box: Box, scope: Scope) -> Iterator[Shape]:
        items = _items(repeat, scope)
        count = len(items)
        for index, item in enumerate(items):
            if not isinstance(layer.body, Stack) or not layer.body.layers:
                self._tally(1)
            inner: dict[str, Value] = {**scope, "item": item, "number": index + 1, "count": count}
            inner["last"] = index + 1 == count
            if repeat.arrangement != "ring":
                yield from self._once(layer, _share(repeat, box, index, count), inner)
                continue
            turn = index * 360 / count if repeat.arc is None else (index - (count - 1) / 2) * repeat.arc
            inner[SHARE] = 360 / count
            inner[TURN] = turn + layer.rotate
            yield Group(tuple(self._once(layer, box, inner)), rotated(turn, *box.centre))

    def _once(self, layer: Layer, box: Box, scope: Scope) -> list[Shape]:
        if layer.bindings:
            scope = {
                **scope,
                **{name: term.value(scope, self.palette) for name, term in layer.bindings.items()},
            }
        body, solid = layer.body, layer.low_ink == "solid"
        match body:
            case Stack():
                return self._stack(body, box, scope)
            case PathLayer():
                return [self.painter.path(_outline(body, box, scope), body.paint, scope, solid)]
            case Caption():
                return self.painter.text(
                    fill(body.text, scope), body.style, box, scope, _blamed(body, layer, scope)
                )
            case IconLayer():
                icon = body.icon.value(scope, self.palette)
                name, place = (
                    (icon.name, icon.place) if isinstance(icon, IconName) else (plain(icon), layer.place)
                )
                return [
                    self.painter.icon(name, box, body.ink.ink(scope, self.palette), place, solid, body.cover)
                ]
            case ImageLayer():
                picture = body.picture.value(scope, self.palette)
                if not isinstance(picture, Picture):
                    picture = Picture(File(self.painter.deck.folder, plain(picture), layer.place))
                return [self.painter.image(picture, box)]
            case CardLayer():
                if self.draw_card is None:
                    raise FieldError(
                        "a card layer can only stand in a rulebook figure", "move it under figures:"
                    )
                card = self.draw_card(body.card.value(scope, self.palette), body.back, box)
                return [card] if card else []

    def _stack(self, stack: Stack, box: Box, scope: Scope) -> list[Shape]:
        layers = (
            [layer for layer in stack.layers if self._is_shown(layer, scope)] if stack.flow else stack.layers
        )
        boxes = (
            flowed(stack, list(layers), box, lambda layer: self._need(layer, box, scope))
            if stack.flow
            else [box] * len(layers)
        )
        drawn = (self._layer(layer, each, scope) for layer, each in zip(layers, boxes, strict=True))
        shapes = [shape for shape in drawn if shape]
        if not layers:
            self._tally(1)
        if stack.clip is None:
            return shapes
        clip = outlines.ellipse(box) if stack.clip == "ellipse" else outlines.rectangle(box, stack.radius)
        return [Group(tuple(shapes), clip=clip)]

    def _need(self, layer: Layer, column: Box, scope: Scope) -> Need | None:
        """Of a plain text layer, with the margins that its box leaves."""
        caption = layer.body
        box = layer.frame.within(column) if layer.frame else column
        if not isinstance(caption, Caption) or layer.repeat or layer.bindings:
            return None
        try:
            spans, blamed = fill(caption.text, scope), _blamed(caption, layer, scope)
        except (FieldError, AlreadyReportedError):
            return None  # reported when it is drawn
        need = self.painter.text_need(spans, caption.style, box.width, blamed)
        margins = column.height - box.height if layer.frame and layer.frame.down.to_end else 0
        return Need(need.least + margins, need.at_ease + margins)


def _identity(value: Value) -> object:
    """Numbers go by how they print: 1, 1.0 and true are equal to Python."""
    if isinstance(value, int | float):
        return (repr(value),)
    return tuple(map(_identity, value)) if type(value) is tuple else value


def _number(value: Value) -> float:
    return value if isinstance(value, int | float) else 0


def _holds(condition: Condition, scope: Scope) -> bool:
    value = find(scope, condition.path)
    if condition.test in ("has", "lacks"):
        # 0 is a value.
        is_there = not (value is None or value is False or value in ("", ()) or is_blank(value))
        return is_there == (condition.test == "has")
    if isinstance(value, Wording) and value.source != value.untranslated:
        value = replace(value, source=value.untranslated, language="", filled=None)
    if condition.test == "within":
        return isinstance(value, int | float) and condition.least <= value <= condition.most
    return (_as_option(value) in condition.options) == (condition.test == "is")


def _as_option(value: Value) -> str:
    if isinstance(value, Record):
        value = value.get("id")
    if isinstance(value, tuple):
        return ""
    return (str(value) if isinstance(value, bool) else plain(value)).lower()


def _items(repeat: Repeat, scope: Scope) -> tuple[Value, ...]:
    over = repeat.over if isinstance(repeat.over, int) else require(scope, repeat.over)
    if isinstance(over, int):
        return tuple(range(1, min(over, limits.FACE_SHAPES + 1) + 1))
    if isinstance(over, Record | tuple):
        return tuple(
            each
            for each in (over.values() if isinstance(over, Record) else over)
            if not isinstance(each, Broken)
        )
    raise FieldError(f"{quoted(plain(over))} cannot be repeated over", "name a list or a whole number")


def _share(repeat: Repeat, box: Box, index: int, count: int) -> Box:
    is_row = repeat.arrangement == "row"
    room = (box.width if is_row else box.height) - repeat.gap * (count - 1)
    if room <= 0:
        raise FieldError(f"there is no room for {count} repeats", "repeat less, or make the gap smaller")
    length = min(room / count, repeat.most or room)
    return along(box, is_row, (room - length * count) * repeat.align + index * (length + repeat.gap), length)


def _outline(body: PathLayer, box: Box, scope: Scope) -> outlines.Outline:
    match body.kind:
        case "rectangle":
            return outlines.rectangle(box, body.radius)
        case "ellipse":
            return outlines.ellipse(box)
        case "wedge":
            return outlines.wedge(box, body.sweep or _number(scope.get(SHARE)) or 360, body.hole)
        case "path":
            width, height = body.view or (box.width, box.height)
            return outlines.stretched(body.outline, box.x, box.y, box.width / width, box.height / height)


def _blamed(caption: Caption, layer: Layer, scope: Scope) -> Wording:
    """The user's longest text in a caption: the one to mend if the caption is faulty."""
    values = [find(scope, path) for path in caption.paths]
    values = [value.get("name") if isinstance(value, Record) else value for value in values]
    wordings = [value for value in values if isinstance(value, Wording) and value.is_users]
    currency = find(scope, ("deck", "currency"))
    if not wordings and "|money" in caption.text and isinstance(currency, Wording):
        return Wording("", currency.place, "an amount in this currency", Record(), Record())
    fallback = Wording("", layer.place, f"the text {quoted(caption.text)}", Record(), Record())
    return max(wordings, key=lambda wording: len(wording.source), default=fallback)
