"""Shapes styled text: splits it into words, chooses a font for each letter, and measures them.

How it works: a text arrives as spans, each in one style. A span is cut at its spaces, line breaks and soft
hyphens, and wherever its script lets a line break inside a word. What lies between two cuts is a word. A
word goes on across spans, so that a line cannot break where bold letters end and a comma follows.

Each letter is then given to the first typeface that has it: the deck's, the template's, or the deck's
fallback. Neighbouring letters of one typeface form a run, which is measured with its kerning. So a word
that mixes Latin and Chinese letters has a run for each script.

One letter is always one glyph. A letter that no font has, or of a script that needs its letters joined or
reordered, is shown as "?" and listed in the result, for the caller to report.

All widths are in ems.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardkit.deck.texts.markup import SOFT_HYPHEN, Span
from cardkit.text.font_set import FontSet
from cardkit.text.fonts import Typeface
from cardkit.text.scripts import BREAK_INSIDE_WORD, can_be_set, in_capitals
from cardkit.text.style import LetterStyle

ICON_WIDTH = 1.15

_SPACES = " \t"
_LINE_BREAKS = "\n\u2028\u2029"
_ZERO_WIDTH_SPACE = "\u200b"
_NO_BREAK_SPACE = "\xa0"
_SEPARATORS = re.compile(f"([{_SPACES}]+|[{_LINE_BREAKS}]|[{SOFT_HYPHEN}{_ZERO_WIDTH_SPACE}])")
_INVISIBLE = re.compile("[\ufe00-\ufe0f\u200c-\u200e\u2060\ufeff\r]")
# Thin spaces and special hyphens, which many fonts lack, and the plain letters that serve as well.
_SUBSTITUTES = {"\u202f": " ", "\u2009": " ", "\u2011": "-", "\u2010": "-"}


class Run(NamedTuple):
    """Letters of one typeface and size. A run with no typeface is an icon, and `text` is its name."""

    text: str
    typeface: Typeface | None
    scale: float  # its size, as a share of the text's
    width: float

    @property
    def is_icon(self) -> bool:
        """Whether the run is an icon, and not letters."""
        return self.typeface is None


@dataclass(slots=True)
class Word:
    """A stretch of text inside which a line cannot break."""

    space: Run | None = None  # printed before the word, unless it starts a line
    runs: list[Run] = field(default_factory=list)
    width: float = 0
    hyphen: Run | None = None  # printed after the word, if it ends a line

    @property
    def text(self) -> str:
        """The word's letters, with the name of any icon in it."""
        return "".join(run.text for run in self.runs)

    @property
    def is_icon(self) -> bool:
        """Whether the word is one icon and nothing else."""
        return len(self.runs) == 1 and self.runs[0].is_icon

    def append(self, run: Run) -> None:
        """Adds a run to the end of the word."""
        self.runs.append(run)
        self.width += run.width


@dataclass(frozen=True)
class ShapedText:
    """A text's measured words, by paragraph, and the letters that could not be set."""

    paragraphs: list[list[Word]]
    missing: list[str]  # letters that no font has
    unsupported: list[str]  # letters that would be misprinted, whatever the font


@lru_cache(maxsize=64)  # a text in a column is measured before it is drawn
def shape_text(spans: tuple[Span, ...], style: LetterStyle, fonts: FontSet, language: str) -> ShapedText:
    """Turns a text's spans into measured words."""
    shaper = _Shaper(style, fonts, language)
    for span in spans:
        if span.icon:
            shaper.add_icon(span.text)
        else:
            shaper.add_text(span)
    shaper.end_word()
    return shaper.shaped


class _Shaper:
    """Takes a text's spans in order. `word` is the word that has been begun and not yet ended."""

    def __init__(self, style: LetterStyle, fonts: FontSet, language: str) -> None:
        self.style = style
        self.fonts = fonts
        self.language = language
        self.shaped = ShapedText(paragraphs=[[]], missing=[], unsupported=[])
        self.word = Word()

    def add_text(self, span: Span) -> None:
        bold = self.style.bold or span.bold
        italic = self.style.italic != span.italic  # emphasis inside italics is upright
        typefaces = self.fonts.typefaces(self.style.title, bold, italic)
        scale = self.style.unit_scale if span.unit else 1
        tracking = self.style.tracking

        for part in self._parts(span.text):
            if part[0] in _SPACES:
                self.end_word()
                self.word.space = _measure(" ", typefaces, scale, tracking).runs[0]
            elif part in _LINE_BREAKS:
                self.end_word()
                self.shaped.paragraphs.append([])
            elif part == SOFT_HYPHEN:
                self.word.hyphen = _measure("-", typefaces, scale, tracking).runs[0]
                self.end_word()
            elif part == _ZERO_WIDTH_SPACE:
                self.word.hyphen = None
                self.end_word()
            else:
                self._add_letters(part, typefaces, scale)

    def add_icon(self, name: str) -> None:
        space = self.word.space
        if space and self._follows_a_number():
            # The icon is the number's unit, so the two are kept on one line by making them one word.
            self.word = self.shaped.paragraphs[-1].pop()
            self.word.append(space)
        self.word.append(Run(name, typeface=None, scale=1, width=ICON_WIDTH))

    def end_word(self) -> None:
        if self.word.runs:
            self.shaped.paragraphs[-1].append(self.word)
            self.word = Word()

    def _parts(self, text: str) -> list[str]:
        """Splits a span's text into its separators and the stretches of letters between them."""
        if self.style.caps:
            text = in_capitals(text, self.language)
        visible = _INVISIBLE.sub("", text)
        return [part for part in _SEPARATORS.split(visible) if part]

    def _add_letters(self, letters: str, typefaces: tuple[Typeface, ...], scale: float) -> None:
        unbreakable_parts = [part for part in BREAK_INSIDE_WORD.split(letters) if part]
        for index, part in enumerate(unbreakable_parts):
            if index > 0:
                self.end_word()
            measured = _measure(part, typefaces, scale, self.style.tracking)
            for run in measured.runs:
                self.word.append(run)
            self.shaped.missing.extend(measured.missing)
            self.shaped.unsupported.extend(measured.unsupported)

    def _follows_a_number(self) -> bool:
        paragraph = self.shaped.paragraphs[-1]
        if self.word.runs or not paragraph:
            return False
        last_run = paragraph[-1].runs[-1]
        return not last_run.is_icon and last_run.text[-1:].isdecimal()


class _Measured(NamedTuple):
    runs: tuple[Run, ...]  # never empty
    missing: tuple[str, ...] = ()
    unsupported: tuple[str, ...] = ()


class _Glyph(NamedTuple):
    letter: str
    typeface: Typeface


@lru_cache(maxsize=8192)
def _measure(letters: str, typefaces: tuple[Typeface, ...], scale: float, tracking: float) -> _Measured:
    """Divides letters among the typefaces, and measures each run."""
    letters = letters.replace(_NO_BREAK_SPACE, " ")
    first_choice = typefaces[0]
    if first_choice.font.has_letters(letters) and all(map(can_be_set, letters)):
        return _Measured((_run(letters, first_choice, scale, tracking),))

    glyphs = []
    missing = []
    unsupported = []
    for letter in letters:
        glyph = None
        if can_be_set(letter):
            glyph = _find_glyph(letter, typefaces)
            if glyph is None:
                missing.append(letter)
        else:
            unsupported.append(letter)
        if glyph is None:
            glyph = _find_glyph("?", typefaces)
        if glyph is not None:
            glyphs.append(glyph)

    runs = []
    for typeface, neighbours in groupby(glyphs, key=lambda glyph: glyph.typeface):
        run_letters = "".join(glyph.letter for glyph in neighbours)
        runs.append(_run(run_letters, typeface, scale, tracking))
    if not runs:
        runs.append(_run("", first_choice, scale, tracking))
    return _Measured(tuple(runs), tuple(missing), tuple(unsupported))


def _find_glyph(letter: str, typefaces: tuple[Typeface, ...]) -> _Glyph | None:
    for typeface in typefaces:
        if typeface.font.has_letters(letter):
            return _Glyph(letter, typeface)
    if letter in _SUBSTITUTES:
        return _find_glyph(_SUBSTITUTES[letter], typefaces)
    return None


def _run(letters: str, typeface: Typeface, scale: float, tracking: float) -> Run:
    width = typeface.font.width(letters) + tracking * len(letters)
    return Run(letters, typeface, scale, scale * width)
