"""Reads YAML without its traps.

Only `true`, `false`, `null` and plainly written numbers are more than text, so `no`, `010`
and `1:30` stay as typed. The tree is built straight from the parser's events: limits are
counted before anything is expanded, and no tag can construct an object.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from cardkit.diagnostics import Diagnostics, Place, SourceFile, deck_error, quoted
from cardkit.files import limits
from cardkit.files.reading import read_text
from cardkit.files.yaml.syntax_errors import IN_QUOTES, syntax_error, too_deep
from cardkit.files.yaml.tree import Map, Seq, Written

PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(["", "~", "null"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_NUMBER = re.compile(r"(?!-0$)-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_CUT_AT_HASH = re.compile(r"[ \t]+(#[^\s#].*)")
_INSIDE_PLACEHOLDER = re.compile(r"[ \t]+(#.*\}.*)")
_MERGE = "<<"


def read_yaml(path: Path, diagnostics: Diagnostics) -> Map:
    """Faults that leave the rest readable go to `problems`; the others raise DeckError."""
    source = read_text(path, diagnostics)
    root = parse_yaml(source, diagnostics)
    if not isinstance(root, Map):
        message = "the file is empty" if root is None else "the file is not a list of settings"
        raise deck_error("syntax", Place(source, 1), message, 'start it with the line "format: 1"')
    return root


def parse_yaml(source: SourceFile, diagnostics: Diagnostics) -> Any:
    builder = _Builder(source, diagnostics)
    try:
        for event in yaml.parse(source.text, Loader=PARSER):
            builder.take(event)
    except yaml.YAMLError as error:
        raise syntax_error(error, source) from error
    builder.report_unused_anchors()
    return builder.root


def as_number(text: str) -> int | Written | None:
    """If it is written plainly enough to print as it was typed."""
    number = _NUMBER.fullmatch(text)
    return None if number is None else Written(text) if number[1] else int(text)


@dataclass(slots=True)
class _Open:
    """A map or list whose end has not been reached."""

    node: Map | Seq
    anchor: str | None
    nodes_before: int
    levels: int = 1
    key: tuple[str, Place] | None = None


@dataclass(slots=True)
class _Anchored:
    value: Any
    place: Place
    nodes: int
    levels: int
    used: bool = False


class _Builder:
    def __init__(self, source: SourceFile, diagnostics: Diagnostics) -> None:
        self.source = source
        self.diagnostics = diagnostics
        self.root: Any = None
        self.open: list[_Open] = []
        self.anchors: dict[str, _Anchored] = {}
        self.nodes = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            place = self._place(event)
            self._count(1, 1, place)
            node = Map(place) if isinstance(event, yaml.MappingStartEvent) else Seq(place)
            self.open.append(_Open(node, event.anchor, self.nodes - 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(self.open.pop())
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def report_unused_anchors(self) -> None:
        for name, anchored in self.anchors.items():
            if not anchored.used and not anchored.levels:
                message = f"{quoted('&' + name)} is read as a YAML anchor, and would not be printed"
                self.diagnostics.error("anchor", anchored.place, message, IN_QUOTES)

    def _place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        width = end.column - start.column if end.line == start.line else 1
        place = Place(self.source, start.line + 1, start.column + 1, width)
        if getattr(event, "tag", None):
            message = "a value that starts with ! is read as a YAML tag, and tags are not allowed"
            self.diagnostics.error("tag", place, message, IN_QUOTES)
        return place

    def _count(self, nodes: int, levels: int, place: Place) -> None:
        self.nodes += nodes
        if self.nodes > limits.YAML_NODES:
            message = f"the file holds more than the limit of {limits.YAML_NODES:,} values, aliases expanded"
            raise deck_error("limit", place, message, "use fewer aliases (*name), or split the deck")
        if len(self.open) + levels > limits.YAML_LEVELS:
            raise too_deep(place)

    def _scalar(self, event: Any) -> None:
        place = self._place(event)
        self._count(1, 0, place)
        value = event.value
        if event.style in ("|", ">"):
            value = value.rstrip("\n")
        elif not event.style and not self._expects_key():
            value = self._plain(event, place)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, place, nodes=1, levels=0)
        self._attach(value, place, levels=0)

    def _plain(self, event: Any, place: Place) -> Any:
        text: str = event.value
        if (number := as_number(text)) is not None:
            return number
        after = _INSIDE_PLACEHOLDER if text.rfind("{") > text.rfind("}") else _CUT_AT_HASH
        cut = after.match(self.source.line(event.end_mark.line + 1), event.end_mark.column)
        if cut and not (text and text in _WORDS):
            whole = f"{text} {cut[1]}".strip() if text else cut[1].split()[0]
            place = Place(self.source, event.end_mark.line + 1, cut.start(1) + 1, len(cut[1]))
            hint = f"put the value in quotes: {quoted(whole)}"
            hint += ". If it is a comment, put a space after the #" if after is _CUT_AT_HASH else ""
            self.diagnostics.error("cut-at-hash", place, "# starts a comment, so the value is cut off", hint)
            return whole
        return _WORDS.get(text, text)

    def _alias(self, event: Any) -> None:
        place = self._place(event)
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            message = (
                "a value that starts with * is read as a YAML alias, and no earlier anchor has this name"
            )
            raise deck_error("alias", place, message, IN_QUOTES)
        anchored.used = True
        self._count(anchored.nodes, anchored.levels, place)
        self._attach(anchored.value, place, anchored.levels)

    def _close(self, done: _Open) -> None:
        if isinstance(done.node, Map) and _MERGE in done.node:
            self._merge(done.node)
        if done.anchor:
            nodes = self.nodes - done.nodes_before
            self.anchors[done.anchor] = _Anchored(done.node, done.node.place, nodes, done.levels)
        self._attach(done.node, done.node.place, done.levels)

    def _merge(self, node: Map) -> None:
        merged = node.pop(_MERGE)
        for other in merged if isinstance(merged, Seq) else [merged]:
            if not isinstance(other, Map):
                message = "<< must be followed by an alias of a group of settings"
                raise deck_error("alias", node.at(_MERGE), message, "write it as <<: *name")
            for key in other:
                if key not in node:
                    node.put(key, other[key], other.key_places[key], other.places[key])

    def _expects_key(self) -> bool:
        return bool(self.open) and self.open[-1].key is None and isinstance(self.open[-1].node, Map)

    def _attach(self, value: Any, place: Place, levels: int) -> None:
        if not self.open:
            self._set_root(value, place)
            return
        parent = self.open[-1]
        if levels >= parent.levels:
            parent.levels = levels + 1
        if isinstance(parent.node, Seq):
            parent.node.append(value)
            parent.node.places.append(place)
        elif parent.key is not None:
            self._put(parent.node, *parent.key, value, place)
            parent.key = None
        elif isinstance(value, str):
            parent.key = (value, place)
        else:
            raise deck_error("syntax", place, "brackets stand where a setting's name should be", IN_QUOTES)

    def _put(self, node: Map, key: str, key_place: Place, value: Any, place: Place) -> None:
        if key in node:
            message = f"{quoted(key)} is given twice: here and on line {node.key_places[key].line}"
            hint = 'remove one of the two. If a new card starts here, begin its first line with "- "'
            self.diagnostics.error("duplicate-key", key_place, message, hint)
        else:
            node.put(key, value, key_place, place)

    def _set_root(self, value: Any, place: Place) -> None:
        if self.root is None:
            self.root = value
        elif value is not None:
            raise deck_error(
                "syntax", place, "a second YAML document starts here", 'remove the "---" line above'
            )
