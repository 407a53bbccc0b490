"""Tells emoji from the symbols and letters of plain text, as Unicode's technical standard 51 does."""

import re
import unicodedata

from cardkit.text.fonts import Font

# These follow a sign, and choose how it is shown.
AS_TEXT = "\ufe0e"
AS_EMOJI = "\ufe0f"

_JOINER = "\u200d"
_KEYCAP = "\u20e3"

_PICTURES = "\U0001f1e6-\U0001f1ff\U0001f300-\U0001f64f\U0001f680-\U0001f6ff\U0001f90c-\U0001faff"
_SYMBOLS = "\u231a-\u2b55\U0001f000-\U0001f2ff\U0001f7e0-\U0001f7f0"  # of which the wide ones are emoji
_PICTURE = re.compile(f"[{_PICTURES}]")
_SYMBOL = re.compile(f"[{_SYMBOLS}]")

# These have emoji too, but belong to sets whose other members have none, or are read as text.
PLAIN_SYMBOLS = frozenset("♠♥♦♣♟↔↕↖↗↘↙↩↪➡⬅⬆⬇⤴⤵▶◀▪▫◻◼✔✖☑♀♂©®™‼⁉")


def is_emoji(cluster: str) -> bool:
    """Tells whether a letter, with its selectors and all that is joined to it, is meant as a picture."""
    if AS_TEXT in cluster:
        return False
    if AS_EMOJI in cluster or _KEYCAP in cluster or _PICTURE.search(cluster):
        return True
    if not _SYMBOL.match(cluster):
        return False
    return _JOINER in cluster or unicodedata.east_asian_width(cluster[0]) == "W"


def may_be_shown_as_emoji(cluster: str) -> bool:
    """Tells whether an emoji font may set a symbol that is not marked as an emoji, such as ⚔."""
    return _SYMBOL.match(cluster) is not None and cluster not in PLAIN_SYMBOLS and AS_TEXT not in cluster


def is_emoji_font(font: Font) -> bool:
    """Tells whether a font is for colour emoji alone. Its digits and its space are no use in a text."""
    if not font.is_colour or font.has_letters("A") or font.has_letters("a"):
        return False
    return any(
        is_emoji(chr(code)) or may_be_shown_as_emoji(chr(code)) for code in font.harfbuzz.face.unicodes
    )
