"""Lists what differs between two decks."""

from cardkit.api.decks import Location, open_deck
from cardkit.auditing.changes import DiffResult
from cardkit.diagnostics import collecting_diagnostics


def diff(old: Location, new: Location, *, lang: str | None = None) -> DiffResult:
    """Differences are in the result. A deck that cannot be read in full raises DeckError."""
    from cardkit.auditing.diff import diff_decks  # it loads the Markdown parser

    with collecting_diagnostics() as diagnostics:
        before, after = open_deck(old, lang, diagnostics), open_deck(new, lang, diagnostics)
        diagnostics.stop_on_error()  # a faulty card is left out, and would pass for a removed one
        return diff_decks(before, after, diagnostics)
