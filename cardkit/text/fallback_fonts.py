"""The fonts for what a deck's own lack: the bundled symbols and emoji, and the scripts of cardkit[fonts].

The computer's own fonts are never used, so that a deck prints the same everywhere.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from cardkit.diagnostics import whole_file
from cardkit.text import emoji, fonts_extra
from cardkit.text.font_files import FontFile, read_font_file
from cardkit.text.fonts import Typeface

_SYMBOLS_FOLDER = Path(__file__).parent / "symbols"
_EMOJI = "NotoEmoji-Medium.ttf"
_GAME_SYMBOLS = "NotoSansSymbols2-Regular.ttf"  # suits, dice, chess, stars, ticks and shapes
_ARROWS = "NotoSansMath-Regular.ttf"
_OTHER_SYMBOLS = "NotoSansSymbols-Variable.ttf"  # circled numbers, planets and music
_SYMBOL_FONTS = (_GAME_SYMBOLS, _ARROWS, _OTHER_SYMBOLS, _EMOJI)

# In one ink, the emoji font hatches this heart to mean red, which a small size turns to grey.
_HEART = "❤"
# Their font makes dice, dominoes and playing cards no taller than a capital, too small to count the pips.
_GAME_PIECE = re.compile("[⚀-⚅\U0001f030-\U0001f0ce\U0001f0d0-\U0001f0f5]")
_GAME_PIECE_SCALE = 1.25

# The blocks of Unicode that each font of the extra is for, by the name that follows "Noto Sans".
_CJK = "CJK"
_GENERAL = ""
_BLOCKS = {
    "Arabic": "\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc",
    "Armenian": "\u0530-\u058f\ufb13-\ufb17",
    "Bengali": "\u0980-\u09ff",
    "Devanagari": "\u0900-\u097f\ua8e0-\ua8ff",
    "Ethiopic": "\u1200-\u139f\u2d80-\u2ddf",
    "Georgian": "\u10a0-\u10ff\u1c90-\u1cbf",
    "Gujarati": "\u0a80-\u0aff",
    "Gurmukhi": "\u0a00-\u0a7f",
    "Hebrew": "\u0590-\u05ff\ufb1d-\ufb4f",
    "Kannada": "\u0c80-\u0cff",
    "Malayalam": "\u0d00-\u0d7f",
    "Oriya": "\u0b00-\u0b7f",
    "Sinhala": "\u0d80-\u0dff",
    "Tamil": "\u0b80-\u0bff",
    "Telugu": "\u0c00-\u0c7f",
    "Thai": "\u0e00-\u0e7f",
    _CJK: "\u1100-\u11ff\u2500-\u259f\u2e80-\u4dbf\u4e00-\u9fff\uac00-\ud7ff\uf900-\ufaff\ufe10-\ufe1f"
    "\ufe30-\ufe6f\uff00-\uffef\U00020000-\U000323af",
    # Rarer Latin, Greek and Cyrillic letters, accents, punctuation and signs of currencies.
    _GENERAL: "\u0100-\u052f\u1d00-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u20c0\u2100-\u218f\u2c60-\u2c7f"
    "\ua720-\ua7ff",
}
_CJK_FAMILIES = {"ja": "JP", "ko": "KR", "zh-Hans": "SC", "zh-Hant": "TC", "zh-HK": "HK"}


def symbol_typefaces(cluster: str, bold: bool) -> Iterator[Typeface]:
    """Opens, one by one, the bundled fonts that may have a symbol or an emoji. The best comes first."""
    if _script_of(cluster) not in (None, _GENERAL) and not emoji.is_emoji(cluster):
        return
    symbol = cluster.removesuffix(emoji.AS_EMOJI)
    if _GAME_PIECE.fullmatch(symbol):
        yield _symbol_typeface(_GAME_SYMBOLS, bold, _GAME_PIECE_SCALE)
    if emoji.is_emoji(cluster) and symbol not in emoji.PLAIN_SYMBOLS and symbol != _HEART:
        yield _symbol_typeface(_EMOJI, bold)
    for name in _SYMBOL_FONTS:
        yield _symbol_typeface(name, bold)


def needs_extra(letters: str) -> bool:
    """Tells whether any of the letters is of a script that only cardkit[fonts] has a font for."""
    return any(_script_of(letter) not in (None, _GENERAL) for letter in set(letters))


def extra_may_have(cluster: str) -> bool:
    """Tells whether cardkit[fonts] is worth trying for a cluster that no other font has."""
    return _script_of(cluster) is not None


def awaits_extra(letter: str) -> bool:
    """Tells whether installing cardkit[fonts] is the remedy for a letter that cannot be printed."""
    return extra_may_have(letter) and not fonts_extra.is_installed()


def is_cjk(cluster: str) -> bool:
    """Tells whether a cluster's font depends on the language of the deck's Han letters."""
    return _script_of(cluster) == _CJK


def cjk_family(han_language: str) -> str:
    """Returns the name of the extra's family that has a language's forms of Han letters."""
    return f"Noto Sans CJK {_CJK_FAMILIES[han_language]}"


@cache
def cjk_typeface(han_language: str, bold: bool, italic: bool) -> Typeface:
    """Returns the extra's font for Chinese, Japanese or Korean. The extra must be installed."""
    file = _open(fonts_extra.cjk_font())
    style = file.style_named(cjk_family(han_language))
    assert style is not None
    return file.typeface(style, bold, italic)


def script_typeface(cluster: str, bold: bool, italic: bool) -> Typeface:
    """Returns the extra's font for a cluster that it may have. The extra must be installed."""
    return _script_typeface(_script_of(cluster), bold, italic)


def all_files() -> list[Path]:
    """Returns the files of the bundled symbols, and those of the extra if it is installed."""
    files = [_SYMBOLS_FOLDER / name for name in _SYMBOL_FONTS]
    if fonts_extra.is_installed():
        files += [fonts_extra.script_font(script) for script in _BLOCKS if script != _CJK]
        files.append(fonts_extra.cjk_font())
    return files


@cache
def _script_typeface(script: str, bold: bool, italic: bool) -> Typeface:
    file = _open(fonts_extra.script_font(script))
    return file.typeface(file.regular, bold, italic)


@cache
def _symbol_typeface(name: str, bold: bool, scale: float = 1) -> Typeface:
    """Symbols are never slanted, nor given an imitated bold, which would fill in their gaps."""
    file = _open(_SYMBOLS_FOLDER / name)
    return Typeface(file.typeface(file.regular, bold, italic=False).font, scale=scale)


@cache
def _open(path: Path) -> FontFile:
    return read_font_file(path.read_bytes(), path.name, whole_file(path))


def _script_of(cluster: str) -> str | None:
    """A cluster goes by the first of its letters that has a script, so that "a" may bear a rare accent."""
    found = _letter_of_a_script().search(cluster)
    if found is None:
        return None
    assert found.lastindex is not None
    return list(_BLOCKS)[found.lastindex - 1]


@cache
def _letter_of_a_script() -> re.Pattern[str]:
    return re.compile("|".join(f"([{blocks}])" for blocks in _BLOCKS.values()))
