"""Opens a deck for `cardkit.translate`, and hands it the two things that it cannot import."""

from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.translate.edition import Edition, edition_of


def open_edition(folder: Path, lang: str | None, diagnostics: Diagnostics) -> Edition:
    """Opens a deck's texts beside those of one of its languages. None stands for its own."""
    deck = open_deck(folder, None, diagnostics)
    return own_edition(deck, diagnostics).in_language(lang, diagnostics)


def own_edition(deck: Deck, diagnostics: Diagnostics) -> Edition:
    """Returns the texts of a deck that is already open in its own language."""
    return edition_of(deck, open_deck, _lay_out_draft, diagnostics)


def _lay_out_draft(deck: Deck, diagnostics: Diagnostics, capacities: dict[str, int] | None) -> None:
    from cardkit.output.dry_run import check_printing

    check_printing(deck, diagnostics, draft=True, capacities=capacities)
