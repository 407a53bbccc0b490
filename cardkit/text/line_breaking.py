"""Breaks shaped words into lines.

How it works: each paragraph is broken greedily. A word joins the current line if it fits there, with its
space and with the hyphen that it would need at the end of a line. Otherwise it starts a new line, even if
it is too wide for that one too: words are never cut, and it is for the caller to notice.

A style with `balance` then looks for the narrowest width that needs no more lines, by halving the range
of widths a few times. That evens out the lines, so that the last is not left with one word.

All lengths are in ems, so the same words can be broken at any size without being measured again.
"""

from dataclasses import dataclass

from cardkit.text.shaping import Run, ShapedText, Word
from cardkit.text.style import TextStyle

ROUNDING_SLACK = 1e-6  # lets a text fit that is exactly as large as its box

_BALANCING_STEPS = 5


@dataclass(slots=True)
class Line:
    """One line of a text. `top` is measured from the top of the first line."""

    words: list[Word]
    width: float
    top: float = 0
    indent: float = 0
    bullet: str | None = None  # the name of an icon that hangs in the indent

    def runs(self) -> list[Run]:
        """Returns all that the line prints, from left to right: its words, their spaces and any hyphen."""
        first, *others = self.words
        runs = list(first.runs)
        for word in others:
            if word.space:
                runs.append(word.space)
            runs += word.runs
        hyphen = self.words[-1].hyphen
        if hyphen:
            runs.append(hyphen)
        return runs


def break_lines(text: ShapedText, style: TextStyle, width: float) -> list[Line]:
    """Breaks a text into lines of at most `width` ems, and gives each its place under the one before."""
    lines: list[Line] = []
    top = 0.0
    for paragraph in text.paragraphs:
        if not paragraph:
            top += style.leading / 2  # an empty line leaves half a line of space
            continue
        for line in _break_paragraph(paragraph, style, width):
            line.top = top
            lines.append(line)
            top += style.leading
        top += style.gap
    return lines


def _break_paragraph(words: list[Word], style: TextStyle, width: float) -> list[Line]:
    """In a style with `hang`, an icon that starts the paragraph becomes its bullet."""
    has_bullet = style.hang and len(words) > 1 and words[0].is_icon
    if not has_bullet:
        return _break_words(words, width, style.balance)
    lines = _break_words(words[1:], width - style.hang, style.balance)
    lines[0].bullet = words[0].text
    for line in lines:
        line.indent = style.hang
    return lines


def _break_words(words: list[Word], width: float, balance: bool) -> list[Line]:
    lines = _break_greedily(words, width)
    if not balance or len(lines) == 1:
        return lines
    too_narrow = width / 2
    wide_enough = width
    for _ in range(_BALANCING_STEPS):
        middle = (too_narrow + wide_enough) / 2
        narrower_lines = _break_greedily(words, middle)
        if len(narrower_lines) == len(lines):
            wide_enough = middle
            lines = narrower_lines
        else:
            too_narrow = middle
    return lines


def _break_greedily(words: list[Word], width: float) -> list[Line]:
    first, *others = words
    line = Line([first], first.width)
    lines = [line]
    for word in others:
        added_width = word.width
        if word.space:
            added_width += word.space.width
        needed_width = line.width + added_width
        if word.hyphen:
            needed_width += word.hyphen.width
        if needed_width <= width + ROUNDING_SLACK:
            line.words.append(word)
            line.width += added_width
        else:
            line = Line([word], word.width)
            lines.append(line)
    for line in lines:
        hyphen = line.words[-1].hyphen
        if hyphen:
            line.width += hyphen.width
    return lines
