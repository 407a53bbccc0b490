"""What differs between two decks."""

from dataclasses import dataclass
from typing import Literal

from cardkit.auditing.results import Count
from cardkit.diagnostics import Diagnostic

Section = Literal[
    "cards",
    "colours",
    "kinds",
    "fields",
    "rules",
    "settings",
    "labels",
    "icons",
    "template",
    "translations",
    "rulebook",
]


@dataclass(frozen=True)
class Change:
    """One field of one entry that differs, with both values as text. None is a value that is not there.

    `id` and `name` are the entry's, such as a card's or a colour's, and are empty in a section without any.
    `field` is empty where the whole entry was added or removed.
    """

    section: Section
    id: str
    name: str
    field: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class DiffResult:
    """All the differences. `added`, `removed` and `changed` are about cards, and `other` about the rest."""

    added: tuple[Count, ...]
    removed: tuple[Count, ...]
    changed: tuple[Change, ...]
    other: tuple[Change, ...]
    diagnostics: tuple[Diagnostic, ...]
