"""Works out what a layer with `repeat` is drawn for, and where each repeat goes."""

from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import Broken, FieldError, Record, Scope, Value, require
from cardkit.diagnostics import Message, quoted
from cardkit.files import limits
from cardkit.graphics.geometry import Box
from cardkit.template.layers import Repeat
from cardkit.template.stacks import slice_of


def repeated_items(repeat: Repeat, scope: Scope) -> list[Value]:
    """Returns the entries of the list that a repeat goes over; for a number, those from 1 up to it."""
    if isinstance(repeat.over, int):
        over: Value = repeat.over
    else:
        over = require(scope, repeat.over)
    if isinstance(over, int):
        # One more than the limit is enough for the drawing to be refused.
        count = min(over, limits.FACE_SHAPES + 1)
        return list(range(1, count + 1))
    if isinstance(over, Record):
        over = tuple(over.values())
    if isinstance(over, tuple):
        return [item for item in over if not isinstance(item, Broken)]
    message = Message("{value} cannot be repeated over", value=quoted(plain(over)))
    raise FieldError(message, Message("name a list or a whole number"))


def repeat_box(repeat: Repeat, box: Box, index: int, count: int) -> Box:
    """Returns the part of a row or column that one of `count` repeats gets, counted from 0."""
    is_row = repeat.arrangement == "row"
    side = box.width if is_row else box.height
    room = side - repeat.gap * (count - 1)
    if room <= 0:
        message = Message("there is no room for {count} repeats", count=count)
        raise FieldError(message, Message("repeat less, or make the gap smaller"))
    length = room / count
    if repeat.most:
        length = min(length, repeat.most)
    first_start = (room - length * count) * repeat.align
    part = slice_of(box, is_row, first_start + index * (length + repeat.gap), length)
    if repeat.starts_at_the_right:
        return part.mirrored_in(box)
    return part


def ring_angle(repeat: Repeat, index: int, count: int) -> float:
    """Returns the degrees by which one of `count` repeats in a ring is turned, counted from 0."""
    if repeat.arc is None:
        return index * 360 / count
    middle = (count - 1) / 2  # a fan spreads to both sides of upright
    return (index - middle) * repeat.arc
