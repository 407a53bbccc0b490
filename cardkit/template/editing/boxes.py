"""Writes a layer's box after it was moved, in the forms that its four lengths had.

A length that still holds is left as it is. A percentage stays a percentage, and inches stay inches. A plain
length changes the side that it counts from only when the box crosses the middle of the enclosing one.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.files.units import MILLIMETRES
from cardkit.graphics.geometry import Box
from cardkit.template.lengths import Extent, Length, parse_length

Written = str | float

WHOLE_BOX: Sequence[Written] = (0, 0, "rest", "rest")

_TOLERANCE = 0.025  # millimetres, by which a length may be off for the sake of fewer digits
_MOST_DECIMALS = 4
_UNIT = re.compile("|".join(MILLIMETRES))


def written_box(box: Box, parent: Box, old: Sequence[Written] = WHOLE_BOX) -> list[Written]:
    """Returns what to write as the `box` of a layer that had `old`."""
    x, width = _Side(parent.width).written(box.x - parent.x, box.width, old[0], old[2])
    y, height = _Side(parent.height).written(box.y - parent.y, box.height, old[1], old[3])
    return [x, y, width, height]


def short_number(number: float, unit: float = 1) -> float:
    """Returns a number of some unit, which is so many millimetres long, with as few decimals as will do."""
    for decimals in range(_MOST_DECIMALS):
        if abs(round(number, decimals) - number) * unit <= _TOLERANCE:
            break
    rounded = round(number, decimals)
    return int(rounded) if rounded == int(rounded) else rounded


@dataclass(frozen=True)
class _Side:
    """The width or the height of the enclosing box."""

    side: float

    def written(
        self, start: float, length: float, old_start: Written, old_length: Written
    ) -> tuple[Written, Written]:
        was_start, was_length = self._measured(old_start, old_length)

        is_from_far_side = _is_from_far_side(old_start)
        has_crossed = self._is_in_far_half(start) != self._is_in_far_half(was_start)
        if has_crossed and not _has_unit(old_start):
            is_from_far_side = self._is_in_far_half(start)
        for new_start in self._forms(start, start - self.side, old_start, is_from_far_side):
            if _is_near(self._measured(new_start, 1)[0], start):
                break

        reaches_far_side = _is_from_far_side(old_length)
        has_crossed = self._spans(start, length) != self._spans(was_start, was_length)
        if has_crossed and not _has_unit(old_length):
            reaches_far_side = self._spans(start, length)
        for new_length in self._forms(length, start + length - self.side, old_length, reaches_far_side):
            if _is_near(self._measured(new_start, new_length)[1], length):
                break
        return new_start, new_length

    def _is_in_far_half(self, start: float) -> bool:
        return start > self.side / 2

    def _spans(self, start: float, length: float) -> bool:
        return start + length > self.side * 0.75 and length > self.side / 2

    def _measured(self, start: Written, length: Written) -> tuple[float, float]:
        near = parse_length(start) or Length(0, 0)
        far = parse_length(length) or Length(1, 0)
        return Extent(near, far).of(0, self.side)

    def _forms(self, amount: float, from_far: float, old: Written, prefers_far: bool) -> list[Written]:
        """Returns ways to write a length, the best first. The caller takes the first that is right."""
        forms = [old]
        share = (parse_length(old) or Length(0, 0)).share
        if "%" in str(old) and share and str(old).strip().endswith("%"):
            forms.append(f"{short_number(100 * abs(amount) / self.side, self.side / 100)}%")
        elif "%" in str(old) and share:
            if share == 1:
                forms.append(_share_and_amount(share, from_far, old))
            forms.append(_share_and_amount(share, amount - share * self.side, old))
        if prefers_far:
            forms.append("rest" if abs(from_far) <= _TOLERANCE else _in_unit(from_far, old))
        return [*forms, _in_unit(amount, old), _share_and_amount(0, amount, old)]


def _is_from_far_side(written: Written) -> bool:
    return written == "rest" or str(written).strip().startswith("-")


def _has_unit(written: Written) -> bool:
    return _UNIT.search(str(written)) is not None


def _is_near(one: float, other: float) -> bool:
    return abs(one - other) <= 2 * _TOLERANCE + 1e-9


def _in_unit(millimetres: float, like: Written) -> Written:
    unit = _UNIT.search(str(like))
    if unit is None:
        return short_number(millimetres)
    size = MILLIMETRES[unit[0]]
    return f"{short_number(millimetres / size, size)}{unit[0]}"


def _share_and_amount(share: float, millimetres: float, like: Written) -> str:
    percentage = f"{share * 100:g}%"
    if abs(millimetres) <= _TOLERANCE:
        return percentage
    sign = "-" if millimetres < 0 else "+"
    return f"{percentage} {sign} {_in_unit(abs(millimetres), like)}"
