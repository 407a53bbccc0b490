"""Finds the stretch of a YAML text that each key and value takes up, for the editor to splice."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from cardkit.files.yaml.parsing import BLOCK_STYLES, PARSER

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # those that the parser counts

# A "block" collection has an entry on each line, and a "flow" one stands between brackets.
# A "block scalar" is a text that stands on the lines below a | or a >.
Style = Literal["scalar", "block scalar", "block", "flow"]


@dataclass(slots=True)
class Span:
    """Where a key or a value stands, as indexes into the text."""

    style: Style
    start: int
    end: int
    column: int
    text: str = ""  # of a scalar, without its quotes
    children: list["Span"] = field(default_factory=list)  # of a map: its keys and values in turn
    anchor: str | None = None  # the name that it is given with &
    alias: str | None = None  # the name with which it stands for another value, after a *


def root_span(text: str) -> Span:
    """Returns the span of all that a YAML text holds, with the others nested within it."""
    line_starts = [0, *(line_end.end() for line_end in _LINE_END.finditer(text)), len(text)]
    document = Span("block", 0, len(text), 0)
    stack = [document]
    event: Any  # PyYAML leaves its events untyped
    for event in yaml.parse(text, Loader=PARSER):
        column = event.start_mark.column
        start = line_starts[event.start_mark.line] + column
        end = line_starts[event.end_mark.line] + event.end_mark.column
        siblings = stack[-1].children
        if isinstance(event, yaml.CollectionStartEvent):
            collection = Span(
                "flow" if event.flow_style else "block", start, end, column, anchor=event.anchor
            )
            siblings.append(collection)
            stack.append(collection)
        elif isinstance(event, yaml.CollectionEndEvent):
            collection = stack.pop()
            # The parser ends a block where the next thing starts, which is past any comments.
            collection.end = end if collection.style == "flow" else collection.children[-1].end
        elif isinstance(event, yaml.AliasEvent):
            siblings.append(Span("scalar", start, end, column, alias=event.anchor))
        elif isinstance(event, yaml.ScalarEvent) and event.style in BLOCK_STYLES:
            last_letter_end = start + len(text[start:end].rstrip())
            siblings.append(Span("block scalar", start, last_letter_end, column, anchor=event.anchor))
        elif isinstance(event, yaml.ScalarEvent):
            siblings.append(Span("scalar", start, end, column, event.value, anchor=event.anchor))
    return document.children[0]


def line_start(text: str, index: int) -> int:
    """Returns where the line at an index starts. It looks no further back than that."""
    after_newline = text.rfind("\n", 0, index) + 1
    after_return = text.rfind("\r", after_newline, index) + 1
    return max(after_newline, after_return)


def dash_before(text: str, index: int) -> int:
    """Returns where the dash is of a list's entry whose value starts at an index, past any comments."""
    while index > 0:
        start = line_start(text, index)
        dash = text[start:index].partition("#")[0].rfind("-")
        if dash >= 0:
            return start + dash
        index = start - 1
    return 0
