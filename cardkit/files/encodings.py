"""Works out how a text file was encoded."""

import codecs
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from cardkit.diagnostics import Diagnostics, Place, SourceFile, deck_error

SAVE_AGAIN = "save the file again as plain text, with the encoding UTF-8"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp850": "DOS Western European",
    "cp852": "DOS Central European",
    "mac_roman": "Macintosh Western European",
    "cp1251": "Cyrillic",
}
_ALPHABETS = (
    "áéíóúüñçàèòïºª",  # Spanish and Catalan
    "àâçéèêëîïôùûüÿœæ",  # French
    "äöüßéëïè",  # German and Dutch
    "àèéìòù",  # Italian
    "áâãàçéêíóôõúºª",  # Portuguese
    "åäöæøé",  # Scandinavian
    "áðéíóúýþæö",  # Icelandic
    "ąćęłńóśźż",  # Polish
    "áčďéěíňóřšťúůýžäôľĺŕ",  # Czech and Slovak
    "áéíóöőúüű",  # Hungarian
    "čćđšž",  # Croatian and Slovene
    "ăâîşţ",  # Romanian
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",
)
_SIGNS = "€£¥¢§©®™°±×÷·•…–—«»“”„‘’¡¿½¼¾²³\xa0\xad"
_OUT_OF_PLACE = re.compile(
    r"(?<=[A-Za-z])[£¥¢§©±÷„“‘«¡¿½¼¾³](?=[^\W\d])"  # a sign inside a word
    r"|(?<=[a-z])[À-ÖØ-Þ]|(?<=[A-Za-z])[Ѐ-ӿ]|[Ѐ-ӿ](?=[A-Za-z])|(?<=[À-ÿ]{3})[À-ÿ]"
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x82][\x80-\xbf]")
_SAMPLE = 200_000


class Decoded(NamedTuple):
    """`text.encode(encoding)` gives the file back: a byte-order mark is still in `text`."""

    text: str
    encoding: str


def decode(content: bytes, path: Path, diagnostics: Diagnostics, encoding: str | None = None) -> Decoded:
    declared = _declared(content) or encoding
    try:
        return Decoded(content.decode(declared or "utf-8"), declared or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(SourceFile(path), content.count(b"\n", 0, error.start) + 1)
    if declared and declared == encoding:
        raise deck_error("encoding", place, f"the file is not in the encoding {encoding}", SAVE_AGAIN)
    if declared or _is_partly_utf8(content):
        raise deck_error("encoding", place, "the file mixes two encodings, or is damaged here", SAVE_AGAIN)
    page = _likeliest_code_page(content)
    if page is None:
        raise deck_error("encoding", place, "the file's encoding is not known", SAVE_AGAIN)
    message = f"the file is not UTF-8, so it was read as {_CODE_PAGES[page]} ({page})"
    diagnostics.warn("encoding", place, message, f"if accents print wrongly, {SAVE_AGAIN}")
    return Decoded(content.decode(page), page)


def is_encoding(name: str) -> bool:
    try:
        return bool("a".encode(name)) and not re.search("escape|idna|puny", name, re.I)
    except (LookupError, ValueError):
        return False


def _declared(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if b"\0" in content[:2]:  # UTF-16 with no mark, starting on a Latin letter
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return None


def _is_partly_utf8(content: bytes) -> bool:
    """Text in a code page has a pair that looks like UTF-8 now and then, but seldom."""
    pairs = len(_UTF8_LETTER.findall(content))
    return pairs > 0 and pairs * 20 > content.decode("utf-8", "replace").count("\ufffd")


def _likeliest_code_page(content: bytes) -> str | None:
    """cp1252, unless another page reads far more like one language. Detectors do worse on short files."""
    sample = b"\n".join(line for line in content.split(b"\n") if not line.isascii())[:_SAMPLE]
    oddities = {}
    for page in _CODE_PAGES:
        try:
            content.decode(page)
        except UnicodeDecodeError:
            continue
        oddities[page] = _oddities(sample.decode(page))
    best = min(oddities, key=oddities.__getitem__)
    if "cp1252" in oddities and oddities["cp1252"] <= 2 * oddities[best]:
        best = "cp1252"
    accents = sum(byte > 127 for byte in sample)
    return None if accents > 8 and oddities[best] > accents / 2 else best


def _oddities(text: str) -> int:
    letters = Counter(letter for letter in text.lower() if not letter.isascii() and letter not in _SIGNS)
    familiar = max(sum(letters[letter] for letter in alphabet) for alphabet in _ALPHABETS)
    return letters.total() - familiar + len(_OUT_OF_PLACE.findall(text))
