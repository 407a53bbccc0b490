"""Joins two changes that were made to the same text, line by line."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher


class MergeError(Exception):
    """Two changes alter the same thing in different ways."""


@dataclass(frozen=True, order=True)
class _Replacement:
    """Lines that take the place of the base's lines from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[bytes, ...]


def merged_lines(base: bytes, one: bytes, other: bytes) -> bytes:
    """Returns `base` with the changes that made `one` and `other` of it. Raises MergeError."""
    base_lines = base.splitlines(keepends=True)
    replacements = {
        *_replacements(base_lines, one.splitlines(keepends=True)),
        *_replacements(base_lines, other.splitlines(keepends=True)),
    }
    merged: list[bytes] = []
    position = 0
    for replacement in sorted(replacements):
        is_insertion = replacement.start == replacement.end
        if replacement.start < position and not is_insertion:
            raise MergeError
        merged += base_lines[position : replacement.start]
        merged += replacement.lines
        position = max(position, replacement.end)
    return b"".join(merged + base_lines[position:])


def _replacements(base: Sequence[bytes], changed: Sequence[bytes]) -> list[_Replacement]:
    found: list[_Replacement] = []
    limit = len(base)
    for action, start, end, new_start, new_end in reversed(
        SequenceMatcher(None, base, changed).get_opcodes()
    ):
        if action != "equal":
            replacement = _Replacement(start, end, tuple(changed[new_start:new_end]))
            found.append(_moved_down(replacement, base, limit))
            limit = found[-1].start
    return found


def _moved_down(replacement: _Replacement, base: Sequence[bytes], limit: int) -> _Replacement:
    """Among cards that end alike, lines can be added or removed at several spots to the same effect.

    The last of those spots is the one where a card starts.
    """
    start, end, lines = replacement.start, replacement.end, replacement.lines
    while end < limit:
        if start == end and lines[0] == base[end]:
            lines = (*lines[1:], lines[0])
        elif lines or base[start] != base[end]:
            break
        start += 1
        end += 1
    return _Replacement(start, end, lines)
