"""Replaces aliases (*name) with the values that they stand for, so that one of those can change alone."""

import re
from collections.abc import Iterator

from cardkit.files.raw_text import RawText
from cardkit.files.yaml.formatting import inline_value
from cardkit.files.yaml.spans import Span

_ANCHOR = re.compile(r"&\S+ +")


def spell_out_aliases(raw: RawText, root: Span, values: object, around: Span) -> None:
    """Plans to spell out the aliases within a span, and those of any value that overlaps it."""
    anchored: dict[str, tuple[Span, object]] = {}
    freed = []
    for span, value in _spans_and_values(root, values):
        if span.anchor:
            anchored[span.anchor] = (span, value)
            if _overlap(span, around):
                freed.append(span)
        elif span.alias in anchored:
            original, shared = anchored[span.alias]
            if _overlap(span, around) or _overlap(original, around):
                raw.splice(span.start, span.end, inline_value(shared, in_flow=True))
    for span in freed:
        if anchor := _ANCHOR.match(raw.text, span.start):
            raw.splice(anchor.start(), anchor.end(), "")


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def _spans_and_values(span: Span, value: object) -> Iterator[tuple[Span, object]]:
    """Yields each value of a text with its span, in the order in which they are written."""
    yield span, value
    if isinstance(value, dict):
        for key, inner in zip(span.children[::2], span.children[1::2], strict=True):
            yield from _spans_and_values(inner, value.get(key.text))
    elif isinstance(value, list):
        for inner, inner_value in zip(span.children, value, strict=False):  # an alias has no spans inside
            yield from _spans_and_values(inner, inner_value)
