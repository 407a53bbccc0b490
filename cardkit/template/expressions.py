"""A template's values: a literal or one {placeholder}, passed through filters that mix inks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardkit.deck.markup import Filter, MarkupError, parse_filters, parse_path
from cardkit.deck.values import FieldError, Scope, Value, find, require
from cardkit.diagnostics import quoted, suggest
from cardkit.graphics.inks import Ink, contrasting, parse_ink, readable, shade, tint

Palette = Mapping[str, Ink]

_MIXERS = {"tint": tint, "shade": shade}
_ADJUSTERS = {"contrast": contrasting, "readable": readable}
_PERCENTAGES = {str(number) for number in range(101)}


@dataclass(frozen=True)
class Expression:
    """The first of `paths` that has a value; failing that `literal`, if there is one."""

    literal: str | float | None = None
    paths: tuple[tuple[str, ...], ...] = ()
    filters: tuple[Filter, ...] = ()

    def value(self, scope: Scope, palette: Palette) -> Value:
        found = (find(scope, path) for path in self.paths)
        value = next((each for each in found if each is not None), self.literal)
        if value is None:
            require(scope, self.paths[0])
        for each in self.filters:
            if each.name in _MIXERS:
                value = _MIXERS[each.name](as_ink(value, palette), int(each.argument) / 100)
            else:
                value = _ADJUSTERS[each.name](as_ink(value, palette))
        return value

    def ink(self, scope: Scope, palette: Palette) -> Ink:
        return as_ink(self.value(scope, palette), palette)


def parse_expression(typed: str | float) -> Expression:
    """Reads `gold|tint 40` or `{ink|or {colour.ink}|or gold|tint 40}`. Raises MarkupError."""
    if not isinstance(typed, str):
        return Expression(typed)
    head, *rest = (typed[1:-1] if _is_placeholder(typed) else typed).split("|")
    filters = list(parse_filters(rest))
    sources = [f"{{{head}}}" if _is_placeholder(typed) else head.strip()]
    while filters and filters[0].name == "or" and _is_placeholder(sources[-1]):
        sources.append(filters.pop(0).argument)
    literal = None if _is_placeholder(sources[-1]) else sources.pop()
    if literal and re.search("[{}]", literal):
        raise MarkupError("a value holds one placeholder and nothing else", 'write it like "{ink|tint 40}"')
    for each in filters:
        if each.name not in (names := (*_MIXERS, *_ADJUSTERS)):
            raise MarkupError(f"there is no filter {quoted(each.name)} here", suggest(each.name, names))
        if each.name in _MIXERS and each.argument not in _PERCENTAGES:
            raise MarkupError(f"{each.name} takes a whole number from 0 to 100", f"write {each.name} 40")
    return Expression(literal, tuple(parse_path(source[1:-1].strip()) for source in sources), tuple(filters))


def _is_placeholder(text: str) -> bool:
    return text.startswith("{") and text.endswith("}")


def as_ink(value: Value, palette: Palette) -> Ink:
    if isinstance(value, Ink):
        return value
    if isinstance(value, str) and (ink := palette.get(value) or parse_ink(value)):
        return ink
    otherwise = 'use a name from the palette, or a colour such as "#1f4e9c"'
    shown = value if isinstance(value, str) else "this value"
    raise FieldError(f"{quoted(shown)} is not an ink", suggest(shown, palette, otherwise))
