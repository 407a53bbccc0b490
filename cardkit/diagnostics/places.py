"""Places in users' files, and how a place is shown."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # the ones that YAML counts
_EXCERPT_WIDTH = 110
_LETTERS_BEFORE_PLACE = 70  # in the excerpt of a line that is too long to show whole


@dataclass(frozen=True, eq=False)
class SourceFile:
    """A file's path, with its decoded text."""

    path: Path
    text: str = ""

    @cached_property
    def lines(self) -> list[str]:
        """The file's lines, without their line breaks."""
        return _LINE_BREAK.split(self.text)

    def line(self, number: int) -> str:
        """Returns a line by its number, counted from 1. A line that does not exist is empty."""
        if 0 < number <= len(self.lines):
            return self.lines[number - 1]
        return ""


class Place(NamedTuple):
    """A stretch of one line of a file, counted from 1. Line 0 means the file as a whole."""

    file: SourceFile
    line: int = 0
    column: int = 1
    width: int = 1

    @property
    def text(self) -> str:
        """The letters that stand at this place."""
        start = self.column - 1
        return self.file.line(self.line)[start : start + self.width]


def whole_file(path: Path) -> Place:
    """Returns the place for a diagnostic that is about a file, and not one of its lines."""
    return Place(SourceFile(path))


def shown_path(path: Path) -> str:
    """Returns a path as short as it can be typed from the current folder."""
    here = Path.cwd()
    if path.is_relative_to(here):
        return str(path.relative_to(here))
    return str(path)


def excerpt(place: Place) -> str:
    """Returns the line of a place, with carets under the place itself."""
    line = place.file.line(place.line)
    if not line.strip():
        return ""
    start = 0
    if len(line) > _EXCERPT_WIDTH:
        start = max(0, place.column - _LETTERS_BEFORE_PLACE)
    shown = line[start : start + _EXCERPT_WIDTH].rstrip()
    indent = place.column - 1 - start
    carets = "^" * max(1, min(place.width, len(shown) - indent))
    return f"{place.line:>5} | {shown}\n      | {' ' * indent}{carets}"
