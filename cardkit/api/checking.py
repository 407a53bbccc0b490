"""Checks a deck."""

from dataclasses import dataclass

from cardkit.api.decks import Location, open_deck
from cardkit.deck.translation import translation_files
from cardkit.diagnostics import DeckError, Diagnostic, collecting_diagnostics


@dataclass(frozen=True)
class CheckResult:
    diagnostics: tuple[Diagnostic, ...]

    @property
    def ok(self) -> bool:
        return all(each.severity != "error" for each in self.diagnostics)


def check(deck: Location | None = None, *, lang: str | None = None) -> CheckResult:
    """Finds all that would stop a build or be wrong on paper. Problems are returned, not raised.

    With no `lang`, each translation that is not ready to print also gets a warning.
    """
    from cardkit.api.editions import open_edition
    from cardkit.api.text_status import check_translations
    from cardkit.output.dry_run import check_printing

    try:
        with collecting_diagnostics() as diagnostics:
            opened = open_deck(deck, lang, diagnostics)
            check_printing(opened, diagnostics)
            if lang is None and not diagnostics.failed and translation_files(opened.folder):
                check_translations(open_edition(opened.folder, None, diagnostics), diagnostics)
    except DeckError as error:
        return CheckResult(error.diagnostics)
    return CheckResult(diagnostics.found)
