"""What each writing system needs: where its lines may break, and whether cardkit can set it at all."""

import re
import unicodedata
from functools import lru_cache

_IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = re.escape(
    "、。，．：；！？）］｝〉》」』】〕〗〙〞〟｡､｣・･…‥,.:;!?)]}”’％%"
    "ー〜～々ゝゞヽヾぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = re.escape("（［｛〈《「『【〔〖〘〝｢([{“‘￥＄")

# After a hyphen inside a word, and beside an ideograph unless punctuation forbids it.
BREAK_INSIDE_WORD = re.compile(
    rf"(?<=[^\W\d]-)(?=[^\W\d])|(?:(?<=[{_IDEOGRAPHS}])|(?=[{_IDEOGRAPHS}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
)

_UNSTRESSED = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")

# These reorder, join or stack their letters, or part words with no spaces.
_SHAPED = (
    "DEVANAGARI BENGALI GURMUKHI GUJARATI ORIYA TAMIL TELUGU KANNADA MALAYALAM SINHALA THAI LAO "
    "TIBETAN MYANMAR KHMER MONGOLIAN BALINESE JAVANESE SUNDANESE BUGINESE TAGALOG LIMBU LEPCHA CHAM TAI"
)


@lru_cache(maxsize=4096)
def unsupported_script(letter: str) -> str | None:
    """The name of the letter's script, if setting it letter by letter would misprint it."""
    script = unicodedata.name(letter, "UNKNOWN").split()[0]
    if unicodedata.bidirectional(letter) in ("R", "AL", "AN") or script in _SHAPED.split():
        return f"{script.title()} script"
    if unicodedata.category(letter) in ("Mn", "Me"):
        return f"a separate accent ({describe(letter)})"
    return None


def in_capitals(text: str, language: str) -> str:
    """Turkish keeps the dot on its i, and Greek capitals drop their stress marks."""
    if language.partition("-")[0] in ("tr", "az"):
        text = text.replace("i", "İ")
    return text.upper().translate(_UNSTRESSED)


def describe(letter: str) -> str:
    return f"U+{ord(letter):04X} {unicodedata.name(letter, '').lower()}".strip()


def font_for(letter: str) -> str:
    """A free font that is likely to have the letter."""
    script = unicodedata.name(letter, "UNKNOWN").split()[0]
    if script == "HANGUL":
        return "Noto Sans KR"
    if re.match(f"[{_IDEOGRAPHS}]", letter):
        return "Noto Sans JP (Japanese) or Noto Sans SC (Chinese)"
    if unicodedata.category(letter).startswith("S"):
        return "Noto Emoji" if ord(letter) >= 0x1F300 else "Noto Sans Symbols 2"
    return "Noto Sans"
