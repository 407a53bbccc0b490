"""Breaks shaped words into lines.

How it works: each paragraph is broken greedily. A word joins the current line if it fits there, with the
hyphen that it would need at the end of a line. Otherwise it starts a new line, even if it is too wide for
that one too, which is for the caller to notice. Given a divider, such a word is divided instead; and so is
one that would leave wide gaps in a justified line.

A style with `balance` then looks for the narrowest width that needs no more lines, by halving the range
of widths a few times. That evens out the lines, so that the last is not left with one word.

All lengths are in ems, so the same words can be broken at any size without being measured again.
"""

from dataclasses import dataclass

from cardkit.text.glyphs import Run
from cardkit.text.hyphenation import WordDivider
from cardkit.text.paragraphs import Direction
from cardkit.text.shaping import Paragraph, ShapedText
from cardkit.text.style import TextStyle
from cardkit.text.words import Word

ROUNDING_SLACK = 1e-6  # lets a text fit that is exactly as large as its box

_BALANCING_STEPS = 5
_WIDEST_STRETCH = 0.3  # of each space in a justified line, beyond which a hyphen looks better


@dataclass(slots=True)
class Line:
    """One line of a text. `top` is measured from the top of the first line."""

    words: list[Word]
    width: float
    direction: Direction
    top: float = 0
    indent: float = 0
    bullet: str | None = None  # the name of an icon that hangs in the indent
    ends_paragraph: bool = False

    def runs(self) -> list[Run]:
        """Returns all that the line prints, from left to right: its words, their spaces and any hyphen."""
        *words, last = self.words
        runs: list[Run] = []
        for word in words:
            runs += word.runs
            if word.space:
                runs.append(word.space.run)
        runs += last.runs
        if last.hyphen:
            runs.append(last.hyphen.run)
        if not self.direction.is_mixed:
            return runs

        from cardkit.text.bidi import visual_order

        return [runs[index] for index in visual_order(self._levels())]

    def _levels(self) -> list[int]:
        *words, last = self.words
        levels: list[int] = []
        for word in words:
            levels += word.levels
            if word.space:
                levels.append(word.space.level)
        levels += last.levels
        if last.hyphen:
            levels.append(last.hyphen.level)
        return levels


def break_lines(
    text: ShapedText,
    style: TextStyle,
    width: float,
    divider: WordDivider | None = None,
    balance: bool = False,
) -> list[Line]:
    """Breaks a text into lines of at most `width` ems, and gives each its place under the one before."""
    leading = leading_of(text, style)
    lines: list[Line] = []
    top = 0.0
    for paragraph in text.paragraphs:
        if not paragraph.words:
            top += leading / 2  # an empty line leaves half a line of space
            continue
        for line in _break_paragraph(paragraph, style, width, divider, balance):
            line.top = top
            lines.append(line)
            top += leading
        lines[-1].ends_paragraph = True
        top += style.gap
    return lines


def leading_of(text: ShapedText, style: TextStyle) -> float:
    """Returns the distance between a text's baselines, which is the style's unless its letters need more."""
    return max(style.leading, text.least_leading)


def _break_paragraph(
    paragraph: Paragraph, style: TextStyle, width: float, divider: WordDivider | None, balance: bool
) -> list[Line]:
    """In a style with `hang`, an icon that starts the paragraph becomes its bullet."""
    words = paragraph.words
    has_bullet = style.hang and len(words) > 1 and words[0].is_icon
    if has_bullet:
        words = words[1:]
        width -= style.hang
    if divider:
        words = _with_words_divided(words, width, divider, is_justified=style.align == "justify")
    ends = _line_ends(words, width)
    if balance and len(ends) > 1:
        ends = _balanced_ends(words, width, ends)

    lines = []
    start = 0
    for end in ends:
        lines.append(_line(words[start:end], paragraph.direction))
        start = end
    if has_bullet:
        lines[0].bullet = paragraph.words[0].text
        for line in lines:
            line.indent = style.hang
    return lines


def _line_ends(words: list[Word], width: float) -> list[int]:
    """Returns, for each line, the index of the word after its last."""
    width += ROUNDING_SLACK
    ends = []
    used = 0.0  # by the words of the line so far, each with its space
    for index, word in enumerate(words):
        used += word.width
        if used + word.hyphen_width > width and index > 0:
            ends.append(index)
            used = word.width
        used += word.space_width
    ends.append(len(words))
    return ends


def _balanced_ends(words: list[Word], width: float, ends: list[int]) -> list[int]:
    too_narrow = width / 2
    wide_enough = width
    for _ in range(_BALANCING_STEPS):
        middle = (too_narrow + wide_enough) / 2
        narrower_ends = _line_ends(words, middle)
        if len(narrower_ends) == len(ends):
            wide_enough = middle
            ends = narrower_ends
        else:
            too_narrow = middle
    return ends


def _line(words: list[Word], direction: Direction) -> Line:
    width = 0.0
    for word in words:
        width += word.width + word.space_width
    last = words[-1]
    return Line(words, width - last.space_width + last.hyphen_width, direction)


def _with_words_divided(
    words: list[Word], width: float, divider: WordDivider, is_justified: bool
) -> list[Word]:
    """Goes through the lines as `_line_ends` will, and puts its two parts in place of a divided word."""
    result: list[Word] = []
    waiting = words[::-1]
    used = 0.0
    words_in_line = 0
    while waiting:
        word = waiting.pop()
        room = width + ROUNDING_SLACK - used
        needed = word.width + word.hyphen_width
        if needed > room:
            leaves_gaps = is_justified and room > _WIDEST_STRETCH * (words_in_line - 1)
            divided = None
            if leaves_gaps or needed > width + ROUNDING_SLACK:
                divided = divider.divide(word, room, width + ROUNDING_SLACK)
            if divided:
                result.append(divided.head)
                waiting.append(divided.tail)
            elif words_in_line:
                waiting.append(word)  # it is tried again, on a line of its own
            else:
                result.append(word)
            used = 0
            words_in_line = 0
        else:
            result.append(word)
            used += word.width + word.space_width
            words_in_line += 1
    return result
