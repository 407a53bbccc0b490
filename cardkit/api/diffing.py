"""Lists what differs between two decks."""

from cardkit.api.decks import Location, gathering, open_deck
from cardkit.auditing.changes import DiffResult


def diff(old: Location, new: Location, *, lang: str | None = None) -> DiffResult:
    """Differences are in the result. A deck that cannot be read in full raises DeckError."""
    from cardkit.auditing.diff import diff_decks  # it loads the Markdown parser

    with gathering() as problems:
        before, after = open_deck(old, lang, problems), open_deck(new, lang, problems)
        problems.stop_on_error()  # a faulty card is left out, and would pass for a removed one
        return diff_decks(before, after, problems)
