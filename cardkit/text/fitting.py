"""Finds the largest size at which a text fits its box.

How it works: the text is broken into lines at its largest size. It fits if no line is too wide, the lines
are not too tall together, and there are no more of them than the style allows. If it does not fit, it is
broken again a little smaller, and so on down to its smallest size. The sizes are tried in order, not by
halving, because a smaller text breaks differently and the first size that fits is the one wanted.

A text that does not fit at its smallest size is returned at that size, with the reason, so that a draft
can still print it.

Sizes, widths and heights are all in one unit, which is the template's millimetre.
"""

from dataclasses import dataclass, replace

from cardkit.deck.sizes import POINT
from cardkit.text.line_breaking import ROUNDING_SLACK, Line, break_lines
from cardkit.text.shaping import ShapedText, Word
from cardkit.text.style import TextStyle

ASCENT = 0.8  # in ems, from the top of a line to its baseline

_SMALLEST_STEP = 0.25 * POINT
_FAR_TOO_TALL = 3  # times the height of the box
_USUAL_LETTER_WIDTH = 0.5  # in ems
_USUAL_LINE_FILL = 0.88  # the share of a line that is used when words wrap


@dataclass(frozen=True, slots=True)
class FittedText:
    """A text's lines at the size that was chosen, and what keeps them from fitting, if anything does."""

    lines: list[Line]
    size: float
    too_wide: Word | None  # a word that is wider than the box
    too_long: bool

    @property
    def fits(self) -> bool:
        """Whether all of the text lies inside its box."""
        return self.too_wide is None and not self.too_long


def fit_text(
    text: ShapedText, style: TextStyle, *, width: float, height: float, largest: float, smallest: float
) -> FittedText:
    """Returns the text at the largest size that fits a box, or else at its smallest size."""
    unbalanced = _without_balance(style)
    size = largest
    while True:
        lines = break_lines(text, unbalanced, width / size)
        is_smallest = size <= smallest
        share_of_height = _height(lines, size) / (height + ROUNDING_SLACK)
        if is_smallest and len(lines) == 1:
            # It is better that a label's descenders leave its box than that the card is refused.
            share_of_height *= ASCENT
        has_too_many_lines = 0 < style.lines < len(lines)
        too_long = share_of_height > 1 or has_too_many_lines
        too_wide = _too_wide_word(lines, width / size)
        if is_smallest or not (too_wide or too_long):
            break
        size = max(smallest, _next_size(size, share_of_height))
    if style.balance and len(lines) > 1:
        lines = break_lines(text, style, width / size)
    return FittedText(lines, size, too_wide, too_long)


def text_height(text: ShapedText, style: TextStyle, width: float, size: float) -> float:
    """Returns the height that a text takes at one size, in a box of that width."""
    return _height(break_lines(text, _without_balance(style), width / size), size)


def letters_that_fit(text: ShapedText, style: TextStyle, *, width: float, height: float, size: float) -> int:
    """Estimates how many letters a box holds, if they are as wide as those of this text."""
    letters_in_a_line = width / size / _mean_letter_width(text)
    lines = max(1, int((height / size - 1) / style.leading) + 1)
    if style.lines:
        lines = min(lines, style.lines)
    if lines == 1:
        return int(letters_in_a_line)
    return int(letters_in_a_line * lines * _USUAL_LINE_FILL)


def _without_balance(style: TextStyle) -> TextStyle:
    """Balancing is slow and never changes the number of lines, so it is left out while measuring."""
    if style.balance:
        return replace(style, balance=False)
    return style


def _next_size(size: float, share_of_height: float) -> float:
    # Height falls no faster than the square of the size, so a text that is far too tall can skip ahead.
    if share_of_height > _FAR_TOO_TALL:
        return size * 0.8
    return size - max(_SMALLEST_STEP, size / 40)


def _height(lines: list[Line], size: float) -> float:
    if not lines:
        return 0
    return (lines[-1].top + 1) * size


def _too_wide_word(lines: list[Line], width: float) -> Word | None:
    """Only a line that holds a single word can be too wide."""
    for line in lines:
        if line.indent + line.width > width + ROUNDING_SLACK:
            return line.words[0]
    return None


def _mean_letter_width(text: ShapedText) -> float:
    runs = []
    for paragraph in text.paragraphs:
        for word in paragraph:
            runs += [run for run in word.runs if not run.is_icon]
    width = sum(run.width for run in runs)
    letters = sum(len(run.text) for run in runs)
    if not width or not letters:
        return _USUAL_LETTER_WIDTH
    return width / letters
