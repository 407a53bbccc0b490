"""Checks a deck."""

from dataclasses import dataclass

from cardkit.api.decks import Location, gathering, open_deck
from cardkit.source.diagnostics import DeckError, Diagnostic


@dataclass(frozen=True)
class CheckResult:
    diagnostics: tuple[Diagnostic, ...]

    @property
    def ok(self) -> bool:
        return all(each.severity != "error" for each in self.diagnostics)


def check(deck: Location | None = None, *, lang: str | None = None) -> CheckResult:
    """Finds all that would stop a build or be wrong on paper. Problems are returned, not raised."""
    from cardkit.layout.faces import Faces
    from cardkit.render.proofreading import proofread

    try:
        with gathering() as problems:
            opened = open_deck(deck, lang, problems)
            proofread(Faces(opened, problems), problems)
    except DeckError as error:
        return CheckResult(error.diagnostics)
    return CheckResult(problems.found)
