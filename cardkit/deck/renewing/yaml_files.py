"""Rewrites the ids in a deck's YAML files, word by word, so that comments and layout stay as they are.

`YamlFile` cannot do this: it knows an entry by its id, and would take a renamed one for a new one.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from cardkit.deck.renewing.mentions import renewed_paths, renewed_placeholders
from cardkit.files.raw_text import RawText
from cardkit.files.reading import read_bytes, tidied
from cardkit.files.yaml.formatting import inline_value
from cardkit.files.yaml.spans import Span, root_span

NewWords = Mapping[str, str]  # by the old ones

_ANCHOR = re.compile(r"(&\S+\s+)?")


class RenewedYaml:
    """One YAML file of a deck, in which the placeholders are renewed, and whatever else is asked for."""

    def __init__(self, path: Path, new_ids: NewWords) -> None:
        self._path = path
        self._saved = read_bytes(path)
        self._raw = RawText(self._saved, path)
        self._root = root_span(self._raw.text)
        self._new_ids = new_ids
        for span in _spans_within(self._root):
            if not span.children:
                self._renew_placeholders(span)

    def renew_catalogue(self) -> None:
        """Renews the cards' own ids, and those of the faces that serve as backs."""
        for card in self._section("cards").children:
            self._replace(_value_of(card, "id"), self._new_ids)
        for span in _spans_within(self._root):
            if back := _value_of(span, "back"):
                self._replace(_value_of(back, "face"), self._new_ids)

    def renew_box(self) -> None:
        """Renews the ids in a box's contents list."""
        for key in _keys_of(self._section("cards")):
            self._replace(key, self._new_ids)

    def renew_translation(self, new_keys: NewWords, new_hashes: NewWords) -> None:
        """Renews a translation's keys, and the hashes of the sources whose placeholders change."""
        texts = self._section("texts")
        for key in _keys_of(texts):
            old = tidied(key.text)
            self._replace(key, {old: new_keys.get(old, renewed_paths(old, self._new_ids))})
        for entry in texts.children:
            self._replace(_value_of(entry, "source"), new_hashes)

    def renew_template(self) -> None:
        """Renews the paths that a template names, and its conditions on a card's id."""
        for span in _spans_within(self._root):
            if span.text.startswith("cards.") and "{" not in span.text:
                self._replace(span, {tidied(span.text): renewed_paths(tidied(span.text), self._new_ids)})
            field = _value_of(span, "field")
            if field is not None and field.text == "id":
                self._renew_condition(span)

    def changes(self) -> dict[Path, bytes]:
        """Returns the file's new content by its path, or nothing if it is unchanged."""
        content = self._raw.content()
        if content == self._saved:
            return {}
        return {self._path: content}

    def _section(self, key: str) -> Span:
        section = _value_of(self._root, key)
        if section is None:
            return Span("flow", start=0, end=0, column=0)
        return section

    def _renew_condition(self, condition: Span) -> None:
        for comparison in ("is", "not"):
            if options := _value_of(condition, comparison):
                for option in _spans_within(options):
                    self._replace(option, self._new_ids)

    def _renew_placeholders(self, span: Span) -> None:
        typed = self._raw.text[span.start : span.end]
        renewed = renewed_placeholders(typed, self._new_ids)
        if renewed != typed:
            self._raw.splice(span.start, span.end, "\n".join(renewed.splitlines()))

    def _replace(self, span: Span | None, new_words: NewWords) -> None:
        if span is None:
            return
        old = tidied(span.text)
        new = new_words.get(old, old)
        if new == old:
            return
        anchor = _ANCHOR.match(self._raw.text, span.start)
        assert anchor is not None  # it may be empty
        self._raw.splice(anchor.end(), span.end, inline_value(new, in_flow=True))


def _spans_within(span: Span) -> Iterator[Span]:
    yield span
    for child in span.children:
        yield from _spans_within(child)


def _keys_of(group: Span) -> list[Span]:
    return group.children[::2]


def _value_of(group: Span, key: str) -> Span | None:
    for name, value in zip(_keys_of(group), group.children[1::2], strict=False):
        if name.text == key:
            return value
    return None
