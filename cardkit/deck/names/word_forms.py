"""The forms that a name's words may take in a sentence: other letter case, and the plural."""

import re
import unicodedata
from functools import lru_cache

_SHORTEST_SINGULAR = 5  # a shorter word is too likely to be another one, as "new" is to "News"

# For each language, what a word ends in, and what may take the place of that in its plural.
_PLURAL_ENDINGS = {
    "en": {"": "s", "(?<=[sxzho])": "es", "y": "ies", "fe?": "ves"},
    "es": {"": "s", "(?<![aeo])": "es", "z": "ces"},
    "ca": {"": "s", "a": "es", "ca": "ques", "ga": "gues", "(?<=[aeiou])": "ns", "(?<=[sxcg])": "os"},
    "de": {"": "s", "(?<!e)": "e en er ern es", "(?<=[elr])": "n"},
    "fr": {"": "s", "(?<=u)": "x", "al": "aux"},
    "it": {"[oe]": "i", "a": "e"},
    "pt": {"": "s", "(?<=[rsz])": "es", "ao": "oes aes", "m": "ns", "l": "is"},
    "ko": {"": "은 는 이 가 을 를 의 에 에게 와 과 도 로 으로 만 들"},  # and its role in the sentence
}
_OTHER_LANGUAGES = {"": "s"}
# A colour's name is often an adjective, which agrees with its noun.
_FEMININE_ENDINGS = {
    "es": {"o": "a as"},
    "ca": {"(?<![aeiou])": "a es"},
    "fr": {"(?<!e)": "e es"},
    "it": {"o": "a e"},
    "pt": {"o": "a as"},
}
# The article, "and" and the commonest prepositions are written as part of the word that follows.
_PREFIXES = {
    "ar": "ال و ب ل ف وال بال لل فال",
    "he": "ה ו ב ל מ ש וה מה שה וב ול",
}
_FIRST_MARK_THAT_SPELLS = "\u0900"  # from Devanagari on, another mark makes another word


def folded(word: str) -> str:
    """Returns a word without capitals or accents, since a plural may gain an accent or lose one."""
    letters = unicodedata.normalize("NFD", word.casefold().replace("ñ", "n~"))
    bare = "".join(letter for letter in letters if not _is_accent(letter))
    return unicodedata.normalize("NFC", bare)


def _is_accent(letter: str) -> bool:
    return letter < _FIRST_MARK_THAT_SPELLS and unicodedata.combining(letter) > 0


@lru_cache(maxsize=4096)
def forms_of(word: str, language: str, is_adjective: bool) -> frozenset[str]:
    """Returns a folded word with its plurals, and with its singulars in case it is a plural itself."""
    language = language.partition("-")[0]
    endings = _PLURAL_ENDINGS.get(language, _OTHER_LANGUAGES)
    forms = {word} | _with_endings(word, endings)
    for length in range(max(_SHORTEST_SINGULAR, len(word) - 3), len(word)):
        if word in _with_endings(word[:length], endings):
            forms.add(word[:length])
    forms |= {prefix + word for prefix in _PREFIXES.get(language, "").split()}
    if is_adjective:
        forms |= _with_endings(word, _FEMININE_ENDINGS.get(language, {}))
    return frozenset(forms)


def _with_endings(word: str, endings: dict[str, str]) -> set[str]:
    forms = set()
    for pattern, replacements in endings.items():
        if found := re.search(f"{pattern}$", word):
            forms |= {word[: found.start()] + ending for ending in replacements.split()}
    return forms
