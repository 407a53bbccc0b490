"""Decides in which language's forms a deck's Han letters are set. Japan, China and Korea draw them apart."""

import re

from cardkit.deck.model import Deck
from cardkit.deck.rulebook import rulebook_texts
from cardkit.diagnostics import Diagnostics

_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]")
_HANGUL = re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
_BOPOMOFO = re.compile("[\u3105-\u312f]")
_HAN = re.compile("[\u3400-\u9fff]")

# Each language's national character set holds the letters in its daily use. The first wins a tie.
_CHARACTER_SETS = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}


def han_language(deck: Deck) -> str:
    """Returns ja, ko, zh-Hans, zh-Hant or zh-HK: by the deck's language, or else by all of its texts."""
    stated = _stated_by(deck.language) or _stated_by(deck.own_language)
    if stated is not None:
        return stated
    texts = [*deck.wordings, *rulebook_texts(deck, Diagnostics())]
    return han_language_of("".join(text.markup for text in texts))


def is_written_in_han(deck: Deck) -> bool:
    """Tells whether a deck's texts have any Han letters or kana."""
    return any(_HAN.search(text.markup) or _KANA.search(text.markup) for text in deck.wordings)


def han_language_of(text: str) -> str:
    """Returns ja, ko, zh-Hans or zh-Hant, judged from the letters of a text."""
    kana = len(_KANA.findall(text))
    hangul = len(_HANGUL.findall(text))
    if hangul > kana:
        return "ko"
    if kana:
        return "ja"
    if _BOPOMOFO.search(text):
        return "zh-Hant"
    letters = "".join(set(_HAN.findall(text)))
    return max(_CHARACTER_SETS, key=lambda each: len(letters.encode(_CHARACTER_SETS[each], errors="ignore")))


def _stated_by(language: str) -> str | None:
    base, *subtags = language.lower().split("-")
    if base in ("ja", "ko"):
        return base
    if base not in ("zh", "cmn", "yue"):
        return None
    if "hans" in subtags:
        return "zh-Hans"
    if base == "yue" or "hk" in subtags or "mo" in subtags:
        return "zh-HK"
    if "hant" in subtags or "tw" in subtags:
        return "zh-Hant"
    return "zh-Hans"
