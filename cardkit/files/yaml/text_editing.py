"""Edits a YAML text in several steps, among them those that values alone cannot say.

The entries of a list such as a face's layers have no ids. From old and new values, nothing can tell that
one has moved, and so that its comments must go with it. Here a step says so.
"""

import re
from collections import Counter
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardkit.files.raw_text import RawText
from cardkit.files.yaml.aliases import spell_out_aliases
from cardkit.files.yaml.comments import comments_in, line_for_a_comment
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import list_entry
from cardkit.files.yaml.schema_checks import ValuePath
from cardkit.files.yaml.spans import Span, dash_before, root_span
from cardkit.files.yaml.tree import plain_copy

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


@dataclass(frozen=True)
class _EntryLines:
    """The whole lines of one entry of a list, with the comments above it."""

    start: int
    end: int  # after its last line end
    column: int  # of its dash


class YamlText:
    """The content of a YAML file that is being edited. Each step is checked, and raises DeckError."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self.content = content
        self._original = content
        self._given_up: Counter[str] = Counter()

    def value(self, steps: ValuePath = ()) -> Any:
        """Returns a copy of the value that some steps lead to."""
        return _value_at(self._file().data, steps)

    def change(self, steps: ValuePath, alter: Callable[[Any], object]) -> None:
        """Lets `alter` change the group or the list that some steps lead to."""
        file = self._file()
        alter(_value_at(file.data, steps))
        self.content = file.changes().get(self.path, self.content)

    def written_entry(self, steps: ValuePath) -> str | None:
        """Returns the lines of a list's entry with its dash at the margin, if it has lines of its own."""
        raw = self._raw()
        lines = _entry_lines(raw.text, steps)
        if lines is None:
            return None
        written = _LINE.findall(raw.text[lines.start : lines.end])
        return "\n".join(re.sub(f"^ {{0,{lines.column}}}", "", line).rstrip("\r\n") for line in written)

    def insert(self, steps: ValuePath, value: object, written: str | None = None) -> None:
        """Puts a value into a list, at the end of some steps. `written` is as `written_entry` gives."""
        file = self._file()
        entries = _value_at(file.data, steps[:-1])
        is_last = steps[-1] == len(entries)
        raw = self._raw()
        neighbour = _entry_lines(raw.text, (*steps[:-1], len(entries) - 1) if is_last else steps)
        entries.insert(steps[-1], value)
        if neighbour is not None:
            index = neighbour.end if is_last else neighbour.start
            _put_lines(raw, index, index, written or list_entry(value, 0), neighbour.column)
            self.content = file.checked(raw.content())
            return

        self.content = file.changes()[self.path]
        raw = self._raw()
        own_lines = _entry_lines(raw.text, steps)
        if written and own_lines:  # the list was empty, and has only now got lines
            _put_lines(raw, own_lines.start, own_lines.end, written, own_lines.column)
            self.content = file.checked(raw.content())

    def remove(self, steps: ValuePath, with_comments_above: bool = False) -> None:
        """Takes an entry out of a list."""
        file = self._file()
        entries = _value_at(file.data, steps[:-1])
        del entries[steps[-1]]
        raw = self._raw()
        lines = _entry_lines(raw.text, steps)
        if lines is None or not with_comments_above or not entries:
            self.content = file.changes()[self.path]
            return
        raw.splice(lines.start, lines.end, "")
        self.content = file.checked(raw.content())

    def give_up_comments(self, steps: ValuePath, with_those_above: bool = False) -> None:
        """Lets the comments on a value's lines go with it, when it is taken out."""
        text = self._raw().text
        span, is_found = _nearest_span(root_span(text), steps)
        if not is_found:
            return
        lines = _entry_lines(text, steps) if with_those_above else None
        start = lines.start if lines else span.start
        end = span.end + len(text[span.end :].partition("\n")[0])
        self._given_up.update(comment.text for comment in comments_in(text) if start <= comment.start < end)

    def with_lost_comments(self) -> bytes:
        """Returns the content, with any comment that found no place put above the first change."""
        raw = self._raw()
        original = RawText(self._original, self.path).text
        if _lines_with_a_hash(original) == _lines_with_a_hash(raw.text):
            return self.content
        present = Counter(comment.text for comment in comments_in(raw.text))
        lost = Counter(comment.text for comment in comments_in(original)) - present - self._given_up
        if not lost:
            return self.content
        index = line_for_a_comment(raw.text, _first_difference(original, raw.text))
        column = len(raw.text[index:]) - len(raw.text[index:].lstrip(" "))
        _put_lines(raw, index, index, "\n".join(lost.elements()), column)
        return self._file().checked(raw.content())

    def spell_out_aliases(self, steps: ValuePath) -> None:
        """Lets the value that some steps lead to share nothing with others, so that it can change alone."""
        file = self._file()
        raw = self._raw()
        root = root_span(raw.text)
        span, _ = _nearest_span(root, steps)
        spell_out_aliases(raw, root, file.data, span)
        self.content = file.checked(raw.content())

    def _file(self) -> YamlFile:
        file = copy(_parsed(self.path, self.content))
        file.data = plain_copy(file.data)
        return file

    def _raw(self) -> RawText:
        return RawText(self.content, self.path)


@lru_cache(maxsize=2)  # each step of a drag starts from the same file
def _parsed(path: Path, content: bytes) -> YamlFile:
    return YamlFile(path, content)


def _value_at(value: Any, steps: ValuePath) -> Any:
    for step in steps:
        value = value[step]
    return value


def _nearest_span(span: Span, steps: ValuePath) -> tuple[Span, bool]:
    """Returns the span that some steps lead to, or the last on their way; and whether it is the former."""
    for step in steps:
        if isinstance(step, int):
            inner = dict(enumerate(span.children)).get(step)
        else:
            keys = [key.text for key in span.children[::2]]
            inner = dict(zip(keys, span.children[1::2], strict=True)).get(step)
        if inner is None:
            return span, False
        span = inner
    return span, True


def _first_difference(one: str, other: str) -> int:
    for index, (letter, other_letter) in enumerate(zip(one, other, strict=False)):
        if letter != other_letter:
            return index
    return min(len(one), len(other))


def _lines_with_a_hash(text: str) -> list[str]:
    """Most edits leave these alike, which is far quicker to see than what is a comment."""
    return re.findall(r"#[^\r\n]*", text)


def _put_lines(raw: RawText, start: int, end: int, lines: str, column: int) -> None:
    text = "".join(f"{' ' * column}{line}\n" if line else "\n" for line in lines.split("\n"))
    if start > 0 and raw.text[start - 1] not in "\r\n":  # the file ends without a line end
        text = "\n" + text
    raw.splice(start, end, text)


def _entry_lines(text: str, steps: ValuePath) -> _EntryLines | None:
    """A comment belongs to the entry below it, unless it is indented as a part of the one above."""
    root = root_span(text)
    entry, is_found = _nearest_span(root, steps)
    holder, _ = _nearest_span(root, steps[:-1])
    if not is_found or holder.style != "block":
        return None
    dash = dash_before(text, entry.start)
    lines = list(_LINE.finditer(text))
    first = next(number for number, line in enumerate(lines) if line.end() > dash)
    last = next(number for number, line in enumerate(lines) if line.end() >= entry.end)
    column = dash - lines[first].start()
    comment_above = re.compile(f" {{0,{column}}}#")
    comment_within = re.compile(f" {{{column + 1},}}#")
    while first > 0 and comment_above.match(lines[first - 1][0]):
        first -= 1
    while last + 1 < len(lines) and comment_within.match(lines[last + 1][0]):
        last += 1
    return _EntryLines(lines[first].start(), lines[last].end(), column)
