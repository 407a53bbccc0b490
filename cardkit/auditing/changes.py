"""What differs between two decks."""

from dataclasses import dataclass

from cardkit.auditing.results import Count
from cardkit.diagnostics import Diagnostic


@dataclass(frozen=True)
class Change:
    """One field of one entry, as text. None stands for a value that is not there.

    `id` and `name` are the entry's, such as a card's or a colour's, and are empty in a section without any.
    """

    section: str
    id: str
    name: str
    field: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class DiffResult:
    """`added`, `removed` and `changed` are about cards, and `other` about the rest of the deck."""

    added: tuple[Count, ...]
    removed: tuple[Count, ...]
    changed: tuple[Change, ...]
    other: tuple[Change, ...]
    diagnostics: tuple[Diagnostic, ...]
