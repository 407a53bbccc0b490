"""Turns letters of one typeface and direction into positioned glyphs, with HarfBuzz. Lengths are in ems."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz

from cardkit.text.fonts import Font, Typeface

ICON_WIDTH = 1.15

# Spaced letters would be uneven around a ligature.
_WITHOUT_LIGATURES = {"liga": False, "clig": False}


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


@dataclass(frozen=True, eq=False, slots=True)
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
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()  # the script
    uharfbuzz.shape(typeface.font.harfbuzz, buffer, _WITHOUT_LIGATURES if tracking else None)

    clusters, units = _read_clusters(buffer, letters, len(context.before), typeface.font, tracking)
    width = units / typeface.font.units_per_em + tracking * len(clusters)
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


def _read_clusters(
    buffer: uharfbuzz.Buffer, letters: str, first_index: int, font: Font, tracking: float
) -> tuple[tuple[Cluster, ...], int]:
    """Returns a shaped buffer's clusters, and their width in the font's units.

    HarfBuzz gives each glyph the index of its cluster's first letter.
    """
    placings: dict[int, tuple[int, ...]] = {}
    width = 0
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        start = info.cluster - first_index
        advance = position.x_advance
        width += advance
        placing = (info.codepoint, advance, position.x_offset, position.y_offset)
        placings[start] = placings.get(start, ()) + placing

    starts = sorted(placings)
    ends = dict(zip(starts, [*starts[1:], len(letters)], strict=False))
    clusters = [
        _cluster(letters[start : ends[start]], numbers, font.units_per_em, tracking)
        for start, numbers in placings.items()
    ]
    return tuple(clusters), width


@lru_cache(maxsize=8192)
def _cluster(text: str, numbers: tuple[int, ...], units_per_em: int, tracking: float) -> Cluster:
    """`numbers` has four for each glyph. The words of a deck are made of few clusters, which they share."""
    glyphs = []
    for index in range(0, len(numbers), 4):
        glyph_id, *lengths = numbers[index : index + 4]
        glyphs.append(Glyph(glyph_id, *[length / units_per_em for length in lengths]))
    last = glyphs[-1]
    glyphs[-1] = last._replace(advance=last.advance + tracking)
    return Cluster(text, tuple(glyphs))
