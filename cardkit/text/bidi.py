"""Unicode's bidirectional algorithm (UAX #9), which orders text that runs in both directions.

Each character gets a level: an even one runs from left to right, and an odd one from right to left.
Comments name the standard's rules. The rules for one stretch of text are in bidi_sequences.py.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from cardkit.text.bidi_sequences import ISOLATE_STARTS, RunSequence, direction_of

_DEEPEST_LEVEL = 125
_EMBEDDING_STARTS = ("LRE", "RLE", "LRO", "RLO")
_OVERRIDES = {"LRO": "L", "RLO": "R"}
_REMOVED = {*_EMBEDDING_STARTS, "PDF", "BN"}
_SEPARATORS = ("S", "B")
_BLANKS = {"WS", "PDI", *ISOLATE_STARTS, *_REMOVED}


def embedding_levels(text: str, paragraph_level: int) -> list[int]:
    """Returns the level of each character of one paragraph.

    A character that the algorithm passes over, such as a zero-width non-joiner, takes the level of the one
    before it, so that it stays in its word.
    """
    classes = _classes_of(text)
    isolate_ends = _match_isolates(classes)
    explicit = _ExplicitLevels(classes, isolate_ends, paragraph_level)
    levels = list(explicit.levels)
    kept = [index for index, bidi_class in enumerate(classes) if bidi_class not in _REMOVED]
    rank_of = {index: rank for rank, index in enumerate(kept)}

    for indices in _isolating_run_sequences(kept, explicit.levels, isolate_ends):
        # X10: each end of a sequence takes the direction of the higher of the levels that meet there.
        level = explicit.levels[indices[0]]
        before = after = paragraph_level
        if indices[0] != kept[0]:
            before = explicit.levels[kept[rank_of[indices[0]] - 1]]
        if indices[-1] != kept[-1] and classes[indices[-1]] not in ISOLATE_STARTS:
            after = explicit.levels[kept[rank_of[indices[-1]] + 1]]
        sequence = RunSequence(
            letters=[text[index] for index in indices],
            classes=[explicit.classes[index] for index in indices],
            level=level,
            start=direction_of(max(level, before)),
            end=direction_of(max(level, after)),
        )
        for index, resolved in zip(indices, sequence.resolve_levels(), strict=True):
            levels[index] = resolved

    _reset_trailing_blanks(levels, classes, paragraph_level)
    _level_removed_characters(levels, classes, kept)
    return levels


def first_strong_level(text: str) -> int | None:
    """Returns 0 or 1 for the direction of a text's first letter, or None if it has no letter."""
    classes = _classes_of(text)
    return _first_strong_level(classes, _match_isolates(classes), 0, len(classes))


def visual_order(levels: Sequence[int]) -> list[int]:
    """Returns the indices of one line's items from left to right, given their levels in reading order."""
    order = list(range(len(levels)))
    # L2: from the highest level down, turn round each stretch of that level or higher.
    for level in range(max(levels, default=0), 0, -1):
        reordered: list[int] = []
        for is_turned, stretch in groupby(order, key=lambda index: levels[index] >= level):
            if is_turned:
                reordered.extend(reversed(list(stretch)))
            else:
                reordered.extend(stretch)
        order = reordered
    return order


def _classes_of(text: str) -> list[str]:
    # A character that is newer than Python's tables is most likely an emoji, which is neutral.
    return [unicodedata.bidirectional(letter) or "ON" for letter in text]


def _match_isolates(classes: list[str]) -> dict[int, int]:
    """BD9: maps the start of each isolate to its end, which is the paragraph's if it is never closed."""
    ends = {}
    open_isolates = []
    for index, bidi_class in enumerate(classes):
        if bidi_class in ISOLATE_STARTS:
            open_isolates.append(index)
            ends[index] = len(classes)
        elif bidi_class == "PDI" and open_isolates:
            ends[open_isolates.pop()] = index
    return ends


def _first_strong_level(classes: list[str], isolate_ends: dict[int, int], start: int, end: int) -> int | None:
    """P2 and P3: the first strong character decides, and those inside isolates do not count."""
    index = start
    while index < end:
        if classes[index] == "L":
            return 0
        if classes[index] in ("R", "AL"):
            return 1
        index = isolate_ends.get(index, index) + 1
    return None


@dataclass(frozen=True)
class _Embedding:
    level: int
    override: str | None = None  # the class that every character inside is given
    is_isolate: bool = False


class _ExplicitLevels:
    """X1 to X8: the levels and classes that a paragraph's embeddings, overrides and isolates give."""

    def __init__(self, classes: list[str], isolate_ends: dict[int, int], paragraph_level: int) -> None:
        self.levels: list[int] = []
        self.classes: list[str] = []
        self._stack = [_Embedding(paragraph_level)]
        self._excess_isolates = 0
        self._excess_embeddings = 0

        for index, bidi_class in enumerate(classes):
            if bidi_class == "PDI":
                self._close_isolate()
            elif bidi_class == "PDF":
                self._close_embedding()
            elif bidi_class == "B":
                del self._stack[1:]
            self.levels.append(self._stack[-1].level)
            self.classes.append(self._stack[-1].override or bidi_class)
            if bidi_class in _EMBEDDING_STARTS:
                self._open_embedding(bidi_class)
            elif bidi_class == "FSI":
                level = _first_strong_level(classes, isolate_ends, index + 1, isolate_ends[index])
                self._open_isolate(is_right_to_left=level == 1)
            elif bidi_class in ISOLATE_STARTS:
                self._open_isolate(is_right_to_left=bidi_class == "RLI")

    def _open_embedding(self, bidi_class: str) -> None:
        level = self._next_level(is_right_to_left=bidi_class in ("RLE", "RLO"))
        if self._has_room_for(level):
            self._stack.append(_Embedding(level, _OVERRIDES.get(bidi_class)))
        elif not self._excess_isolates:
            self._excess_embeddings += 1

    def _open_isolate(self, is_right_to_left: bool) -> None:
        level = self._next_level(is_right_to_left)
        if self._has_room_for(level):
            self._stack.append(_Embedding(level, is_isolate=True))
        else:
            self._excess_isolates += 1

    def _close_embedding(self) -> None:
        if self._excess_isolates:
            return
        if self._excess_embeddings:
            self._excess_embeddings -= 1
        elif len(self._stack) > 1 and not self._stack[-1].is_isolate:
            self._stack.pop()

    def _close_isolate(self) -> None:
        if self._excess_isolates:
            self._excess_isolates -= 1
        elif any(embedding.is_isolate for embedding in self._stack):
            self._excess_embeddings = 0
            while not self._stack[-1].is_isolate:
                self._stack.pop()
            self._stack.pop()

    def _next_level(self, is_right_to_left: bool) -> int:
        level = self._stack[-1].level + 1
        if bool(level % 2) == is_right_to_left:
            return level
        return level + 1

    def _has_room_for(self, level: int) -> bool:
        return level <= _DEEPEST_LEVEL and not self._excess_isolates and not self._excess_embeddings


def _isolating_run_sequences(
    kept: list[int], levels: list[int], isolate_ends: dict[int, int]
) -> list[list[int]]:
    """BD13: the runs of one level, with the two on either side of an isolate joined."""
    sequences: list[list[int]] = []
    continued_at: dict[int, list[int]] = {}
    for _, level_run in groupby(kept, key=levels.__getitem__):
        indices = list(level_run)
        if indices[0] in continued_at:
            sequence = continued_at[indices[0]]
            sequence.extend(indices)
        else:
            sequence = indices
            sequences.append(sequence)
        if sequence[-1] in isolate_ends:
            continued_at[isolate_ends[sequence[-1]]] = sequence
    return sequences


def _reset_trailing_blanks(levels: list[int], classes: list[str], paragraph_level: int) -> None:
    """L1: separators, and blanks before one or before the end, take the paragraph's level."""
    is_trailing = True
    for index in reversed(range(len(levels))):
        if classes[index] in _SEPARATORS:
            is_trailing = True
        elif classes[index] not in _BLANKS:
            is_trailing = False
        if is_trailing:
            levels[index] = paragraph_level


def _level_removed_characters(levels: list[int], classes: list[str], kept: list[int]) -> None:
    """X9 gives these no level. Each takes that of the character before it, or else of the first."""
    if not kept:
        return
    neighbours_level = levels[kept[0]]
    for index, bidi_class in enumerate(classes):
        if bidi_class in _REMOVED:
            levels[index] = neighbours_level
        neighbours_level = levels[index]
