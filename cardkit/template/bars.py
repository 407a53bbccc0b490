"""Shortens a layer's box by the number in one of the card's fields, which makes a bar of it."""

import sys
from dataclasses import dataclass, replace
from typing import Literal

from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import FieldError, Scope, Value, Wording, find
from cardkit.diagnostics import Message, quoted
from cardkit.files.loose_values import as_decimal
from cardkit.graphics.geometry import Box
from cardkit.template.conditions import as_option
from cardkit.template.expressions import Expression
from cardkit.template.stacks import slice_of

_SHORTEST = 0.01  # a shorter bar cannot be seen, and would leave its layer no room


@dataclass(frozen=True)
class Bar:
    """A layer's `bar`. It is empty when `amount` is `least` or less, and full when it is `most` or more."""

    amount: Expression
    least: Expression
    most: Expression
    starts_at: Literal["left", "right", "top", "bottom"]

    def part_of(self, box: Box, scope: Scope) -> Box | None:
        """Returns the part of a box that the bar fills, or None if it is empty. Raises FieldError."""
        is_row = self.starts_at in ("left", "right")
        side = box.width if is_row else box.height
        length = side * self._share(scope)
        if length < _SHORTEST:
            return None
        start = 0 if self.starts_at in ("left", "top") else side - length
        return slice_of(box, is_row, start, length)

    def mirrored(self) -> "Bar":
        """Returns the bar for a layer that is turned round, in a right-to-left deck."""
        if self.starts_at == "left":
            return replace(self, starts_at="right")
        if self.starts_at == "right":
            return replace(self, starts_at="left")
        return self

    def _share(self, scope: Scope) -> float:
        least = _number_of(self.least, scope)
        most = _number_of(self.most, scope)
        if most <= least:
            raise no_range(least, most)
        amount = min(max(_number_of(self.amount, scope), least), most)
        return (amount - least) / (most - least)


def no_range(least: float, most: float) -> FieldError:
    """Returns the error for a bar that would be full no later than it is empty."""
    message = Message("a bar cannot run from {least:g} to {most:g}", least=least, most=most)
    return FieldError(message, Message('make its "most" larger than its "least", which is 0 if left out'))


def as_amount(value: Value) -> float | None:
    """Returns the number that a value stands for, if any. A spreadsheet may have kept it as "+3" or "25%"."""
    if isinstance(value, Wording):
        value = as_option(value)  # which is the same in every translation
    if isinstance(value, str):
        value = as_decimal(value.strip().removeprefix("+").removesuffix("%").strip())
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    if abs(value) > sys.float_info.max:
        return None
    return float(value)


def _number_of(expression: Expression, scope: Scope) -> float:
    for path in expression.paths:
        value = find(scope, path)
        if value is not None:
            return _number_in_field(".".join(path), value)
    number = as_amount(expression.literal)
    if number is not None:
        return number
    field = ".".join(expression.paths[0])
    message = Message("there is no {field} for the bar", field=quoted(field))
    hint = Message("fill it in, or give the layer {condition}", condition=f"when: {{has: {field}}}")
    raise FieldError(message, hint)


def _number_in_field(field: str, value: Value) -> float:
    number = as_amount(value)
    if number is not None:
        return number
    message = Message(
        "a bar needs a number, but {field} is {value}", field=quoted(field), value=quoted(plain(value))
    )
    hint = Message(
        "write a number there, or give the layer {condition}",
        condition=f"when: {{field: {field}, not: {quoted(plain(value))}}}",
    )
    raise FieldError(message, hint)
