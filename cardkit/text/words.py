"""Splits styled text into measured words, each letter in the first font that has it."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardkit.deck.markup import SOFT_HYPHEN, Span
from cardkit.text.fonts import FontSet, Typeface
from cardkit.text.scripts import BREAK_INSIDE_WORD, in_capitals, unsupported_script

ICON_EMS = 1.15

_SEPARATORS = re.compile(f"([ \t]+|[\n\u2028\u2029]|[{SOFT_HYPHEN}\u200b])")
_UNSEEN = re.compile("[\ufe00-\ufe0f\u200c-\u200e\u2060\ufeff\r]")
_STAND_INS = {"\u202f": " ", "\u2009": " ", "\u2011": "-", "\u2010": "-"}


class Letterform(NamedTuple):
    """The part of a style that decides how wide words are."""

    title: bool
    bold: bool
    italic: bool
    caps: bool
    tracking: float
    unit_scale: float


class Piece(NamedTuple):
    """Letters of one typeface, or an icon's name if there is no typeface. `width` is in ems."""

    text: str
    typeface: Typeface | None
    scale: float
    width: float


@dataclass(slots=True)
class Word:
    """What a line cannot break inside."""

    space: Piece | None = None  # before it, unless it starts a line
    pieces: list[Piece] = field(default_factory=list)
    width: float = 0
    hyphen: Piece | None = None  # after it, if it ends a line


@dataclass
class Words:
    paragraphs: list[list[Word]]
    missing: list[str]  # letters that no font has
    unsupported: list[str]  # scripts that would be misprinted


@lru_cache(maxsize=64)  # a text in a column is measured before it is set
def split_words(spans: tuple[Span, ...], letterform: Letterform, fonts: FontSet, language: str) -> Words:
    splitter = _Splitter(letterform, language)
    for span in spans:
        if span.icon:
            splitter.add_icon(span.text)
        else:
            typefaces = fonts.typefaces(
                letterform.title, letterform.bold or span.bold, letterform.italic != span.italic
            )
            splitter.take(span, typefaces)
    splitter.end_word()
    return splitter.words


class _Splitter:
    def __init__(self, letterform: Letterform, language: str) -> None:
        self.letterform = letterform
        self.language = language
        self.words = Words([[]], [], [])
        self.word = Word()

    def take(self, span: Span, typefaces: tuple[Typeface, ...]) -> None:
        text = _UNSEEN.sub("", in_capitals(span.text, self.language) if self.letterform.caps else span.text)
        scale, tracking = self.letterform.unit_scale if span.unit else 1, self.letterform.tracking
        for part in _SEPARATORS.split(text):
            if not part:
                continue
            if part[0] in " \t":
                self.end_word()
                self.word.space = _measure(" ", typefaces, scale, tracking).pieces[0]
            elif part in "\n\u2028\u2029":
                self.end_word()
                self.words.paragraphs.append([])
            elif part in (SOFT_HYPHEN, "\u200b"):
                self.word.hyphen = (
                    _measure("-", typefaces, scale, tracking).pieces[0] if part == SOFT_HYPHEN else None
                )
                self.end_word()
            else:
                for number, letters in enumerate(filter(None, BREAK_INSIDE_WORD.split(part))):
                    if number:
                        self.end_word()
                    self._add_letters(_measure(letters, typefaces, scale, tracking))

    def add(self, piece: Piece) -> None:
        self.word.pieces.append(piece)
        self.word.width += piece.width

    def add_icon(self, name: str) -> None:
        """It stays on the line of a number just before it, whose unit it is."""
        paragraph, space = self.words.paragraphs[-1], self.word.space
        last = paragraph[-1].pieces[-1] if paragraph and not self.word.pieces else None
        if space and last and last.typeface and last.text[-1:].isdecimal():
            self.word = paragraph.pop()
            self.add(space)
        self.add(Piece(name, None, 1, ICON_EMS))

    def end_word(self) -> None:
        if self.word.pieces:
            self.words.paragraphs[-1].append(self.word)
            self.word = Word()

    def _add_letters(self, measured: "_Measured") -> None:
        for piece in measured.pieces:
            self.add(piece)
        self.words.missing += measured.missing
        self.words.unsupported += measured.unsupported


class _Measured(NamedTuple):
    pieces: tuple[Piece, ...]
    missing: tuple[str, ...]
    unsupported: tuple[str, ...]


@lru_cache(maxsize=8192)
def _measure(text: str, typefaces: tuple[Typeface, ...], scale: float, tracking: float) -> _Measured:
    text = text.replace("\xa0", " ")

    def piece(letters: str, typeface: Typeface) -> Piece:
        return Piece(
            letters, typeface, scale, scale * (typeface.font.width(letters) + tracking * len(letters))
        )

    if typefaces[0].font.widths.keys() >= set(text) and not any(map(unsupported_script, text)):
        return _Measured((piece(text, typefaces[0]),), (), ())

    missing, unsupported, chosen = [], [], []
    for letter in text:
        script = unsupported_script(letter)
        options = [] if script else [letter, _STAND_INS.get(letter, letter)]
        found = next(
            ((face, each) for each in options for face in typefaces if each in face.font.widths), None
        )
        if script:
            unsupported.append(script)
        elif found is None:
            missing.append(letter)
        chosen.append(found or next(((face, "?") for face in typefaces if "?" in face.font.widths), None))
    runs = groupby(filter(None, chosen), key=lambda pair: pair[0])
    pieces = tuple(piece("".join(letter for _, letter in run), typeface) for typeface, run in runs)
    return _Measured(pieces or (piece("", typefaces[0]),), tuple(missing), tuple(unsupported))
