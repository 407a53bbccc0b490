"""Shapes one word: what lies between two places where a line may break. Widths are in ems."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardkit.deck.texts.markup import SOFT_HYPHEN
from cardkit.text.glyphs import NO_CONTEXT, Context, Run, icon_run
from cardkit.text.lettering import Lettering, ShapedLetters, shape_letters, shape_plain_letters
from cardkit.text.paragraphs import Piece

# These have done their work once a paragraph's directions and break points are known.
_CONTROLS = re.compile(f"[{SOFT_HYPHEN}\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\r]")
_NO_BREAK_SPACE = "\xa0"
_SPACE = re.compile("( )")


class Ending(NamedTuple):
    """The space or the hyphen that may follow a word, and its level as for a Piece."""

    run: Run
    level: int


@dataclass(eq=False, slots=True)  # not frozen, for the reason that a Run is not
class Word:
    """A stretch of text inside which a line does not usually break. It is shared wherever it recurs."""

    pieces: tuple[Piece, ...]  # what it was shaped from
    runs: tuple[Run, ...]  # in reading order
    levels: tuple[int, ...]  # one for each run
    width: float
    space: Ending | None  # printed after the word, unless it ends a line
    hyphen: Ending | None  # printed after the word, if it ends a line
    space_width: float
    hyphen_width: float
    missing: tuple[str, ...] = ()  # letters that no font has
    unsupported: tuple[str, ...] = ()  # letters that would be misprinted, whatever the font

    @property
    def text(self) -> str:
        """The word's letters, with the name of any icon in it."""
        return "".join(run.text for run in self.runs)

    @property
    def is_icon(self) -> bool:
        """Whether the word is one icon and nothing else."""
        return len(self.runs) == 1 and self.runs[0].is_icon


@lru_cache(maxsize=8192)
def shape_simple_word(text: str, lettering: Lettering) -> Word:
    """Shapes a word of one style that runs from left to right. Most words are, and this is quicker."""
    pieces = (Piece(text, lettering),)
    run = shape_plain_letters(text.removesuffix(" "), lettering)
    if run is None:
        return shape_word(pieces)
    space = None
    if text.endswith(" "):
        space = _ending(" ", lettering, 0)
    return Word(pieces, (run,), (0,), run.width, space, None, _width(space), 0)


@lru_cache(maxsize=4096)
def shape_word(pieces: tuple[Piece, ...]) -> Word:
    """Shapes a word. A space or a soft hyphen at the end of its last piece is what follows it."""
    last = pieces[-1]
    space = hyphen = None
    shown = pieces
    if last.text.endswith(" "):
        space = _ending(" ", last.lettering, last.level)
        shown = (*pieces[:-1], Piece(last.text[:-1], last.lettering, last.level))
    elif last.text.endswith(SOFT_HYPHEN):
        hyphen = _ending("-", last.lettering, last.level)

    runs: tuple[Run, ...] = ()
    levels: tuple[int, ...] = ()
    missing: tuple[str, ...] = ()
    unsupported: tuple[str, ...] = ()
    contexts = NO_CONTEXT.of_each([piece.text if piece.lettering else "" for piece in shown])
    for piece, context in zip(shown, contexts, strict=True):
        for shaped in _shape_piece(piece, context):
            runs += shaped.runs
            levels += (piece.level,) * len(shaped.runs)
            missing += shaped.missing
            unsupported += shaped.unsupported

    width = sum([run.width for run in runs])
    return Word(
        pieces, runs, levels, width, space, hyphen, _width(space), _width(hyphen), missing, unsupported
    )


def _shape_piece(piece: Piece, context: Context) -> list[ShapedLetters]:
    """A space inside a word is shaped apart, so that it is as wide as those between words."""
    if piece.lettering is None:
        return [ShapedLetters((icon_run(piece.text),))]
    letters = _CONTROLS.sub("", piece.text).replace(_NO_BREAK_SPACE, " ")
    is_right_to_left = piece.level % 2 == 1
    parts = [part for part in _SPACE.split(letters) if part]
    shaped = []
    for part, around in zip(parts, context.of_each(parts), strict=True):
        if not is_right_to_left:
            around = NO_CONTEXT
        shaped.append(shape_letters(part, piece.lettering, is_right_to_left, around))
    return shaped


@lru_cache(maxsize=256)
def _ending(letter: str, lettering: Lettering | None, level: int) -> Ending | None:
    """Returns None after an icon, whose name may end in anything, and if no font has the letter."""
    if lettering is None:
        return None
    runs = shape_letters(letter, lettering, level % 2 == 1).runs
    if not runs:
        return None
    return Ending(runs[0], level)


def _width(ending: Ending | None) -> float:
    if ending is None:
        return 0
    return ending.run.width
