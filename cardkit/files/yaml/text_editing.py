"""Edits a YAML text in several steps, among them those that values alone cannot say.

The entries of a list such as a face's layers have no ids. From old and new values, nothing can tell that
one has moved, and so that its comments must go with it. Here a step says so.
"""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardkit.files.raw_text import RawText
from cardkit.files.yaml.aliases import spell_out_aliases
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import list_entry
from cardkit.files.yaml.schema_checks import ValuePath
from cardkit.files.yaml.spans import Span, root_span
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

    def has_entry_lines(self, steps: ValuePath) -> bool:
        """Tells whether some steps lead to a list whose entries stand on lines of their own."""
        return _entry_lines(self._raw().text, (*steps, 0)) is not None

    def insert(self, steps: ValuePath, position: int, value: object, written: str | None = None) -> None:
        """Puts a value into a list. `written` is how it is to stand there, if the list has lines."""
        file = self._file()
        entries = _value_at(file.data, steps)
        is_last = position == len(entries)
        entries.insert(position, value)
        raw = self._raw()
        neighbour = _entry_lines(raw.text, (*steps, position - 1 if is_last else position))
        if neighbour is None:
            self.content = file.changes()[self.path]
            return
        lines = (written or list_entry(value, 0)).split("\n")
        text = "".join(f"{' ' * neighbour.column}{line}\n" if line else "\n" for line in lines)
        index = neighbour.end if is_last else neighbour.start
        if raw.text[index - 1] not in "\r\n":  # the file ends without a line end
            text = "\n" + text
        raw.splice(index, index, text)
        self.content = file.checked(raw.content())

    def remove(self, steps: ValuePath, with_comments: bool = False) -> None:
        """Takes an entry out of a list. The comments above it stay, unless they have gone elsewhere."""
        file = self._file()
        entries = _value_at(file.data, steps[:-1])
        del entries[steps[-1]]
        raw = self._raw()
        lines = _entry_lines(raw.text, steps)
        if lines is None or not with_comments or not entries:
            self.content = file.changes()[self.path]
            return
        raw.splice(lines.start, lines.end, "")
        self.content = file.checked(raw.content())

    def spell_out_aliases(self, steps: ValuePath) -> None:
        """Lets the value that some steps lead to share nothing with others, so that it can change alone."""
        file = self._file()
        raw = self._raw()
        root = root_span(raw.text)
        span, _ = _nearest_span(root, steps)
        spell_out_aliases(raw, root, plain_copy(file.data), span)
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


def _entry_lines(text: str, steps: ValuePath) -> _EntryLines | None:
    root = root_span(text)
    entry, is_found = _nearest_span(root, steps)
    holder, _ = _nearest_span(root, steps[:-1])
    if not is_found or holder.style != "block":
        return None
    dash = text.rfind("-", 0, entry.start)
    lines = list(_LINE.finditer(text))
    first = next(number for number, line in enumerate(lines) if line.end() > dash)
    last = next(line for line in lines if line.end() >= entry.end)
    column = dash - lines[first].start()
    while first > 0 and lines[first - 1][0].lstrip().startswith("#"):
        first -= 1
    return _EntryLines(lines[first].start(), last.end(), column)
