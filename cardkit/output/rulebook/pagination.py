"""Pours strips of a rulebook into pages: some across the page, the others in two even columns."""

from dataclasses import dataclass, field
from itertools import groupby, pairwise

from cardkit.graphics.geometry import Box, moved
from cardkit.graphics.shapes import Group, Shape, placed

COLUMN_GAP = 8

_KEPT_WHOLE = 60  # mm: a shorter stretch of columns moves to the next page rather than split
_MOST_LEFT_EMPTY = 0.4  # of a page
_MOST_OVERRUN = 0.05  # of a page, which is then reduced to fit


@dataclass(frozen=True)
class Strip:
    """What a page or column cannot break inside, drawn from (0, 0)."""

    shapes: tuple[Shape, ...]
    height: float
    before: float = 0  # space above it, unless it comes first
    is_wide: bool = False
    leads: bool = False  # it stays with the strip after it
    bookmark: str = ""


PAGE_BREAK = Strip((), 0, is_wide=True)


@dataclass
class Leaf:
    shapes: list[Shape] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)
    height: float = 0


def column_width(area: Box) -> float:
    return (area.width - COLUMN_GAP) / 2


def paginate(strips: list[Strip], area: Box) -> list[Leaf]:
    pages = _Pages(area)
    starts = [index for index, strip in enumerate(strips) if strip.bookmark]
    for start, end in pairwise([0, *starts, len(strips)]):
        pages.add_section(strips[start:end])
    pages.place_waiting()
    return [_reduced(leaf, area) for leaf in pages.leaves if leaf.shapes]


def _reduced(leaf: Leaf, area: Box) -> Leaf:
    if leaf.height <= area.height:
        return leaf
    scale = area.height / leaf.height
    about_the_top = moved(area.centre[0] * (1 - scale), area.y * (1 - scale), scale)
    return Leaf([Group(tuple(leaf.shapes), about_the_top)], leaf.bookmarks, area.height)


class _Pages:
    def __init__(self, area: Box) -> None:
        self.area = area
        self.leaves = [Leaf()]
        self.used = 0.0
        self.overrun = 0.0  # how far the section being poured may pass the foot of the page
        self.waiting: list[Strip] = []  # headings, until it is known where their text starts

    def add_section(self, strips: list[Strip]) -> None:
        """One that fits a page starts a new page rather than split, unless that wastes too much.

        One that is only a few lines too long stays, and its page is reduced.
        """
        allowance = self.area.height * _MOST_OVERRUN
        alone = _Pages(self.area)
        alone.overrun = allowance
        alone._pour(strips)
        filled = [leaf for leaf in alone.leaves if leaf.shapes]
        self.overrun = 0
        if len(filled) == 1:
            left = self.area.height - self.used
            is_split = filled[0].height + (strips[0].before if self.used else 0) > left + allowance
            if is_split and left < self.area.height * _MOST_LEFT_EMPTY:
                self._turn()
            if not is_split or not self.used:
                self.overrun = allowance
        self._pour(strips)

    def _pour(self, strips: list[Strip]) -> None:
        for is_wide, run in groupby(strips, key=lambda strip: strip.is_wide):
            if is_wide:
                for strip in run:
                    self._add_wide(strip)
            else:
                self._add_columns(list(run))

    def _add_wide(self, strip: Strip) -> None:
        if strip is PAGE_BREAK:
            self.place_waiting()
            self._turn()
            return
        if self._room(strip) < strip.height:
            self._make_room(strip)
        self.waiting.append(strip)
        if not strip.leads:
            self.place_waiting()

    def _add_columns(self, strips: list[Strip]) -> None:
        while strips:
            split = _even_split(strips)
            height = max(_height(strips[:split]), _height(strips[split:]))
            if self._room(strips[0]) < min(height, _KEPT_WHOLE):
                self._make_room(strips[0])
            room, end = self._room(strips[0]), len(strips)
            if height > room:
                split = max(1, _fitting(strips, room))
                end = split + _fitting(strips[split:], room)
            self.place_waiting()
            top = self.used + (strips[0].before if self.used else 0)
            right = column_width(self.area) + COLUMN_GAP
            self.used = max(self._place(strips[:split], 0, top), self._place(strips[split:end], right, top))
            if strips := strips[end:]:
                self._turn()

    def place_waiting(self) -> None:
        if self.waiting:
            self.used = self._place(self.waiting, 0, self.used + (self.waiting[0].before if self.used else 0))
            self.waiting = []

    def _make_room(self, strip: Strip) -> None:
        """Turns the page; headings come along unless even an empty page could not hold both."""
        if _height([*self.waiting, strip]) > self.area.height:
            self.place_waiting()
        self._turn()

    def _room(self, strip: Strip) -> float:
        strips = [*self.waiting, strip]
        return (
            self.area.height
            + self.overrun
            - self.used
            - _height(strips)
            + strip.height
            - (strips[0].before if self.used else 0)
        )

    def _turn(self) -> None:
        self.leaves.append(Leaf())
        self.used = 0

    def _place(self, strips: list[Strip], x: float, y: float) -> float:
        for number, strip in enumerate(strips):
            y += strip.before if number else 0
            self.leaves[-1].shapes.append(placed(strip.shapes, self.area.x + x, self.area.y + y))
            if strip.bookmark:
                self.leaves[-1].bookmarks.append(strip.bookmark)
            y += strip.height
        self.leaves[-1].height = max(self.leaves[-1].height, y)
        return y


def _height(strips: list[Strip]) -> float:
    return sum(strip.before + strip.height for strip in strips) - (strips[0].before if strips else 0)


def _even_split(strips: list[Strip]) -> int:
    whole, above = _height(strips), -strips[0].before
    best, best_height = len(strips), whole
    for split, strip in enumerate(strips[:-1], 1):
        above += strip.before + strip.height
        height = max(above, whole - above - strips[split].before)
        if height <= best_height and not strip.leads:
            best, best_height = split, height
    return best


def _fitting(strips: list[Strip], room: float) -> int:
    count, height = 0, -strips[0].before if strips else 0
    for number, strip in enumerate(strips, 1):
        height += strip.before + strip.height
        if height > room:
            break
        count = count if strip.leads else number
    return count
