"""The checks of a whole deck that need no drawing. A new check of a deck's contents is called from here.

Everything that prints or tries a deck runs them: check, build, export, import and the studio. What is wrong
with a single entry is found earlier, in loading/. What is wrong with a game is for its ruleset to find.
"""

from cardkit.deck.model import Deck
from cardkit.deck.names.old_names import check_old_names
from cardkit.deck.texts.labels import check_labels
from cardkit.deck.texts.placeholder_checks import check_translation, check_wordings
from cardkit.diagnostics import Diagnostics


def check_contents(deck: Deck, diagnostics: Diagnostics) -> None:
    """Checks a deck's labels, its placeholders, its translation and the names in its sentences."""
    check_labels(deck, diagnostics)
    check_wordings(deck.wordings, deck, diagnostics)
    check_translation(deck, diagnostics)
    check_old_names(deck, diagnostics)
