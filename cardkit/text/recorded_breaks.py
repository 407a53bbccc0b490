"""Finds a paragraph's break points as the builds did whose records users keep.

Unicode's rules move a few words to another line, and with them the card's fingerprint. Broken in this way
instead, a card that nobody has edited has the fingerprint that such a record gave it. Nothing is printed so.
"""

import re
from itertools import pairwise

from cardkit.deck.texts.markup import SOFT_HYPHEN
from cardkit.text.break_points import ICON
from cardkit.text.paragraphs import Pieces

_SEPARATORS = f" {SOFT_HYPHEN}\u200b"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_WORD = re.compile(f"[^{_SEPARATORS}]+")
_NUMBER_WITH_ITS_ICON = re.compile(rf"\d (?={ICON})")

_IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = re.escape(
    "、。，．：；！？）］｝〉》」』】〕〗〙〞〟｡､｣・･…‥,.:;!?)]}”’％%"
    "ー〜～々ゝゞヽヾぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = re.escape("（［｛〈《「『【〔〖〘〝｢([{“‘￥＄")
_BREAK_INSIDE_A_WORD = re.compile(
    r"(?<=[^\W\d]-)(?=[^\W\d])"
    rf"|(?:(?<=[{_IDEOGRAPHS}])|(?=[{_IDEOGRAPHS}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
)


def recorded_breaks(paragraph: Pieces) -> list[int]:
    """Returns the break points of a paragraph, in order. The last is its end."""
    text = paragraph.text
    breaks = {separator.end() for separator in _SEPARATOR.finditer(text)}
    breaks.difference_update(number.end() for number in _NUMBER_WITH_ITS_ICON.finditer(text))
    for start, end in pairwise(paragraph.starts):
        for word in _WORD.finditer(text, start, end):
            inside = [point.start() for point in _BREAK_INSIDE_A_WORD.finditer(word[0])]
            breaks.update(word.start() + index for index in inside if 0 < index < len(word[0]))
    breaks.add(len(text))
    return sorted(breaks)
