"""A template's values outside its texts: a literal or one {placeholder}, passed through filters.

`gold|tint 40` is a literal with a filter. `{ink|or {colour.ink}|or gold|tint 40}` tries two fields and
then a literal, and passes the first that it finds through the filter.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardkit.deck.texts.markup import Filter, MarkupError, parse_filters, parse_path
from cardkit.deck.values import FieldError, Scope, Value, find, require
from cardkit.diagnostics import Message, quoted, suggest
from cardkit.graphics.inks import Ink, contrasting, parse_ink, readable, shade, tint

Palette = Mapping[str, Ink]
FieldPath = tuple[str, ...]  # {effect.amount} is ("effect", "amount")

_PERCENTAGE_FILTERS = {"tint": tint, "shade": shade}
_PLAIN_FILTERS = {"contrast": contrasting, "readable": readable}
_FILTER_NAMES = (*_PERCENTAGE_FILTERS, *_PLAIN_FILTERS)
_PERCENTAGES = {str(number) for number in range(101)}
_SEE_THROUGH_INK = r"#[0-9a-fA-F]{8}|(rgba|hsla)\(.*|clear|transparent"
_INK_HINT = Message('use a name from the palette, or a colour such as "#1f4e9c"')


@dataclass(frozen=True)
class Expression:
    """A value that may depend on the card: the first of `paths` that has one, or else `literal`."""

    literal: str | float | None = None
    paths: tuple[FieldPath, ...] = ()
    filters: tuple[Filter, ...] = ()

    def value(self, scope: Scope, palette: Palette) -> Value:
        """Returns the expression's value. Raises FieldError if it has none, or a filter is given no ink."""
        value = self._unfiltered(scope)
        for ink_filter in self.filters:
            value = _apply(ink_filter, _as_ink(value, palette))
        return value

    def ink(self, scope: Scope, palette: Palette) -> Ink:
        """Returns the expression's value as an ink. Raises FieldError if it is not one."""
        return _as_ink(self.value(scope, palette), palette)

    def _unfiltered(self, scope: Scope) -> Value:
        for path in self.paths:
            value = find(scope, path)
            if value is not None:
                return value
        if self.literal is not None:
            return self.literal
        return require(scope, self.paths[0])  # raises the error that says which part of the path is absent


def parse_expression(written: str | float) -> Expression:
    """Reads a value from a template. Raises MarkupError if it is badly written."""
    if not isinstance(written, str):
        return Expression(written)
    if _is_placeholder(written):
        first, *rest = written[1:-1].split("|")
        source = "{" + first + "}"
    else:
        first, *rest = written.split("|")
        source = first.strip()
    filters = list(parse_filters(rest))

    # Each `or` gives the next source to try. A literal always has a value, so it ends the chain.
    placeholders = []
    literal = None
    while True:
        if not _is_placeholder(source):
            literal = source
            break
        placeholders.append(source[1:-1].strip())
        if not filters or filters[0].name != "or":
            break
        source = filters.pop(0).argument

    if literal and ("{" in literal or "}" in literal):
        message = Message("a value holds one placeholder and nothing else")
        raise MarkupError(message, Message("write it like {example}", example='"{ink|tint 40}"'))
    for ink_filter in filters:
        _check_filter(ink_filter)
    paths = tuple(parse_path(placeholder) for placeholder in placeholders)
    return Expression(literal, paths, tuple(filters))


def _is_placeholder(text: str) -> bool:
    return text.startswith("{") and text.endswith("}")


def _check_filter(ink_filter: Filter) -> None:
    name = ink_filter.name
    if name not in _FILTER_NAMES:
        message = Message("there is no filter {name} here", name=quoted(name))
        raise MarkupError(message, suggest(name, _FILTER_NAMES))
    if name in _PERCENTAGE_FILTERS and ink_filter.argument not in _PERCENTAGES:
        message = Message("{filter} takes a whole number from 0 to 100", filter=name)
        raise MarkupError(message, Message("write {filter} 40", filter=name))


def _apply(ink_filter: Filter, ink: Ink) -> Ink:
    if ink_filter.name in _PERCENTAGE_FILTERS:
        return _PERCENTAGE_FILTERS[ink_filter.name](ink, int(ink_filter.argument) / 100)
    return _PLAIN_FILTERS[ink_filter.name](ink)


def _as_ink(value: Value, palette: Palette) -> Ink:
    if isinstance(value, Ink):
        return value
    if not isinstance(value, str):
        raise FieldError(Message("this value is not an ink"), _INK_HINT)
    if value in palette:
        return palette[value]
    ink = parse_ink(value)
    if ink is None:
        message = Message("{value} is not an ink", value=quoted(value))
        raise FieldError(message, suggest(value, palette, _hint_for_ink(value)))
    return ink


def _hint_for_ink(written: str) -> Message:
    """Those who know CSS write a gradient, or an ink that can be seen through, as they would there."""
    if "gradient" in written or written.endswith("%"):
        return Message("write a gradient like {example}", example="{linear: [gold, {ink: red, at: 60%}]}")
    if re.fullmatch(_SEE_THROUGH_INK, written):
        return Message(
            "to see through a layer, give it a plain ink and add {example}", example="opacity: 50%"
        )
    return _INK_HINT
