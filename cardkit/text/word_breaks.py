"""Finds where a line of Thai may break. Thai has no spaces between its words, so that takes a dictionary."""

import re
from functools import lru_cache

from cardkit.text import fonts_extra

# The signs that repeat or shorten a word belong to it, and consonants with no vowel end its last syllable.
_BELONGS_TO_THE_WORD_BEFORE = re.compile("[ๆฯ].*|[ก-ฮ]|[ก-ฮ]{1,2}[ิุ]?์.*")


def can_break_thai() -> bool:
    """Tells whether the dictionary can be used. It comes with the extra "fonts"."""
    return fonts_extra.provide()


def breaks_between_words(letters: str) -> list[int]:
    """Returns the index of each word but the first, in a stretch of Thai letters.

    Without the dictionary it finds none. Such a text is never printed, since `can_be_set` refuses it.
    """
    if not can_break_thai():
        return []
    breaks = []
    start = 0
    for word in _words_of(letters):
        if start > 0 and not _BELONGS_TO_THE_WORD_BEFORE.fullmatch(word):
            breaks.append(start)
        start += len(word)
    return breaks


@lru_cache(maxsize=4096)
def _words_of(letters: str) -> tuple[str, ...]:
    import thaibreak

    return tuple(thaibreak.words(letters))
