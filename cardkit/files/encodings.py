"""Turns a file's bytes into text, and back. Which encoding the bytes are in is left to chardet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cardkit.diagnostics import DeckError, Diagnostics, Message, Place, SourceFile, deck_error, quoted

SAVE_AGAIN = Message("save the file again as plain text, with the encoding UTF-8")

# The bytes themselves show these: by a byte-order mark, or by a zero byte beside each Latin letter.
_SELF_EVIDENT = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_UNICODE = ("utf-8", *_SELF_EVIDENT)

# What the manual promises for a deck's own files.
DECK_ENCODINGS = ("ascii", *_UNICODE, "cp1252")
# What Excel writes when it saves a list as text, as "CSV", "MS-DOS" or "Macintosh", and for which languages.
_WESTERN = "af br ca cy da de en es eu fi fo fr ga gd gl id is it lb ms nb nl nn no oc pt sv sw"
_CENTRAL = "bs cs hr hu pl ro sk sl sq sr"
_LANGUAGES_OF_CODE_PAGES = {
    "cp1252": _WESTERN,
    "cp850": _WESTERN,
    "mac_roman": _WESTERN,
    "cp1250": _CENTRAL,
    "cp852": _CENTRAL,
    "cp1251": "be bg bs mk ru sr uk",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he yi",
    "cp1256": "ar fa ur",
    "cp874": "th",
    "cp932": "ja",
    "gb18030": "zh",
    "big5": "zh",
    "cp949": "ko",
}
LIST_ENCODINGS = ("ascii", *_UNICODE, *_LANGUAGES_OF_CODE_PAGES)

# A word with a letter or sign beyond ASCII. One that is very long is cut short.
_NON_ASCII_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f](?:[A-Za-z]|[^\x00-\x7f]){0,20}")
_MOST_WORDS_COMPARED = 200


@dataclass(frozen=True)
class DecodedText:
    """A file's text, and how it was read. A byte-order mark is part of the encoding, not of the text."""

    text: str
    encoding: str  # as Python names it
    is_guess: bool = False
    sample_word: str = ""  # for a guess, one of the file's words, by which its owner can tell if it was right


def list_encodings(language: str | None) -> tuple[str, ...]:
    """Returns the candidates for a list in a language such as es or pt-BR, or all if that is not known.

    A list with few accents fits many code pages, so the fewer the candidates, the better the guess.
    """
    if language is None:
        return LIST_ENCODINGS
    main_language = language.partition("-")[0].lower()
    code_pages = [
        page for page, languages in _LANGUAGES_OF_CODE_PAGES.items() if main_language in languages.split()
    ]
    if not code_pages:
        return LIST_ENCODINGS
    return ("ascii", *_UNICODE, *code_pages)


def decode(
    content: bytes,
    path: Path,
    diagnostics: Diagnostics,
    encoding: str | None = None,
    *,
    candidates: Sequence[str] = DECK_ENCODINGS,
    declared: str | None = None,
) -> DecodedText:
    """Returns a file's text, and warns if its encoding had to be guessed.

    `encoding` is the user's choice. Only a byte-order mark or UTF-16 outranks it, since an import remembers
    the choice, and the file may have been saved anew since. `declared` is what the file says of itself, as
    a PO header does. Editors leave that stale, so it only stands in for a guess.
    """
    detected = _detect(content, candidates)
    if encoding and detected not in _SELF_EVIDENT:
        return DecodedText(_decode_as_named(content, path, encoding), encoding)
    if declared and detected not in _UNICODE:
        return DecodedText(_decode_as_named(content, path, declared), declared)

    if detected is None:  # reading it as UTF-8 finds the line that is wrong, if there is one
        detected = "utf-8"
    try:
        text = content.decode(detected)
    except UnicodeDecodeError as error:
        message = Message("the file's encoding is not known, or the file is damaged here")
        raise _encoding_error(path, error, message) from error
    if detected in _UNICODE:
        return DecodedText(text, detected)

    word = _most_telling_word(text, detected)
    if word is None:  # every candidate reads ASCII alike
        return DecodedText(text, "utf-8")
    line = text.count("\n", 0, word.start()) + 1
    message = Message(
        "the file is not UTF-8, so it was read as {encoding}, which gives {word}",
        encoding=detected,
        word=quoted(word[0]),
    )
    hint = Message("if that is misspelt, save the file again as plain text, with the encoding UTF-8")
    diagnostics.warn("encoding", Place(SourceFile(path), line), message, hint)
    return DecodedText(text, detected, is_guess=True, sample_word=word[0])


def encode(text: str, encoding: str) -> bytes:
    """Returns a text's bytes in the encoding that it was read in, or in UTF-8 if that lacks a letter."""
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode("utf-8")


def is_encoding(name: str) -> bool:
    """Tells whether a name is that of an encoding in which files are saved."""
    if re.search("escape|idna|puny", name, re.IGNORECASE):  # codecs of Python's that have other uses
        return False
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _detect(content: bytes, candidates: Sequence[str]) -> str | None:
    """Returns the likeliest of the candidates, or None if the bytes look like none of them."""
    import chardet

    result = chardet.detect(
        content,
        max_bytes=len(content) + 1,  # the only accent may be on the last line
        include_encodings=candidates,
        compat_names=False,
        no_match_encoding=None,
    )
    if result["encoding"] == "ascii":
        return "utf-8"  # so that any letter can be written into the file
    return result["encoding"]


def _decode_as_named(content: bytes, path: Path, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        message = Message("the file is not in the encoding {encoding}", encoding=encoding)
        raise _encoding_error(path, error, message) from error


def _encoding_error(path: Path, error: UnicodeDecodeError, message: Message) -> DeckError:
    line = error.object.count(b"\n", 0, error.start) + 1
    return deck_error("encoding", Place(SourceFile(path), line), message, SAVE_AGAIN)


def _most_telling_word(text: str, encoding: str) -> re.Match[str] | None:
    """Finds the word that is likeliest to show its owner a wrong guess.

    Most wrong guesses take Western European text for something else, and leave many of its accents as
    they are. So the best word is one that cp1252 would spell otherwise, and then one with many accents.
    """

    def rank(word: re.Match[str]) -> tuple[bool, int]:
        western_spelling = word[0].encode(encoding, "replace").decode("cp1252", "replace")
        accents = sum(not letter.isascii() for letter in word[0])
        return (western_spelling != word[0], accents)

    words = islice(_NON_ASCII_WORD.finditer(text), _MOST_WORDS_COMPARED)
    return max(words, key=rank, default=None)
