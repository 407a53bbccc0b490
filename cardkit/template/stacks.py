"""Shares a row or a column among its layers."""

from collections.abc import Callable
from typing import NamedTuple

from cardkit.graphics.geometry import Box
from cardkit.template.layers import Layer, Stack

_KEPT_AT_EASE, _KEPT_AT_LEAST = 0.65, 0.2  # of its share, by a layer that gives way to a text


class Need(NamedTuple):
    """The height that a layer takes when squeezed hard, and when squeezed a little."""

    least: float
    at_ease: float


Measure = Callable[[Layer], Need | None]


def along(box: Box, is_row: bool, start: float, length: float) -> Box:
    return (
        Box(box.x + start, box.y, length, box.height)
        if is_row
        else Box(box.x, box.y + start, box.width, length)
    )


def flowed(stack: Stack, layers: list[Layer], box: Box, measure: Measure) -> list[Box]:
    """Layers with a span get it; the others share the rest by their `grow`.

    In a column, a text that needs more than its share takes it from the others.
    """
    is_row = stack.flow == "row"
    whole = box.width if is_row else box.height
    spare = (
        whole - stack.gap * (len(layers) - 1) - sum(layer.span.of(whole) for layer in layers if layer.span)
    )
    growing = [layer for layer in layers if not layer.span]
    growth = sum(layer.grow for layer in growing)
    shares = [spare * layer.grow / growth for layer in growing]
    if not is_row and len(growing) > 1 and spare > 0:
        needs = [
            measure(layer) or Need(share * _KEPT_AT_LEAST, share * _KEPT_AT_EASE)
            for layer, share in zip(growing, shares, strict=True)
        ]
        shares = _by_need(shares, needs)
    lengths = iter(shares)
    boxes, start = [], 0.0 if growing else spare / 2
    for layer in layers:
        length = layer.span.of(whole) if layer.span else next(lengths)
        boxes.append(along(box, is_row, start, length))
        start += length + stack.gap
    return boxes


def _by_need(shares: list[float], needs: list[Need]) -> list[float]:
    room = sum(shares)
    least, at_ease = [need.least for need in needs], [need.at_ease for need in needs]
    if sum(at_ease) < room:
        return _between(at_ease, list(map(max, shares, at_ease)), room)
    if sum(least) < room:
        return _between(least, at_ease, room)
    # Only the longest is left short, so that the error names the text to cut.
    longest = least.index(max(least))
    least[longest] -= sum(least) - room
    return least if least[longest] > shares[longest] / 2 else shares


def _between(short: list[float], long: list[float], room: float) -> list[float]:
    """Lengths that add up to `room`, each as far from its short one towards its long one."""
    part = (room - sum(short)) / (sum(long) - sum(short))
    return [low + part * (high - low) for low, high in zip(short, long, strict=True)]
