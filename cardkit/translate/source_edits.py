"""Gives a deck's texts new words in its own language. Nothing is written: the new bytes are returned."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from cardkit.deck.model import Deck
from cardkit.deck.rulebook import read_rulebook, texts_of
from cardkit.deck.translation import RULEBOOK
from cardkit.deck.values import Wording
from cardkit.diagnostics import Diagnostics, deck_error, quoted
from cardkit.files.reading import as_if_saved, read_bytes
from cardkit.files.yaml.editing import RawText, YamlFile

_MOST_PLACES_TRIED = 12  # the same words may stand in several cells of a row


def reworded(deck: Deck, changes: Mapping[Wording, str]) -> dict[Path, bytes]:
    catalogue = YamlFile(deck.file)
    reword_catalogue(catalogue.data, changes)
    return catalogue.changes() | reworded_rulebook(deck, changes)


def reword_catalogue(data: dict[str, Any], changes: Mapping[Wording, str]) -> None:
    """An empty text takes its key out."""
    cards = {str(card.get("id")): card for card in data["cards"] if isinstance(card, dict)}
    for wording, text in changes.items():
        *steps, key = wording.path
        holder = data
        if wording.path[0] == RULEBOOK:
            continue
        if wording.path[0] == "cards":
            holder, steps = cards[steps[1]], steps[2:]
        elif wording.path[0] == "kinds" and not data.get("kinds"):  # to declare one is to declare all
            data["kinds"] = {card["kind"]: {} for card in cards.values() if "kind" in card}
        for step in steps:
            holder = holder.setdefault(step, {})
        if text:
            holder[key] = text
        else:
            holder.pop(key, None)


def reworded_rulebook(deck: Deck, changes: Mapping[Wording, str]) -> dict[Path, bytes]:
    by_key = {wording.key: text for wording, text in changes.items() if wording.path[0] == RULEBOOK}
    if not by_key:
        return {}
    blocks = _blocks(deck)
    path, sources = blocks[0].place.file.path, [block.source for block in blocks]
    content = read_bytes(path)
    for number, block in reversed(list(enumerate(blocks))):  # so that the lines above keep their numbers
        sources[number] = by_key.get(block.key, block.source)
        if sources[number] != block.source:
            content = _spliced(deck, content, block, sources[number], sources)
    return {path: content}


def _blocks(deck: Deck) -> list[Wording]:
    return texts_of(read_rulebook(deck, Diagnostics()) or [])


def _spliced(deck: Deck, content: bytes, block: Wording, text: str, expected: list[str]) -> bytes:
    """The first way of writing it that reads back as it should."""
    for attempt in _attempts(content, block, text):
        with as_if_saved({block.place.file.path: attempt}):
            if [each.source for each in _blocks(deck)] == expected:
                return attempt
    message = f"{quoted(text)} cannot stand here: Markdown would read it as another sort of block, or as none"
    raise deck_error("cannot-edit", block.place, message, "reword it, or make the change in a text editor")


def _attempts(content: bytes, block: Wording, text: str) -> Iterator[bytes]:
    path = block.place.file.path
    saved = RawText(content, path).text
    start = [0, *(end.end() for end in re.finditer("\r*\n|\r", saved))][block.place.line - 1]
    words = re.compile(r"\\?[\s>]+".join(map(_as_saved, block.source.split())))
    broken = text.replace("\n", "\\\n")
    for found in islice(words.finditer(saved, start), _MOST_PLACES_TRIED):
        for written in dict.fromkeys([broken, text, broken.replace("|", "\\|")]):
            raw = RawText(content, path)
            raw.splice(found.start(), found.end(), written)
            try:
                yield raw.content()
            except UnicodeEncodeError as error:
                message = f"this file's encoding, {raw.encoding}, has no {quoted(error.object[error.start])}"
                raise deck_error("encoding", block.place, message, "save the file as UTF-8 first") from error


def _as_saved(word: str) -> str:
    forms = dict.fromkeys([word, unicodedata.normalize("NFD", word)])
    return "(?:" + "|".join(re.escape(form).replace(r"\|", r"\\?\|") for form in forms) + ")"
