"""Turns shaped text into PDF's operators. A word is encoded once, however often it is printed.

    BT ET   begin and end text    Tm   its position        Tr   whether glyphs are filled, stroked or both
    Tf      choose a font         Tc   its tracking        TJ   show glyphs, and move between them

Among the glyphs that TJ shows, a number moves the next one back by that many thousandths of an em.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from cardkit.deck.sizes import POINT
from cardkit.graphics.shapes import Text
from cardkit.output.pdf.font_objects import GLYPH_UNITS
from cardkit.output.pdf.glyphs import Code, embed_clusters, embed_composed
from cardkit.output.pdf.resources import Resources
from cardkit.text.fonts import SLANT, Font
from cardkit.text.glyphs import Cluster, Run

_POINT_TEXT = f"{POINT:.6f}"


class _Setting(NamedTuple):
    font_name: str
    tracking: float  # in ems


class _Stretch(NamedTuple):
    """Glyphs that can be shown with no change of font. Most runs are one stretch."""

    setting: _Setting
    glyphs: str  # as TJ takes them


class TextWriter:
    """Embeds the glyphs of one document's texts, and writes the operators that show them."""

    def __init__(self, resources: Resources, texts: Iterable[Text]) -> None:
        fonts = {run: text.typeface.font for text in texts for run in text.runs}
        similar_runs: dict[tuple[Font, bool], list[Run]] = defaultdict(list)
        for run, font in fonts.items():
            similar_runs[font, run.is_right_to_left].append(run)

        self._stretches: dict[Run, list[_Stretch]] = {}
        for (font, is_right_to_left), its_runs in similar_runs.items():
            shown = {run: _clusters_to_show(run) for run in its_runs}
            clusters = list(dict.fromkeys(chain.from_iterable(shown.values())))
            if is_right_to_left:
                # Some readers put such text out of order wherever the font changes.
                codes = embed_composed(resources, font, clusters)
            else:
                codes = embed_clusters(resources, font, clusters)
            for run in its_runs:
                self._stretches[run] = _encode(shown[run], codes, run.tracking)

    def operators_of(self, text: Text) -> str:
        """Returns the operators that show one of the document's texts, in whatever ink has been set."""
        points = text.size / POINT
        slant = SLANT * POINT if text.typeface.slant else 0
        operators = [f"BT {_POINT_TEXT} 0 {slant:.4f} -{_POINT_TEXT} {text.x:.3f} {text.y:.3f} Tm "]
        setting = None
        for run in text.runs:
            for stretch in self._stretches[run]:
                if stretch.setting != setting:
                    if setting is not None:
                        operators.append("] TJ ")
                    setting = stretch.setting
                    operators.append(
                        f"{setting.font_name} {points:.3f} Tf {setting.tracking * points:.4f} Tc ["
                    )
                operators.append(stretch.glyphs)
        if setting is None:
            return ""
        operators.append("] TJ ET")
        return "".join(operators)


def _clusters_to_show(run: Run) -> Sequence[Cluster]:
    """Readers disagree on how to turn round a glyph of several letters, so from the right each has one.

    A cluster's first letter then draws all of it, and the others are blanks at its left.
    """
    if not run.is_right_to_left:
        return run.clusters
    clusters = []
    for cluster in run.clusters:
        clusters += [Cluster(letter, ()) for letter in reversed(cluster.text[1:])]
        clusters.append(Cluster(cluster.text[:1], cluster.glyphs))
    return clusters


def _encode(clusters: Sequence[Cluster], codes: dict[Cluster, Code], tracking: float) -> list[_Stretch]:
    shown = [_show(cluster, codes[cluster], tracking) for cluster in clusters]
    stretches = []
    for setting, neighbours in groupby(shown, key=attrgetter("setting")):
        glyphs = "".join([each.glyphs for each in neighbours])
        stretches.append(_Stretch(setting, glyphs.replace("><", "")))
    return stretches


@lru_cache(maxsize=4096)
def _show(cluster: Cluster, code: Code, tracking: float) -> _Stretch:
    """Returns a cluster's code, between the moves that put it and the next one where HarfBuzz did."""
    advance = (sum(glyph.advance for glyph in cluster.glyphs) - tracking) * GLYPH_UNITS
    glyphs = f"{_move(code.x_offset)}<{code.number:04x}>{_move(advance - code.width - code.x_offset)}"
    return _Stretch(_Setting(code.font_name, tracking), glyphs)


def _move(thousandths: float) -> str:
    rounded = round(-thousandths, 1)
    if rounded == 0:
        return ""
    return f"{rounded:g} "
