"""Lists what differs between two decks."""

from cardkit.api.decks import Location, open_deck
from cardkit.auditing.diff.changes import DiffResult
from cardkit.diagnostics import collecting_diagnostics


def diff(old: Location, new: Location, *, lang: str | None = None) -> DiffResult:
    """Returns the differences between two decks. A deck that cannot be read in full raises DeckError."""
    from cardkit.auditing.diff.comparing import diff_decks  # it loads the Markdown parser

    with collecting_diagnostics() as diagnostics:
        old_deck = open_deck(old, lang, diagnostics)
        new_deck = open_deck(new, lang, diagnostics)
        diagnostics.stop_on_error()  # a card with an error is left out, and would pass for a removed one
        return diff_decks(old_deck, new_deck, diagnostics)
