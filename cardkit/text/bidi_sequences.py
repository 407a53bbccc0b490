"""The rules of Unicode's bidirectional algorithm that give digits and punctuation their direction."""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import groupby

ISOLATE_STARTS = ("LRI", "RLI", "FSI")

_NEUTRALS = {"B", "S", "WS", "ON", "PDI", *ISOLATE_STARTS}
_DEEPEST_BRACKETS = 63

# Beside brackets and other neutral characters, numbers count as right-to-left text.
_DIRECTIONS = {"L": "L", "R": "R", "EN": "R", "AN": "R"}

# I1 and I2: how far a character of each class rises above a level of each direction.
_RISES = {"L": {"L": 0, "R": 1, "EN": 2, "AN": 2}, "R": {"L": 1, "R": 0, "EN": 1, "AN": 1}}


def direction_of(level: int) -> str:
    """Returns the class of the letters that run the way that a level does."""
    return "R" if level % 2 else "L"


@dataclass(frozen=True)
class RunSequence:
    """The standard's "isolating run sequence": characters of one level, which are resolved together."""

    letters: list[str]
    classes: list[str]  # the rules rewrite these, until only letters and numbers are left
    level: int
    start: str  # the direction of what comes before
    end: str  # the direction of what comes after

    def resolve_levels(self) -> list[int]:
        """Applies the rules in order, and returns each character's level."""
        marks = {index for index, bidi_class in enumerate(self.classes) if bidi_class == "NSM"}
        self._resolve_marks()
        self._resolve_arabic()
        self._resolve_number_signs()
        self._resolve_latin_numbers()
        self._resolve_brackets(marks)
        self._resolve_neutrals()
        rises = _RISES[direction_of(self.level)]
        return [self.level + rises[bidi_class] for bidi_class in self.classes]

    def _resolve_marks(self) -> None:
        """W1: a mark is of the class of the character that it stands on."""
        for index, bidi_class in enumerate(self.classes):
            if bidi_class == "NSM":
                self.classes[index] = self._class_at(index - 1)

    def _resolve_arabic(self) -> None:
        """W2 and W3: digits after Arabic letters are Arabic numbers, and the letters are right-to-left."""
        last_strong = self.start
        for index, bidi_class in enumerate(self.classes):
            if bidi_class in ("L", "R", "AL"):
                last_strong = bidi_class
            if bidi_class == "AL":
                self.classes[index] = "R"
            elif bidi_class == "EN" and last_strong == "AL":
                self.classes[index] = "AN"

    def _resolve_number_signs(self) -> None:
        """W4 to W6: a sign inside or beside a number is part of it, and any other is neutral."""
        for index, bidi_class in enumerate(self.classes):
            if bidi_class not in ("ES", "CS"):
                continue
            before = self._class_at(index - 1)
            is_separator = before == "EN" or (before == "AN" and bidi_class == "CS")
            if is_separator and self._class_at(index + 1) == before:
                self.classes[index] = before
            else:
                self.classes[index] = "ON"
        for stretch in self._stretches_of({"ET"}):
            if "EN" in (self._class_at(stretch.start - 1), self._class_at(stretch.stop)):
                self._set(stretch, "EN")
            else:
                self._set(stretch, "ON")

    def _resolve_latin_numbers(self) -> None:
        """W7: digits after left-to-right letters count as such letters."""
        last_strong = self.start
        for index, bidi_class in enumerate(self.classes):
            if bidi_class in ("L", "R"):
                last_strong = bidi_class
            elif bidi_class == "EN" and last_strong == "L":
                self.classes[index] = "L"

    def _resolve_brackets(self, marks: set[int]) -> None:
        """N0: both brackets of a pair take one direction, from what is inside them and before them."""
        own_direction = direction_of(self.level)
        for opening, closing in self._bracket_pairs():
            inside = {_DIRECTIONS[each] for each in self.classes[opening:closing] if each in _DIRECTIONS}
            if not inside:
                continue
            if own_direction in inside:
                direction = own_direction
            else:
                direction = self._direction_before(opening)
            for bracket in (opening, closing):
                after_marks = bracket + 1
                while after_marks in marks:
                    after_marks += 1
                self._set(range(bracket, after_marks), direction)

    def _bracket_pairs(self) -> list[tuple[int, int]]:
        """BD16: the indices of each opening bracket and of the one that closes it."""
        pairs = []
        openings: list[int] = []
        awaited: list[str] = []
        for index, letter in enumerate(self.letters):
            if self.classes[index] != "ON" or not unicodedata.mirrored(letter):
                continue
            bracket = unicodedata.normalize("NFC", letter)  # angle brackets have two codes each
            if unicodedata.category(bracket) == "Ps":
                if len(openings) == _DEEPEST_BRACKETS:
                    return []
                openings.append(index)
                awaited.append(_closing_bracket(bracket))
            elif bracket in awaited:
                while awaited.pop() != bracket:
                    openings.pop()
                pairs.append((openings.pop(), index))
        return sorted(pairs)

    def _resolve_neutrals(self) -> None:
        """N1 and N2: neutrals follow the text on both sides if it agrees, and else their own level."""
        for stretch in self._stretches_of(_NEUTRALS):
            before = _DIRECTIONS[self._class_at(stretch.start - 1)]
            after = _DIRECTIONS[self._class_at(stretch.stop)]
            if before == after:
                self._set(stretch, before)
            else:
                self._set(stretch, direction_of(self.level))

    def _class_at(self, index: int) -> str:
        if index < 0:
            return self.start
        if index == len(self.classes):
            return self.end
        return self.classes[index]

    def _direction_before(self, index: int) -> str:
        index -= 1
        while self._class_at(index) not in _DIRECTIONS:
            index -= 1
        return _DIRECTIONS[self._class_at(index)]

    def _stretches_of(self, wanted: Collection[str]) -> Iterator[range]:
        start = 0
        for is_wanted, stretch in groupby([each in wanted for each in self.classes]):
            stop = start + len(list(stretch))
            if is_wanted:
                yield range(start, stop)
            start = stop

    def _set(self, stretch: range, bidi_class: str) -> None:
        for index in stretch:
            self.classes[index] = bidi_class


def _closing_bracket(opening: str) -> str:
    from fontTools.unicodedata import mirrored

    return chr(mirrored(ord(opening)))
