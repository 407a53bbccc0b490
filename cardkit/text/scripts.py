"""What each writing system needs: where its lines may break, and whether cardkit can set it at all."""

import re
import unicodedata
from functools import lru_cache

from cardkit.diagnostics import Message, Verbatim

_IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_STARTS_A_LINE = re.escape(
    "、。，．：；！？）］｝〉》」』】〕〗〙〞〟｡､｣・･…‥,.:;!?)]}”’％%"
    "ー〜～々ゝゞヽヾぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
_NEVER_ENDS_A_LINE = re.escape("（［｛〈《「『【〔〖〘〝｢([{“‘￥＄")

_AFTER_A_HYPHEN_BETWEEN_LETTERS = r"(?<=[^\W\d]-)(?=[^\W\d])"
_BESIDE_AN_IDEOGRAPH = f"(?:(?<=[{_IDEOGRAPHS}])|(?=[{_IDEOGRAPHS}]))"
_IF_PUNCTUATION_ALLOWS = f"(?<![{_NEVER_ENDS_A_LINE}])(?![{_NEVER_STARTS_A_LINE}])"

# Matches each place, between two letters, where a line may break although there is no space.
BREAK_INSIDE_WORD = re.compile(
    f"{_AFTER_A_HYPHEN_BETWEEN_LETTERS}|{_BESIDE_AN_IDEOGRAPH}{_IF_PUNCTUATION_ALLOWS}"
)

_WITHOUT_GREEK_STRESS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
_FIRST_EMOJI = "\U0001f300"

# Unicode's classes of letters that run from right to left, and of accents that stand on another letter.
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_COMBINING = ("Mn", "Me")

# These scripts reorder, join or stack their letters, or part their words with no spaces.
_COMPLEX_SCRIPTS = re.compile(
    "DEVANAGARI|BENGALI|GURMUKHI|GUJARATI|ORIYA|TAMIL|TELUGU|KANNADA|MALAYALAM|SINHALA|THAI|LAO|"
    "TIBETAN|MYANMAR|KHMER|MONGOLIAN|BALINESE|JAVANESE|SUNDANESE|BUGINESE|TAGALOG|LIMBU|LEPCHA|CHAM|TAI"
)

# The unsupported scripts that a user is likely to try. Any other goes by its name in Unicode.
_SCRIPT_NAMES = {
    "ARABIC": Message("Arabic script"),
    "BENGALI": Message("Bengali script"),
    "DEVANAGARI": Message("Devanagari script"),
    "HEBREW": Message("Hebrew script"),
    "THAI": Message("Thai script"),
}


@lru_cache(maxsize=4096)
def can_be_set(letter: str) -> bool:
    """Tells whether a letter prints correctly as one glyph, to the right of the letter before it."""
    is_separate_accent = unicodedata.category(letter) in _COMBINING
    return not is_separate_accent and not _is_of_complex_script(letter)


def describe_unsupported(letter: str) -> Message:
    """Says what sort of thing a letter is that cannot be set, such as "Arabic script"."""
    if not _is_of_complex_script(letter):
        return Message("a separate accent ({letter})", letter=describe_letter(letter))
    script = _script_of(letter)
    if script in _SCRIPT_NAMES:
        return _SCRIPT_NAMES[script]
    return Message("{name} script", name=script.title())


def describe_letter(letter: str) -> str:
    """Returns a letter's number and name in Unicode, by which it can be looked up in any language."""
    name = unicodedata.name(letter, "").lower()
    return f"U+{ord(letter):04X} {name}".strip()


def suggest_font(letter: str) -> Message:
    """Names a free font that is likely to have a letter."""
    if _script_of(letter) == "HANGUL":
        return Verbatim("Noto Sans KR")
    if re.match(f"[{_IDEOGRAPHS}]", letter):
        return Message("Noto Sans JP (Japanese) or Noto Sans SC (Chinese)")
    is_symbol = unicodedata.category(letter).startswith("S")
    if is_symbol and letter >= _FIRST_EMOJI:
        return Verbatim("Noto Emoji")
    if is_symbol:
        return Verbatim("Noto Sans Symbols 2")
    return Verbatim("Noto Sans")


def in_capitals(text: str, language: str) -> str:
    """Returns a text in capitals. Turkish keeps the dot on its i, and Greek drops its stress marks."""
    base_language = language.partition("-")[0]
    if base_language in ("tr", "az"):
        text = text.replace("i", "İ")
    return text.upper().translate(_WITHOUT_GREEK_STRESS)


def _is_of_complex_script(letter: str) -> bool:
    if unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT:
        return True
    return _COMPLEX_SCRIPTS.fullmatch(_script_of(letter)) is not None


def _script_of(letter: str) -> str:
    """A letter's name in Unicode starts with its script, as in THAI CHARACTER KO KAI."""
    return unicodedata.name(letter, "UNKNOWN").split()[0]
