"""Makes ids and file names from people's words."""

import os
import re
import unicodedata
from collections.abc import Iterable

_LONGEST = 48
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_SPELT_OUT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "'": "", "’": ""})
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # which Windows allows no file to be called


def slug(words: str) -> str:
    """Lower case, with hyphens, and with no accents on Latin letters. It may be empty."""
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", words).casefold()).translate(_SPELT_OUT)
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))[:_LONGEST].rstrip("-")


def as_words(file_name: str) -> str:
    """Python keeps the bytes of a name that the locale cannot decode, as letters that no text may hold."""
    return file_name.encode(errors="surrogateescape").decode(errors="replace")


def as_file_name(words: str) -> str:
    """The reverse of `as_words`."""
    try:
        os.fsencode(words)
    except UnicodeEncodeError:
        return os.fsdecode(words.encode(errors="replace"))
    return words


class Names:
    """Hands out names that differ from all before them, whatever the letter case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {name.casefold() for name in taken}
        self._last: dict[str, int] = {}

    def new(self, words: str, otherwise: str = "card") -> str:
        name = stem = slug(words) or otherwise
        while name in self._taken:
            self._last[stem] = self._last.get(stem, 1) + 1
            name = f"{stem}-{self._last[stem]}"
        self._taken.add(name)
        return name

    def new_file(self, words: str) -> str:
        return self.new(f"{words} card" if _DEVICES.fullmatch(slug(words)) else words)
