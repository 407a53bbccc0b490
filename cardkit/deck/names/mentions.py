"""Finds the names that a text spells out, rather than takes from a placeholder."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardkit.deck.names.word_forms import folded, forms_of
from cardkit.deck.texts.markup import SOFT_HYPHEN, MarkupError, Placeholder, parse_markup
from cardkit.files.letters import WORD_OR_SYLLABLE

_GAP = "…"  # stands for a placeholder
_WORD = f"{WORD_OR_SYLLABLE}|{_GAP}"  # compiled only for a deck that has renamed something
_SENTENCE_END = re.compile(r"(?<=[.!?؟।])\s+|(?<=[。！？])|\n")


@dataclass(frozen=True)
class Name:
    """A name, and the key of what bears or bore it."""

    key: str
    text: str
    is_old: bool = False


@dataclass(frozen=True)
class Mention:
    """A name as one sentence has it."""

    name: Name
    typed: str
    sentence: str


def words_of(text: str) -> tuple[str, ...]:
    """Returns the words of a text, in the form in which they are compared."""
    return tuple(folded(word) for word in re.findall(_WORD, text))


class NameFinder:
    """Looks for some names in texts of one language. Where names overlap, the longest is meant."""

    def __init__(self, names: Iterable[Name], language: str) -> None:
        self._language = language
        self._by_first_word: dict[str, list[Name]] = {}
        self._words: dict[Name, tuple[str, ...]] = {}
        for name in names:
            self._words[name] = words_of(name.text)
            for first_word in self._words[name][:1]:
                for form in self._forms(first_word, name):
                    self._by_first_word.setdefault(form, []).append(name)

    def mentions_in(self, markup: str) -> Iterator[Mention]:
        """Yields each place where a text has one of the names, in any letter case and number."""
        text = _spelt_out(markup)
        found_words = list(re.finditer(_WORD, text))
        words = [folded(found[0]) for found in found_words]
        position = 0
        while position < len(words):
            name = self._longest_name_at(words, position)
            if name is None:
                position += 1
                continue
            start = found_words[position].start()
            position += len(self._words[name])
            end = found_words[position - 1].end()
            yield Mention(name, text[start:end], _sentence_around(text, start, end))

    def _longest_name_at(self, words: Sequence[str], position: int) -> Name | None:
        matching = []
        for name in self._by_first_word.get(words[position], ()):
            wanted = self._words[name]
            here = words[position : position + len(wanted)]
            pairs = zip(here, wanted, strict=False)
            if len(here) == len(wanted) and all(word in self._forms(its, name) for word, its in pairs):
                matching.append(name)
        return max(matching, key=lambda name: len(self._words[name]), default=None)

    def _forms(self, word: str, name: Name) -> frozenset[str]:
        return forms_of(word, self._language, is_adjective=name.key.startswith("colours."))


def _spelt_out(markup: str) -> str:
    """Returns the words that were typed, with those that a plural chooses between."""
    try:
        pieces = parse_markup(markup)
    except MarkupError:
        return ""  # which is reported elsewhere
    text = ""
    for piece in pieces:
        if isinstance(piece, Placeholder):
            plurals = [applied.argument for applied in piece.filters if applied.name == "plural"]
            text += plurals[0].replace("#", _GAP) if plurals else _GAP
        elif not piece.icon:
            text += piece.text
    return text.replace(SOFT_HYPHEN, "")


def _sentence_around(text: str, start: int, end: int) -> str:
    first = max((found.end() for found in _SENTENCE_END.finditer(text, 0, start)), default=0)
    after = _SENTENCE_END.search(text, end)
    last = after.start() if after else len(text)
    return text[first:last].strip()
