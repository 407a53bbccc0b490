"""Takes out the padding with which a format lines up a column, since a card has no columns.

While a cell's text is put together, each piece of padding is a mark. The marks are characters that
Unicode sets aside for a program's own use.
"""

import re

GAP = "\ufdd0"  # from `_)`: a space as wide as a bracket
FILL = "\ufdd1"  # from `*-`, which fills the cell, or from a `?` that has no digit
TEXT_PLACE = "\ufdd2"  # from `@`

_BLANKS = re.compile(f"[ {GAP}{FILL}]+")


def without_padding(text: str) -> str:
    """Leaves one space at most wherever there was padding, and none at either end."""
    return _BLANKS.sub(_collapse, text).strip()


def _collapse(blanks: re.Match[str]) -> str:
    if GAP not in blanks[0] and FILL not in blanks[0]:
        return blanks[0]
    if GAP in blanks[0] or " " in blanks[0]:
        return " "
    # A word stays apart from the number that follows it (HP 3), but a sign closes up ($3).
    before = blanks.string[: blanks.start()][-1:]
    after = blanks.string[blanks.end() :][:1]
    if before.isalpha() and after.isalnum():
        return " "
    return ""
