"""Turns letters of one typeface and direction into positioned glyphs, with HarfBuzz. Lengths are in ems."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

import uharfbuzz

from cardkit.text.fonts import Typeface

ICON_WIDTH = 1.15

# Spaced letters would be uneven around a ligature.
_WITHOUT_LIGATURES = {"liga": False, "clig": False}
_WITHOUT_INVISIBLE_GLYPHS = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES

# As HarfBuzz gives it: a glyph's number, with its two offsets and its two advances in the font's units.
_RawGlyph = tuple[int, tuple[int, int, int, int]]
_RawCluster = tuple[str, tuple[_RawGlyph, ...]]
_GLYPH_ID = attrgetter("codepoint")
_FIRST_LETTER = attrgetter("cluster")
_POSITION = attrgetter("position")
_ADVANCE = itemgetter(2)

_MOST_CLUSTERS_KEPT = 10_000


class Glyph(NamedTuple):
    """A glyph by its number in the font. The offsets move it from the pen, and `y_offset` is upwards."""

    id: int
    advance: float
    x_offset: float = 0
    y_offset: float = 0


class Cluster(NamedTuple):
    """The fewest letters that have glyphs of their own, such as a ligature or a letter with its accents."""

    text: str
    glyphs: tuple[Glyph, ...]  # from left to right


@dataclass(eq=False, slots=True)  # not frozen, which would make each new word much slower
class Run:
    """Shaped letters of one typeface, size and direction. With no typeface it is an icon, named by `text`.

    A run is a space, a word or part of one. It is shared wherever that word is set again.
    """

    text: str  # in reading order
    typeface: Typeface | None
    scale: float  # its size, as a share of the text's
    width: float  # in ems of the text's size; the glyphs are in ems of the run's own
    clusters: tuple[Cluster, ...] = ()  # from left to right
    is_right_to_left: bool = False
    tracking: float = 0  # it is already in the advances

    @property
    def is_icon(self) -> bool:
        """Whether the run is an icon, and not letters."""
        return self.typeface is None


class Context(NamedTuple):
    """The letters on either side of a run within its word, which an Arabic letter may have to join."""

    before: str = ""
    after: str = ""

    def of_each(self, parts: list[str]) -> list["Context"]:
        """Returns the context of each of the parts into which the letters within this one are split."""
        texts = [self.before, *parts, self.after]
        return [Context(texts[index], texts[index + 2]) for index in range(len(parts))]


NO_CONTEXT = Context()


def icon_run(name: str) -> Run:
    """Returns the run that stands for an icon in a text."""
    return Run(name, typeface=None, scale=1, width=ICON_WIDTH)


def shape_run(
    letters: str,
    typeface: Typeface,
    language: str,
    *,
    scale: float = 1,
    tracking: float = 0,
    is_right_to_left: bool = False,
    context: Context = NO_CONTEXT,
) -> Run:
    """Shapes letters of one script, all of which the typeface has."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(context.before + letters + context.after, len(context.before), len(letters))
    buffer.direction = "rtl" if is_right_to_left else "ltr"
    buffer.language = language
    if not letters.isascii():
        buffer.flags = _WITHOUT_INVISIBLE_GLYPHS
    buffer.guess_segment_properties()  # the script
    uharfbuzz.shape(typeface.font.harfbuzz, buffer, _WITHOUT_LIGATURES if tracking else None)

    units_per_em = typeface.font.units_per_em
    infos = buffer.glyph_infos
    positions = list(map(_POSITION, buffer.glyph_positions or []))
    glyphs = zip(map(_GLYPH_ID, infos), positions, strict=True)
    starts = list(map(_FIRST_LETTER, infos))
    groups: Iterable[_RawCluster]
    if starts == list(range(len(letters))):  # as in most Latin words, each letter has one glyph
        groups = zip(letters, zip(glyphs), strict=True)
    else:
        groups = _glyphs_by_letters(context.before + letters, starts, glyphs)
    clusters = tuple(map(_clusters_of(units_per_em, tracking).__getitem__, groups))

    width = sum(map(_ADVANCE, positions)) / units_per_em + tracking * len(clusters)
    return Run(letters, typeface, scale, scale * width, clusters, is_right_to_left, tracking)


@lru_cache(maxsize=4096)
def ink_heights(run: Run) -> tuple[float, float]:
    """Returns how far a run's ink reaches above its baseline, and how far below."""
    above = below = 0.0
    if run.typeface is None:
        return above, below
    font = run.typeface.font
    for cluster in run.clusters:
        for glyph in cluster.glyphs:
            extents = font.harfbuzz.get_glyph_extents(glyph.id)
            if extents is not None:
                top = glyph.y_offset + extents.y_bearing / font.units_per_em
                above = max(above, top)
                below = max(below, -top - extents.height / font.units_per_em)
    return above * run.scale, below * run.scale


def _glyphs_by_letters(text: str, starts: list[int], glyphs: Iterable[_RawGlyph]) -> list[_RawCluster]:
    """Groups glyphs with the letters that they show. `starts` has the index of each glyph's first letter."""
    by_start: dict[int, tuple[_RawGlyph, ...]] = {}
    for start, glyph in zip(starts, glyphs, strict=True):
        by_start[start] = (*by_start.get(start, ()), glyph)
    ends = dict(pairwise([*sorted(by_start), len(text)]))
    return [(text[start : ends[start]], its_glyphs) for start, its_glyphs in by_start.items()]


class _Clusters(dict[_RawCluster, Cluster]):
    """Makes each cluster once. The words of a deck are made of few, which they share."""

    def __init__(self, units_per_em: int, tracking: float) -> None:
        self._units_per_em = units_per_em
        self._tracking = tracking

    def __missing__(self, raw: _RawCluster) -> Cluster:
        text, raw_glyphs = raw
        em = self._units_per_em
        glyphs = []
        for glyph_id, (x_offset, y_offset, advance, _) in raw_glyphs:
            glyphs.append(Glyph(glyph_id, advance / em, x_offset / em, y_offset / em))
        last = glyphs[-1]
        glyphs[-1] = last._replace(advance=last.advance + self._tracking)
        if len(self) > _MOST_CLUSTERS_KEPT:
            self.clear()
        self[raw] = Cluster(text, tuple(glyphs))
        return self[raw]


_clusters_of = lru_cache(maxsize=16)(_Clusters)
