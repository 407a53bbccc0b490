"""Turns shaped text into PDF's operators. A word is encoded once, however often it is printed.

    BT ET   begin and end text    Tm   its position        Tr   whether glyphs are filled, stroked or both
    Tf      choose a font         Tc   its tracking        TJ   show glyphs, and move between them

Among the glyphs that TJ shows, a number moves the next one back by that many thousandths of an em.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, groupby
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
            self._stretches.update(_encode_runs(resources, font, its_runs, is_right_to_left))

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


def _encode_runs(
    resources: Resources, font: Font, runs: Sequence[Run], is_right_to_left: bool
) -> dict[Run, list[_Stretch]]:
    """Embeds the glyphs of runs of one font and direction, and returns what shows each run."""
    if is_right_to_left:
        shown = [_letter_by_letter(run.clusters) for run in runs]
        embed = embed_composed  # some readers put such text out of order wherever the font changes
    else:
        shown = [run.clusters for run in runs]
        embed = embed_clusters
    codes = embed(resources, font, list(dict.fromkeys(chain.from_iterable(shown))))
    encoders = {tracking: _Encoder(codes, tracking) for tracking in {run.tracking for run in runs}}
    return {run: encoders[run.tracking].encode(clusters) for run, clusters in zip(runs, shown, strict=True)}


def _letter_by_letter(clusters: Sequence[Cluster]) -> Sequence[Cluster]:
    """Readers disagree on how to turn round a glyph of several letters, so from the right each has one.

    A cluster's first letter then draws all of it, and the others are blanks at its left.
    """
    letters = []
    for cluster in clusters:
        letters += [Cluster(letter, ()) for letter in reversed(cluster.text[1:])]
        letters.append(Cluster(cluster.text[:1], cluster.glyphs))
    return letters


class _Encoder:
    """Knows what shows each cluster of one font, at one tracking."""

    def __init__(self, codes: dict[Cluster, Code], tracking: float) -> None:
        self._glyphs = {cluster: _show(cluster, code, tracking) for cluster, code in codes.items()}
        self._settings = {cluster: _Setting(code.font_name, tracking) for cluster, code in codes.items()}
        self._different_settings = list(set(self._settings.values()))

    def encode(self, clusters: Sequence[Cluster]) -> list[_Stretch]:
        if clusters and len(self._different_settings) == 1:
            return [self._stretch(self._different_settings[0], clusters)]
        by_setting = groupby(clusters, key=self._settings.__getitem__)
        return [self._stretch(setting, neighbours) for setting, neighbours in by_setting]

    def _stretch(self, setting: _Setting, clusters: Iterable[Cluster]) -> _Stretch:
        glyphs = "".join(map(self._glyphs.__getitem__, clusters))
        return _Stretch(setting, glyphs.replace("><", ""))


def _show(cluster: Cluster, code: Code, tracking: float) -> str:
    """Returns a cluster's code, between the moves that put it and the next one where HarfBuzz did."""
    advance = (sum(glyph.advance for glyph in cluster.glyphs) - tracking) * GLYPH_UNITS
    return f"{_move(code.x_offset)}<{code.number:04x}>{_move(advance - code.width - code.x_offset)}"


def _move(thousandths: float) -> str:
    rounded = round(-thousandths, 1)
    if rounded == 0:
        return ""
    return f"{rounded:g} "
