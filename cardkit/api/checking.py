"""Checks a deck."""

from dataclasses import dataclass

from cardkit.api.decks import Location, open_deck
from cardkit.diagnostics import DeckError, Diagnostic, collecting_diagnostics, has_errors


@dataclass(frozen=True)
class CheckResult:
    """The errors and warnings that `check` found."""

    diagnostics: tuple[Diagnostic, ...]

    @property
    def ok(self) -> bool:
        """Whether the deck is free of errors. It may still have warnings."""
        return not has_errors(self.diagnostics)


def check(deck: Location | None = None, *, lang: str | None = None) -> CheckResult:
    """Finds all that would stop a build or be wrong on paper. Errors are returned, not raised.

    With no `lang`, each translation that is not ready to print also gets a warning. A game's script is
    compiled, but not run.
    """
    from cardkit.api.editions import own_edition
    from cardkit.api.names import check_translated_names
    from cardkit.output.dry_run import check_printing
    from cardkit.translate.status import warn_of_unfinished_translations

    try:
        with collecting_diagnostics() as diagnostics:
            opened = open_deck(deck, lang, diagnostics)
            check_printing(opened, diagnostics)
            if lang is None:
                check_translated_names(opened, diagnostics)
            if lang is None and not diagnostics.failed and len(opened.languages) > 1:
                warn_of_unfinished_translations(own_edition(opened, diagnostics), diagnostics)
            if opened.is_scripted:
                from cardkit.api.scripts import check_script

                check_script(opened, diagnostics)
    except DeckError as error:
        return CheckResult(error.diagnostics)
    return CheckResult(diagnostics.found)
