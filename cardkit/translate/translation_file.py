"""Makes and edits the content of a file in a deck's translations folder. Nothing is written here."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.texts.translation import Translation
from cardkit.deck.texts.translation_checks import (
    MISSING,
    STALE,
    Languages,
    difference,
    has_words,
    source_hash,
)
from cardkit.deck.values import Wording
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import yaml_document

UNCONFIRMED = "unknown"  # in place of a source's hash, it makes an entry stale

_FORMAT = 1


@dataclass(frozen=True)
class NewEntry:
    """An entry of a translation's file that is to be written whole."""

    text: str
    made_from: str  # the hash of its source
    original: str  # the words of that source, or nothing if they are not known
    is_approved: bool = False
    size: float | None = None

    @staticmethod
    def to_be_translated(source: str) -> "NewEntry":
        """Returns an empty entry, which shows its source to whoever fills it in."""
        return NewEntry("", source_hash(source), source)

    @staticmethod
    def known_to_be_right(text: str, source: str, size: float | None = None) -> "NewEntry":
        """Returns an entry for a text that is right, approved if it would be doubted beside this source."""
        is_same = text == source and has_words(text)
        is_doubted = is_same or difference(source, text, Languages()) is not None
        return NewEntry(text, source_hash(source), source, is_approved=is_doubted, size=size)


def new_translation_file(language: str, entries: Mapping[str, NewEntry], heading: str = "") -> bytes:
    """Returns the content of a new translation's file. `heading` is the comments at its top."""
    return file_with_entries({"format": _FORMAT, "language": language}, entries, heading)


def file_with_entries(settings: Mapping[str, object], entries: Mapping[str, NewEntry], heading: str) -> bytes:
    """Returns the content of a translation's file, with these entries in place of any in `settings`."""
    texts = {key: _as_yaml(entry) for key, entry in entries.items()}
    return yaml_document({**settings, "texts": texts}, heading).encode()


def _as_yaml(entry: NewEntry) -> dict[str, object]:
    values: dict[str, object] = {"text": entry.text, "source": entry.made_from}
    if entry.original:
        values["original"] = entry.original
    if entry.is_approved:
        values["approved"] = True
    if entry.size:
        values["size"] = entry.size
    return values


class TranslationFile:
    """The file of an existing translation, to be edited entry by entry. All else in it stays as it is."""

    def __init__(self, translation: Translation) -> None:
        self._translation = translation
        self._file = YamlFile(translation.path)
        self._entries: dict[str, dict[str, object]] = self._file.data["texts"]
        # An entry of the rulebook that was found by its neighbour takes its block's present key.
        self._new_keys: dict[str, str] = {}

    def set_text(self, source: Wording, text: str, made_from: str | None = None) -> None:
        """Sets a text. `made_from` is the hash of the source that it translates, if not the present one."""
        if not made_from:
            made_from = source_hash(source.markup)
        entry = self._entry_to_edit(source)
        # A text that the language has anyway gets no entry: a variety holds only what differs.
        if text == self._translation.default_for(source) and "size" not in entry:
            del self._entries[self._stored_key(source)]
        elif str(entry.get("text")) != text or str(entry.get("source")) != made_from:
            entry.pop("approved", None)
            entry.update(text=text, source=made_from)
            if made_from == source_hash(source.markup):
                entry["original"] = source.markup

    def set_size(self, source: Wording, size: float) -> None:
        """Sets a text's largest size, in points."""
        if size.is_integer():
            size = int(size)  # so that the file says 11, not 11.0
        self._entry_to_edit(source)["size"] = size

    def set_font(self, font: str | Mapping[str, object] | None) -> None:
        """Sets the language's font, or its fonts by their use. None leaves the language with the deck's."""
        if font is None:
            self._file.data.pop("font", None)
        else:
            self._file.data["font"] = font

    def approve(self, source: Wording) -> bool:
        """Marks a text as right, and returns whether there was anything to approve."""
        mismatch = self._translation.mismatch(source)
        if mismatch is None or mismatch is MISSING:
            return False
        if mismatch is STALE:
            # It is only brought up to date, so that a number that differs is still caught.
            self.set_text(source, self._translation.text_for(source))
        else:
            self._entry_to_edit(source)["approved"] = True
        return True

    def changes(self) -> dict[Path, bytes]:
        """Returns the file's new content by its path, or nothing if it is unchanged."""
        self._file.data["texts"] = {
            self._new_keys.get(key, key): entry for key, entry in self._entries.items()
        }
        return self._file.changes()

    def _stored_key(self, source: Wording) -> str:
        entry = self._translation.entries.get(source.key)
        if entry is not None and entry.key in self._entries:
            return entry.key
        return source.key

    def _entry_to_edit(self, source: Wording) -> dict[str, object]:
        """If the file has no entry for the source, one is added, with what the language inherits."""
        key = self._stored_key(source)
        self._new_keys[key] = source.key
        if key not in self._entries:
            inherited = self._translation.entries.get(source.key)
            made_from = inherited.source_hash if inherited else source_hash(source.markup)
            self._entries[key] = {"text": self._translation.text_for(source), "source": made_from}
        return self._entries[key]
