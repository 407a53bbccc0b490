"""Starts and changes translation files. Nothing is written: the new bytes are returned."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cardkit.deck.translation import Translation
from cardkit.deck.translation_checks import has_words, source_hash
from cardkit.deck.values import Wording
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import Noted, YamlWriter

UNCONFIRMED = "unknown"  # in place of a hash, it makes an entry stale

Typed = dict[str, Any]


def translation_file(language: str, texts: Mapping[str, Typed], heading: str) -> bytes:
    return YamlWriter().document({"format": 1, "language": language, "texts": dict(texts)}, heading).encode()


def empty_entries(sources: Iterable[Wording]) -> dict[str, Typed]:
    """Each under a comment that shows its source."""
    entries: dict[str, Typed] = {}
    for source in sources:
        if has_words(source.source):
            entry = entries[source.key] = Noted(text="", source=source_hash(source.source))
            entry.note = source.source
    return entries


class TranslationFile:
    def __init__(self, translation: Translation) -> None:
        self._translation = translation
        self._file = YamlFile(translation.path)
        self._texts: dict[str, Typed] = self._file.data["texts"]
        # Rulebook entries that were found by their neighbours take their blocks' present keys.
        self._renamed: dict[str, str] = {}

    def set(self, source: Wording, text: str, made_from: str | None = None) -> None:
        """A text that the language has anyway gets no entry: a variety holds only what differs."""
        made_from = made_from or source_hash(source.source)
        entry = self._entry(source)
        if text == self._translation.default_for(source) and "size" not in entry:
            del self._texts[self._key(source)]
            return
        if (str(entry.get("text")), str(entry.get("source"))) != (text, made_from):
            entry.pop("approved", None)
            entry.update(text=text, source=made_from)

    def set_size(self, source: Wording, size: float) -> None:
        self._entry(source)["size"] = size

    def approve(self, source: Wording) -> bool:
        """A stale text is only brought up to date, so that a number that differs is still caught."""
        state, _ = self._translation.flaw(source) or ("", "")
        if state == "stale":
            self.set(source, self._translation.text_for(source))
        elif state and state != "missing":
            self._entry(source)["approved"] = True
        return state not in ("", "missing")

    def changes(self) -> dict[Path, bytes]:
        self._file.data["texts"] = {self._renamed.get(key, key): entry for key, entry in self._texts.items()}
        return self._file.changes()

    def _key(self, source: Wording) -> str:
        entry = self._translation.entries.get(source.key)
        return entry.key if entry and entry.key in self._texts else source.key

    def _entry(self, source: Wording) -> Typed:
        key, known = self._key(source), self._translation.entries.get(source.key)
        self._renamed[key] = source.key
        text, made_from = self._translation.text_for(source), source_hash(source.source)
        return self._texts.setdefault(key, {"text": text, "source": known.source if known else made_from})
