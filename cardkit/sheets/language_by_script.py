"""Tells a list's language from the script of its cards, for a list whose headings are in English."""

import re
from collections import Counter

from babel.core import get_global
from fontTools.unicodedata import script

from cardkit.deck.han_forms import han_language_of
from cardkit.deck.writing_systems import UNPRINTABLE_SCRIPTS

_LEAST_SHARE = 0.75  # of all the letters; a list with two languages side by side has less
_OF_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz", "Brai")  # figures, signs, accents and braille
_EUROPEAN_SCRIPTS = ("Latn", "Grek", "Cyrl")
_HAN_SCRIPTS = ("Hani", "Hira", "Kana", "Hang")
_HAN = "Hani"
_ARABIC = "Arab"

# Each of these languages has letters that it uses in most sentences, and the others hardly at all.
_ARABIC_ALONE = re.compile("[يكة]")
_PERSIAN_OR_URDU = re.compile("[یک]")
_URDU_ALONE = re.compile("[ےںٹڈڑ]")


def language_by_script(text: str) -> str | None:
    """Returns the usual language of the script that most of a text is in.

    Latin, Greek and Cyrillic give None, since they need no direction or letter forms of their own.
    """
    by_script: Counter[str] = Counter()
    for letter, count in Counter(text).items():
        code = _script_of(letter)
        if code not in _OF_NO_SCRIPT:
            by_script[code] += count
    for code, count in by_script.items():
        if code not in _EUROPEAN_SCRIPTS and count >= _LEAST_SHARE * by_script.total():
            return _language_of(code, text)
    return None


def _script_of(letter: str) -> str:
    """Japanese and Korean mix several scripts, which count as one."""
    code = str(script(letter))
    if code in _HAN_SCRIPTS:
        return _HAN
    return code


def _language_of(code: str, text: str) -> str | None:
    if any(code == unprintable.code for unprintable in UNPRINTABLE_SCRIPTS):
        return None
    if code == _HAN:
        return han_language_of(text)
    if code == _ARABIC:
        return _language_in_arabic_letters(text)
    usual_form = get_global("likely_subtags").get(f"und_{code}")  # such as he_Hebr_IL
    if usual_form is None:
        return None
    return str(usual_form).partition("_")[0]


def _language_in_arabic_letters(text: str) -> str:
    if len(_ARABIC_ALONE.findall(text)) >= len(_PERSIAN_OR_URDU.findall(text)):
        return "ar"
    if _URDU_ALONE.search(text):
        return "ur"
    return "fa"
