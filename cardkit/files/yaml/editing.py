"""Changes a YAML file's values, and leaves every other byte as it was."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from cardkit.diagnostics import DeckError, Diagnostics, deck_error, whole_file
from cardkit.files import limits
from cardkit.files.encodings import decode
from cardkit.files.reading import as_text, read_bytes, tidied, too_large
from cardkit.files.yaml.formatting import Inline, YamlWriter
from cardkit.files.yaml.parsing import PARSER, parse_yaml
from cardkit.files.yaml.tree import is_same, plain_copy

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_REST_OF_LINE = re.compile("[^\r\n]*")
_HEADER_COMMENT = re.compile(r"[|>][-+0-9]*([ \t]+#[^\r\n]*)")


class RawText:
    """A file's text exactly as it was saved, and the splices to make in it."""

    def __init__(self, content: bytes, path: Path) -> None:
        decoded = decode(content, path, Diagnostics())
        text, self.encoding = decoded.text, decoded.encoding
        self.text = text.lstrip("\ufeff").removesuffix("\x1a")
        self._mark, self._end = (
            "\ufeff" * (len(text) - len(text.lstrip("\ufeff"))),
            "\x1a" * text.endswith("\x1a"),
        )
        self._newline = found[0] if (found := re.search("\r*\n|\r", text)) else "\n"
        self._splices: list[tuple[int, int, str]] = []

    def splice(self, start: int, end: int, text: str) -> None:
        self._splices.append((start, end, text.replace("\n", self._newline)))

    def content(self) -> bytes:
        parts, position = [self._mark], 0
        for start, end, text in sorted(self._splices, key=lambda splice: splice[:2]):
            parts += [self.text[position:start], text]
            position = max(position, end)
        return "".join([*parts, self.text[position:], self._end]).encode(self.encoding)


def edited(content: bytes, path: Path, old: dict[str, Any], new: dict[str, Any]) -> bytes:
    """The file that held `old`, holding `new`. Entries of a list are recognised by their ids."""
    if is_same(old, new):
        return content
    raw = RawText(content, path)
    _Editor(raw).update(_outline(raw.text), None, old, new)
    result = raw.content()
    if len(result) > limits.FILE_BYTES:
        raise too_large(path, limits.FILE_BYTES)
    try:
        is_right = is_same(parse_yaml(as_text(result, path, Diagnostics()), Diagnostics()), new)
    except DeckError as error:
        if error.diagnostics[0].code == "limit":
            raise
        is_right = False
    if not is_right:
        message = (
            "this change cannot be made safely: the value may be shared through an anchor (&) or alias (*)"
        )
        raise deck_error("cannot-edit", whole_file(path), message, "make it in a text editor")
    return result


@dataclass(slots=True)
class _Node:
    kind: Literal["scalar", "block scalar", "block", "flow"]
    start: int
    end: int
    column: int
    children: Sequence["_Node"] = field(default=())  # of a group: keys and values in turn
    text: str = ""


def _outline(text: str) -> _Node:
    starts = [0, *(found.end() for found in _LINE_END.finditer(text)), len(text)]
    opened: list[tuple[_Node | None, list[_Node]]] = [(None, [])]
    event: Any
    for event in yaml.parse(text, Loader=PARSER):
        first, last = event.start_mark, event.end_mark
        start, end = starts[first.line] + first.column, starts[last.line] + last.column
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((_Node("flow" if event.flow_style else "block", start, end, first.column), []))
        elif isinstance(event, yaml.CollectionEndEvent):
            node, children = opened.pop()
            assert node
            node.children, node.end = children, end if node.kind == "flow" else children[-1].end
            opened[-1][1].append(node)
        elif getattr(event, "style", None) in ("|", ">"):
            opened[-1][1].append(
                _Node("block scalar", start, start + len(text[start:end].rstrip()), first.column)
            )
        elif isinstance(event, yaml.NodeEvent):
            opened[-1][1].append(_Node("scalar", start, end, first.column, text=getattr(event, "value", "")))
    return opened[0][1][0]


class _Entry(NamedTuple):
    name: Hashable
    start: int  # of its key or its dash
    column: int
    key: _Node | None
    value: _Node


class _Editor:
    def __init__(self, raw: RawText) -> None:
        self.raw = raw
        self.text = raw.text
        self.writer = YamlWriter(raw.encoding)

    def update(self, node: _Node, key: _Node | None, old: Any, new: Any, in_flow: bool = False) -> None:
        if is_same(old, new):
            return
        if node.children and isinstance(old, dict) and isinstance(new, dict):
            entries = [
                _Entry(tidied(each.text), each.start, each.column, each, value)
                for each, value in zip(node.children[::2], node.children[1::2], strict=True)
            ]
            if self._update_entries(node, entries, old, new):
                return
        if node.children and isinstance(old, list) and isinstance(new, list):
            before, after = _named(old), _named(new)
            entries = [
                self._item(name, child, node) for name, child in zip(before, node.children, strict=True)
            ]
            is_in_order = [name for name in before if name in after] == [
                name for name in after if name in before
            ]
            if is_in_order and self._update_entries(node, entries, before, after):
                return
        self._replace(node, key, new, in_flow)

    def _item(self, name: Hashable, child: _Node, parent: _Node) -> _Entry:
        start = child.start if parent.kind == "flow" else self.text.rfind("-", 0, child.start)
        return _Entry(name, start, start - self._line_start(start), None, child)

    def _update_entries(
        self, node: _Node, entries: list[_Entry], old: dict[Any, Any], new: dict[Any, Any]
    ) -> bool:
        kept = {entry.name: entry for entry in entries if entry.name in new or entry.name == "<<"}
        if not kept:
            return False
        last_kept = max(number for number, entry in enumerate(entries) if entry.name in kept)
        for number, entry in enumerate(entries):
            if entry.name not in kept:
                self._remove(node, entries, number, is_trailing=number > last_kept)
            elif entry.name in new:
                self.update(entry.value, entry.key, old[entry.name], new[entry.name], node.kind == "flow")
        neighbour, is_first = next(iter(kept.values())), True
        for name, value in new.items():
            if name in kept:
                neighbour, is_first = kept[name], False
            elif name not in old or not is_same(old[name], value):  # else it comes through <<
                # A group's order is free, and its first key may share a line with a dash.
                is_before = is_first and (neighbour is entries[0] or neighbour.key is None)
                self._insert(node, neighbour, name, value, is_before)
        return True

    def _remove(self, node: _Node, entries: list[_Entry], number: int, is_trailing: bool) -> None:
        entry = entries[number]
        if node.kind == "flow" and is_trailing:
            self.raw.splice(entries[number - 1].value.end, entry.value.end, "")
        elif node.kind == "flow" or not self._starts_line(entry):
            self.raw.splice(entry.start, entries[number + 1].start, "")
        else:
            start = self._line_start(entry.start)
            above = start - (2 if self.text.endswith("\r\n", 0, start) else min(start, 1))
            self.raw.splice(above, self._line_end(entry.value.end), "")

    def _insert(self, node: _Node, neighbour: _Entry, name: Any, value: Any, is_before: bool) -> None:
        indent = " " * neighbour.column
        if node.kind == "flow":
            written = self.writer.inline({name: value} if neighbour.key else [value])[1:-1]
            at = neighbour.start if is_before else neighbour.value.end
            self.raw.splice(at, at, f"{written}, " if is_before else f", {written}")
            return
        if neighbour.key:
            written = self.writer.entry(name, value, neighbour.column)
        else:
            is_inline = isinstance(value, dict) and neighbour.value.kind == "flow"
            written = self.writer.item(Inline(value) if is_inline else value, neighbour.column)
        if is_before and self._starts_line(neighbour):
            at = self._above_comments(neighbour.start)
            self.raw.splice(at, at, f"{indent}{written}\n")
        else:
            at = self._line_end(neighbour.value.end)
            self.raw.splice(at, at, f"\n{indent}{written}")

    def _replace(self, node: _Node, key: _Node | None, new: Any, in_flow: bool) -> None:
        old = self.text[node.start : node.end]
        comment = found[1] if node.kind == "block scalar" and (found := _HEADER_COMMENT.match(old)) else ""
        is_last_on_line = not self.text[node.end : self._line_end(node.end)].strip()
        as_block = self.writer.is_block(new) and not in_flow and (node.kind != "flow" or not node.children)
        if key and as_block and (is_last_on_line or not isinstance(new, str)):
            first, rest = self.writer.after_key(new, key.column).split("\n", 1)
            end = self._line_end(node.end)
            self.raw.splice(key.end, end, f":{first}{comment}{self.text[node.end : end]}\n{rest}")
        elif key and (node.kind == "block" or not old):
            self.raw.splice(key.end, node.end, f": {self.writer.inline(new, in_flow)}")
        else:
            quote = old[0] if old[:1] in ("'", '"') else ""
            self.raw.splice(node.start, node.end, self.writer.inline(new, in_flow, quote) + comment)

    def _line_start(self, index: int) -> int:
        start = self.text.rfind("\n", 0, index) + 1
        return max(start, self.text.rfind("\r", start, index) + 1)

    def _line_end(self, index: int) -> int:
        rest = _REST_OF_LINE.match(self.text, index)
        return rest.end() if rest else index

    def _starts_line(self, entry: _Entry) -> bool:
        return not self.text[entry.start - entry.column : entry.start].strip()

    def _above_comments(self, index: int) -> int:
        start = self._line_start(index)
        while start > 1 and self.text[(above := self._line_start(start - 2)) : start].lstrip().startswith(
            "#"
        ):
            start = above
        return start


def _named(items: list[Any]) -> dict[Hashable, Any]:
    by_id: dict[Hashable, Any] = {
        str(each["id"]): each for each in items if isinstance(each, dict) and "id" in each
    }
    return by_id if len(by_id) == len(items) else dict(enumerate(items))


class YamlFile:
    """A file's values as `data`, to be changed at will, and the bytes that would then hold them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.saved = read_bytes(path)
        self._old = plain_copy(parse_yaml(as_text(self.saved, path, Diagnostics()), Diagnostics()))
        self.data: dict[str, Any] = plain_copy(self._old)

    def changes(self) -> dict[Path, bytes]:
        content = edited(self.saved, self.path, self._old, self.data)
        return {} if content == self.saved else {self.path: content}
