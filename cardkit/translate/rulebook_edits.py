"""Gives blocks of the rulebook new words, and leaves every other byte of its file as it was.

Markdown's parser tells only on which line a block starts, and gives its text without the indents, quote
signs and escapes that it was saved with. So the block's words are searched for from that line on. Each place
where they stand is tried with each way of writing the new text, until the rulebook reads back as it should.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.deck.rulebook import rulebook_texts
from cardkit.deck.texts.translation import RULEBOOK
from cardkit.deck.values import Wording
from cardkit.diagnostics import Diagnostics, Message, deck_error, quoted
from cardkit.files.raw_text import RawText
from cardkit.files.reading import read_bytes
from cardkit.files.unsaved import as_if_saved

_MOST_PLACES_TRIED = 12  # the same words may stand in several cells of a row
_BETWEEN_WORDS = r"\\?[\s>]+"  # a space, or a line break with its backslash, indent and quote signs


def reworded_rulebook(deck: Deck, new_texts: Mapping[Wording, str]) -> dict[Path, bytes]:
    """Returns the new content of the rulebook's file, if any of the new texts is one of its blocks."""
    by_key = {source.key: text for source, text in new_texts.items() if source.path[0] == RULEBOOK}
    if not by_key:
        return {}
    blocks = rulebook_texts(deck, Diagnostics())
    path = blocks[0].place.file.path
    content = read_bytes(path)
    expected = [block.markup for block in blocks]
    for index, block in reversed(list(enumerate(blocks))):  # so that the lines above keep their numbers
        text = by_key.get(block.key, block.markup)
        if text != block.markup:
            expected[index] = text
            content = _with_block_replaced(deck, content, block, text, expected)
    return {path: content}


def _with_block_replaced(deck: Deck, content: bytes, block: Wording, text: str, expected: list[str]) -> bytes:
    """Returns the first attempt in which the rulebook's texts read back as `expected`."""
    for attempt in _attempts(content, block, text):
        with as_if_saved({block.place.file.path: attempt}):
            read_back = [read.markup for read in rulebook_texts(deck, Diagnostics())]
        if read_back == expected:
            return attempt
    message = Message(
        "{text} cannot stand here: Markdown would read it as another sort of block, or as none",
        text=quoted(text),
    )
    hint = Message("reword it, or make the change in a text editor")
    raise deck_error("cannot-edit", block.place, message, hint)


def _attempts(content: bytes, block: Wording, text: str) -> Iterator[bytes]:
    saved = RawText(content, block.place.file.path)
    old_words = re.compile(_BETWEEN_WORDS.join(_word_pattern(word) for word in block.markup.split()))
    places = old_words.finditer(saved.text, saved.start_of_line(block.place.line))
    for place in islice(places, _MOST_PLACES_TRIED):
        for written in _ways_of_writing(text):
            attempt = saved.copy()
            attempt.splice(place.start(), place.end(), written)
            yield attempt.content()


def _ways_of_writing(text: str) -> list[str]:
    in_paragraph = text.replace("\n", "\\\n")
    in_fenced_block = text
    in_table = in_paragraph.replace("|", "\\|")
    return list(dict.fromkeys([in_paragraph, in_fenced_block, in_table]))


def _word_pattern(word: str) -> str:
    """The file may have the word's accents decomposed, and a backslash before each of its bars."""
    forms = dict.fromkeys([word, unicodedata.normalize("NFD", word)])
    patterns = [re.escape(form).replace(r"\|", r"\\?\|") for form in forms]
    return f"(?:{'|'.join(patterns)})"
