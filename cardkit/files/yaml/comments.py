"""Finds the comments of a YAML text, which its parser passes over."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardkit.files.yaml.spans import Span, line_start, root_span

_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")


class Comment(NamedTuple):
    """A comment from its # to the end of its line."""

    start: int
    text: str


def comments_in(text: str) -> list[Comment]:
    """Returns all the comments of a text, in their order."""
    gaps = []
    start = 0
    for scalar in _scalars(root_span(text)):
        gaps.append((start, scalar.start))
        start = scalar.end
    gaps.append((start, len(text)))
    return [
        Comment(found.start(), found[0].rstrip()) for gap in gaps for found in _COMMENT.finditer(text, *gap)
    ]


def line_for_a_comment(text: str, index: int) -> int:
    """Returns the start of the line at an index, or of the nearest above that is not within a value."""
    start = line_start(text, index)
    for scalar in reversed(list(_scalars(root_span(text)))):
        if scalar.start < start <= scalar.end:
            start = line_start(text, scalar.start)
    return start


def _scalars(span: Span) -> Iterator[Span]:
    if span.style in ("scalar", "block scalar"):
        yield span
    for inner in span.children:
        yield from _scalars(inner)
