"""Reads YAML without its traps.

Only `true`, `false`, `null` and plainly written numbers are more than text, so `no`, `010`
and `1:30` stay as typed. The tree is built straight from the parser's events: limits are
counted before anything is expanded, and no tag can construct an object.

The parser says when a map or list starts and ends. The builder keeps a stack of those that have
started, and adds each finished value to the one on top.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from cardkit.diagnostics import (
    Diagnostics,
    Message,
    Place,
    SourceFile,
    collecting_diagnostics,
    deck_error,
    quoted,
)
from cardkit.files import limits
from cardkit.files.reading import read_text
from cardkit.files.yaml.syntax_errors import PUT_IN_QUOTES, syntax_error, too_deep
from cardkit.files.yaml.tree import Map, Seq, as_number

PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MERGE_KEY = "<<"
BLOCK_STYLES = ("|", ">")  # of a text that stands on the lines below its key

_KEYWORDS: dict[str, bool | None] = {
    **dict.fromkeys(["", "~", "null"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
# What YAML takes for a comment, but was probably meant as the rest of the value.
_HASH_WITHOUT_SPACE = re.compile(r"[ \t]+(#[^\s#].*)")
_HASH_INSIDE_PLACEHOLDER = re.compile(r"[ \t]+(#.*\}.*)")


def read_yaml(path: Path, diagnostics: Diagnostics) -> Map:
    """Reads a file of settings.

    Errors that leave the rest readable go to `diagnostics`. The others raise DeckError.
    """
    source = read_text(path, diagnostics)
    root = parse_yaml(source, diagnostics)
    if isinstance(root, Map):
        return root
    if root is None:
        message = Message("the file is empty")
    else:
        message = Message("the file is not a list of settings")
    raise deck_error("syntax", Place(source, 1), message, Message('start it with the line "format: 1"'))


def read_bundled_yaml(path: Path) -> Map:
    """Reads one of cardkit's own files of settings, which are UTF-8 and which the tests have checked."""
    with collecting_diagnostics() as diagnostics:
        root: Map = parse_yaml(SourceFile(path, path.read_text(encoding="utf-8")), diagnostics)
        diagnostics.stop_on_error()
    return root


def parse_yaml(source: SourceFile, diagnostics: Diagnostics) -> Any:
    """Returns what a YAML text holds: a Map, a Seq, a single value, or None if it is empty."""
    builder = _TreeBuilder(source, diagnostics)
    try:
        for event in yaml.parse(source.text, Loader=PARSER):
            builder.take(event)
    except yaml.YAMLError as error:
        raise syntax_error(error, source) from error
    builder.report_unused_anchors()
    return builder.root


@dataclass(slots=True)
class _OpenCollection:
    """A map or list whose end has not been reached."""

    collection: Map | Seq
    anchor: str | None
    nodes_before: int  # how many values the file had before it
    levels: int = 1  # how deeply it is nested within itself
    key: tuple[str, Place] | None = None  # a map's key that waits for its value, and the key's place


@dataclass(slots=True)
class _Anchor:
    """A value that was named with &name, and what it adds to the limits each time that it is used."""

    value: object
    place: Place
    nodes: int
    levels: int
    is_used: bool = False


class _TreeBuilder:
    """Builds the tree from the parser's events, which PyYAML leaves untyped."""

    def __init__(self, source: SourceFile, diagnostics: Diagnostics) -> None:
        self.root: object = None
        self._source = source
        self._diagnostics = diagnostics
        self._stack: list[_OpenCollection] = []
        self._anchors: dict[str, _Anchor] = {}
        self._nodes = 0

    def take(self, event: yaml.Event) -> None:
        """Adds the parser's next event to the tree."""
        if isinstance(event, yaml.ScalarEvent):
            self._take_scalar(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._start_collection(event)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._end_collection()
        elif isinstance(event, yaml.AliasEvent):
            self._take_alias(event)

    def report_unused_anchors(self) -> None:
        """Reports each anchor on a text that nothing refers to: it is a first word that starts with &."""
        for name, anchor in self._anchors.items():
            if not anchor.is_used and anchor.levels == 0:
                message = Message(
                    "{word} is read as a YAML anchor, and would not be printed", word=quoted("&" + name)
                )
                self._diagnostics.error("anchor", anchor.place, message, PUT_IN_QUOTES)

    def _take_scalar(self, event: yaml.ScalarEvent) -> None:
        place = self._place_of(event)
        if event.tag:
            self._refuse_tag(place)
        self._count(1, 0, place)
        value: object = event.value
        if event.style in BLOCK_STYLES:
            value = event.value.rstrip("\n")
        elif not event.style and not self._expects_key():
            value = self._unquoted_value(event)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(value, place, nodes=1, levels=0)
        self._attach(value, place, levels=0)

    def _unquoted_value(self, event: yaml.ScalarEvent) -> object:
        text = event.value
        number = as_number(text)
        if number is not None:
            return number
        if text and text in _KEYWORDS:
            return _KEYWORDS[text]
        uncut = self._report_cut_at_hash(text, event.end_mark)
        if uncut is not None:
            return uncut
        return _KEYWORDS.get(text, text)

    def _report_cut_at_hash(self, text: str, end: Any) -> str | None:
        """Reports a value that goes on after a #, as "Casa #1" does, and returns the whole of it."""
        line_number = end.line + 1
        line = self._source.line(line_number)
        if "#" not in line:
            return None
        is_in_placeholder = text.rfind("{") > text.rfind("}")
        pattern = _HASH_INSIDE_PLACEHOLDER if is_in_placeholder else _HASH_WITHOUT_SPACE
        cut = pattern.match(line, end.column)
        if cut is None:
            return None
        rest = cut[1]
        if text:
            whole = f"{text} {rest}".strip()
        else:
            whole = rest.split()[0]  # a colour such as #ff0000, which a true comment may follow
        if is_in_placeholder:
            hint = Message("put the value in quotes: {value}", value=quoted(whole))
        else:
            hint = Message(
                "put the value in quotes: {value}. If it is a comment, put a space after the #",
                value=quoted(whole),
            )
        place = Place(self._source, line_number, cut.start(1) + 1, len(rest))
        message = Message("# starts a comment, so the value is cut off")
        self._diagnostics.error("cut-at-hash", place, message, hint)
        return whole

    def _take_alias(self, event: yaml.AliasEvent) -> None:
        place = self._place_of(event)
        anchor = self._anchors.get(str(event.anchor))
        if anchor is None:
            message = Message(
                "a value that starts with * is read as a YAML alias, and no earlier anchor has this name"
            )
            raise deck_error("alias", place, message, PUT_IN_QUOTES)
        anchor.is_used = True
        self._count(anchor.nodes, anchor.levels, place)
        self._attach(anchor.value, place, anchor.levels)

    def _start_collection(self, event: yaml.CollectionStartEvent) -> None:
        place = self._place_of(event)
        if event.tag:
            self._refuse_tag(place)
        nodes_before = self._nodes
        self._count(1, 1, place)
        collection = Map(place) if isinstance(event, yaml.MappingStartEvent) else Seq(place)
        self._stack.append(_OpenCollection(collection, event.anchor, nodes_before))

    def _end_collection(self) -> None:
        ended = self._stack.pop()
        collection = ended.collection
        if isinstance(collection, Map) and MERGE_KEY in collection:
            _merge(collection)
        if ended.anchor:
            nodes = self._nodes - ended.nodes_before
            self._anchors[ended.anchor] = _Anchor(collection, collection.place, nodes, ended.levels)
        self._attach(collection, collection.place, ended.levels)

    def _place_of(self, event: Any) -> Place:
        start = event.start_mark
        end = event.end_mark
        width = end.column - start.column if end.line == start.line else 1
        return Place(self._source, start.line + 1, start.column + 1, width)

    def _refuse_tag(self, place: Place) -> None:
        message = Message("a value that starts with ! is read as a YAML tag, and tags are not allowed")
        self._diagnostics.error("tag", place, message, PUT_IN_QUOTES)

    def _count(self, nodes: int, levels: int, place: Place) -> None:
        """Raises DeckError if so many more values, nested so deeply, take the file past a limit."""
        self._nodes += nodes
        if self._nodes > limits.YAML_NODES:
            message = Message(
                "the file holds more than the limit of {limit:,} values, aliases expanded",
                limit=limits.YAML_NODES,
            )
            raise deck_error("limit", place, message, Message("use fewer aliases (*name), or split the deck"))
        if len(self._stack) + levels > limits.YAML_LEVELS:
            raise too_deep(place)

    def _expects_key(self) -> bool:
        if not self._stack:
            return False
        parent = self._stack[-1]
        return parent.key is None and isinstance(parent.collection, Map)

    def _attach(self, value: object, place: Place, levels: int) -> None:
        """Makes a finished value the root, a list's next entry, a map's next key, or that key's value."""
        if not self._stack:
            self._set_root(value, place)
            return
        parent = self._stack[-1]
        if levels >= parent.levels:
            parent.levels = levels + 1
        if isinstance(parent.collection, Seq):
            parent.collection.append(value)
            parent.collection.places.append(place)
        elif parent.key is not None:
            key, key_place = parent.key
            self._put(parent.collection, key, key_place, value, place)
            parent.key = None
        elif isinstance(value, str):
            parent.key = (value, place)
        else:
            message = Message("brackets stand where a setting's name should be")
            raise deck_error("syntax", place, message, PUT_IN_QUOTES)

    def _put(self, group: Map, key: str, key_place: Place, value: object, place: Place) -> None:
        if key not in group:
            group.put(key, value, key_place, place)
            return
        message = Message(
            "{key} is given twice: here and on line {line}", key=quoted(key), line=group.key_places[key].line
        )
        hint = Message('remove one of the two. If a new card starts here, begin its first line with "- "')
        self._diagnostics.error("duplicate-key", key_place, message, hint)

    def _set_root(self, value: object, place: Place) -> None:
        if self.root is None:
            self.root = value
        elif value is not None:
            message = Message("a second YAML document starts here")
            raise deck_error("syntax", place, message, Message('remove the "---" line above'))


def _merge(group: Map) -> None:
    """Replaces a map's `<<: *name` with those of the named map's keys that it does not set itself."""
    merged = group.pop(MERGE_KEY)
    others = merged if isinstance(merged, Seq) else [merged]
    for other in others:
        if not isinstance(other, Map):
            message = Message("<< must be followed by an alias of a group of settings")
            raise deck_error("alias", group.at(MERGE_KEY), message, Message("write it as <<: *name"))
        for key in other:
            if key not in group:
                group.put(key, other[key], other.key_places[key], other.places[key])
