"""Finds the letters that a font lists but cannot draw, which would otherwise be printed as blanks."""

import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

import uharfbuzz

from cardkit.deck.values import Wording
from cardkit.diagnostics import Message, PendingDiagnostic, quoted
from cardkit.graphics.inks import BLACK
from cardkit.template.errors import TextDiagnostic
from cardkit.template.text_diagnostics import list_letters
from cardkit.text.fonts import Font
from cardkit.text.glyphs import Cluster
from cardkit.text.shaping import ShapedText
from cardkit.text.words import Word

_VISIBLE_CATEGORIES = "LNPS"  # Unicode's letters, numbers, punctuation and symbols
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc"  # Korean's fillers, empty braille, and the like
_PIXELS_PER_EM_TO_CHECK = 32

_Fault = Literal["blank", "colourless"]


class _Finding(NamedTuple):
    fault: _Fault
    font: Font
    letters: str


def glyph_diagnostics(text: ShapedText, blamed: Wording) -> list[PendingDiagnostic]:
    """Returns a diagnostic for each font that would print some of a text's letters wrongly."""
    faulty: dict[tuple[_Fault, Font], list[str]] = {}
    for paragraph in text.paragraphs:
        for findings in filter(None, map(_check_word, paragraph.words)):
            for finding in findings:
                faulty.setdefault((finding.fault, finding.font), []).append(finding.letters)
    return [_diagnose(fault, font, letters, blamed) for (fault, font), letters in faulty.items()]


def _diagnose(fault: _Fault, font: Font, letters: list[str], blamed: Wording) -> PendingDiagnostic:
    listed = list_letters(list(dict.fromkeys(letters)))
    name = quoted(font.style.family)
    if fault == "colourless":
        code = "colourless-glyph"
        message = Message(
            "the font {font} prints {letters} in one colour, in {text}",
            font=name,
            letters=listed,
            text=blamed.about,
        )
    else:
        code = "missing-glyph"
        message = Message(
            "the font {font} has no drawing that can be printed for {letters}, in {text}",
            font=name,
            letters=listed,
            text=blamed.about,
        )
    if font.harfbuzz.face.has_color_svg:
        hint = Message("its colours are SVG drawings: use the font's COLR version, or Noto Color Emoji")
    else:
        hint = Message("the font is damaged or incomplete: download it again, or use another")
    return TextDiagnostic(code, blamed.place, message, hint, about=blamed.about, card_id=blamed.card_id)


@lru_cache(maxsize=8192)
def _check_word(word: Word) -> tuple[_Finding, ...]:
    findings = []
    for run in word.runs:
        if run.typeface is None:
            continue
        font = run.typeface.font
        sound = _sound_clusters(font)
        if sound.issuperset(run.clusters):
            continue
        for cluster in run.clusters:
            fault = _check_cluster(font, cluster)
            if fault:
                findings.append(_Finding(fault, font, cluster.text))
            else:
                sound.add(cluster)
    return tuple(findings)


@lru_cache(maxsize=32)
def _sound_clusters(font: Font) -> set[Cluster]:
    """The clusters of a font that have passed so far, so that most new words need no further look."""
    return set()


@lru_cache(maxsize=8192)
def _check_cluster(font: Font, cluster: Cluster) -> _Fault | None:
    first = cluster.text[0]
    if unicodedata.category(first)[0] not in _VISIBLE_CATEGORIES or first in _BLANK_LETTERS:
        return None
    if font.is_colour:
        return _check_colour_cluster(font, cluster)
    for glyph in cluster.glyphs:
        if _has_outline(font, glyph.id):
            continue
        # A font may blank a letter on purpose, as it draws a ligature on the next. That glyph has no size.
        extents = font.harfbuzz.get_glyph_extents(glyph.id)
        is_the_letters_own = glyph.id == font.harfbuzz.get_nominal_glyph(ord(first))
        if is_the_letters_own or extents is None or extents.width != 0:
            return "blank"
    return None


def _check_colour_cluster(font: Font, cluster: Cluster) -> _Fault | None:
    from cardkit.graphics.glyph_pictures import has_picture, picture_of

    fault: _Fault | None = "blank"
    for glyph in cluster.glyphs:
        if has_picture(font, glyph.id):
            if picture_of(font, glyph.id, BLACK, _PIXELS_PER_EM_TO_CHECK):
                return None
        elif _has_outline(font, glyph.id):
            if not font.harfbuzz.face.get_glyph_color_svg(glyph.id):
                return None
            fault = "colourless"
    return fault


def _has_outline(font: Font, glyph_id: int) -> bool:
    """It is drawn to find out, since a font of pictures may give a glyph an outline that holds no ink."""
    scale = _PIXELS_PER_EM_TO_CHECK / font.units_per_em
    drawing = uharfbuzz.RasterDraw()
    drawing.transform = (scale, 0, 0, scale, 0, 0)
    drawing.draw_glyph(font.harfbuzz, glyph_id)
    drawn = drawing.render()
    return drawn is not None and bool(drawn.buffer.strip(b"\0"))
