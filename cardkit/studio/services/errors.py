"""The ways in which the studio turns down a change, and the diagnostics that it shows beside fields."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardkit.diagnostics import Diagnostic
from cardkit.files.yaml.locating import Locator
from cardkit.files.yaml.tree import KeyPath, Map


@dataclass(frozen=True)
class LocatedDiagnostic:
    """A diagnostic, with the keys that lead to the value that it is about."""

    diagnostic: Diagnostic
    steps: KeyPath = ()  # empty if it is about something else than a value of the form


def locate(diagnostics: Iterable[Diagnostic], source: Map) -> list[LocatedDiagnostic]:
    """Finds the value in `source` that each diagnostic is about."""
    locator = Locator(source)
    return [LocatedDiagnostic(diagnostic, locator.steps(diagnostic)) for diagnostic in diagnostics]


class ConflictError(Exception):
    """The page asked for a change to something that has changed since the page saw it."""


class RejectedEditError(Exception):
    """An edit was not saved, since the deck would have gained these errors."""

    def __init__(self, diagnostics: Sequence[LocatedDiagnostic]) -> None:
        super().__init__()
        self.diagnostics = diagnostics
