"""The entries of a translator's file, whatever its format, on their way out and on their way back.

Each entry goes out with a stamp, such as #1a2b3c4d-5e6f7a8b: a hash of its source and a hash of its text.
When the entry comes back, the stamp tells which source the translator saw, and whether they edited the text.

The notes for the translator are in the user's language. Whatever is read back is the same in all.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.deck.texts.translation_checks import source_hash
from cardkit.diagnostics import Message, Place
from cardkit.files.tables.sheet import clean

FORMAT = 1
ADVICE = Message(
    "Keep {placeholders} and **stars** as they are; words after |plural are yours. \\- lets a word break.",
    placeholders="{placeholders}",
)

_STAMP = re.compile(r"#(?P<source>[0-9a-f]{8})-(?P<text>[0-9a-f]{8})")


@dataclass(frozen=True)
class ExportedEntry:
    """One of a deck's texts, with what a translator needs to know of it."""

    key: str
    source: str
    text: str
    is_stale: bool
    context: Message  # where it is printed, and how
    room: int | None  # in letters

    @property
    def stamp(self) -> str:
        """The hashes of the source and of the text, as they are now."""
        return f"#{source_hash(self.source)}-{_text_hash(self.text)}"


@dataclass(frozen=True)
class ImportedEntry:
    """One text as a translator's file has it."""

    key: str
    source: str
    text: str
    is_unsure: bool | None  # None if the file does not say
    stamp: str  # the cell or the comment that should hold it
    place: Place

    @property
    def is_edited(self) -> bool:
        """Whether the text differs from the one that was exported. Without a stamp, it is taken to."""
        stamp = _STAMP.search(self.stamp)
        return stamp is None or stamp["text"] != _text_hash(self.text)

    @property
    def holds_work(self) -> bool:
        """Whether the translator has typed a text into this entry."""
        return bool(self.text) and self.is_edited

    @property
    def made_from(self) -> str | None:
        """The hash of the source that the translator saw, if the file tells."""
        stamp = _STAMP.search(self.stamp)
        if stamp:
            return stamp["source"]
        if self.source:
            return source_hash(self.source)
        return None

    @property
    def receipt(self) -> str:
        """A hash that the deck keeps once the entry is imported, to know it if it comes again."""
        return _text_hash(f"{self.key} {self.made_from} {self.text}")


@dataclass(frozen=True)
class ImportedFile:
    """What a translator's file holds."""

    language: str | None  # as the file names it
    entries: Sequence[ImportedEntry]
    place: Place  # of its header


def _text_hash(text: str) -> str:
    return hashlib.sha256(clean(text).encode(errors="replace")).hexdigest()[:8]
