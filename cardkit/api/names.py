"""The work on old names that needs a deck in more than one of its languages."""

from contextlib import suppress
from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.deck.model import Deck
from cardkit.deck.names.old_names import check_old_names, has_renamed_something, names_noted
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.saving import save_in_deck
from cardkit.files.unsaved import as_if_saved


def renamed_translations(deck: Deck) -> list[Deck]:
    """Returns the deck in each translation that has renamed something. A broken one is passed over."""
    translated = []
    for language in deck.languages[1:]:
        with suppress(DeckError):
            if has_renamed_something(deck, language):
                translated.append(open_deck(deck.folder, language, Diagnostics()))
    return translated


def check_translated_names(deck: Deck, diagnostics: Diagnostics) -> None:
    """Warns of the old names in all the translations of a deck that is open in its own language."""
    for translated in renamed_translations(deck):
        check_old_names(translated, diagnostics)


def note_names(folder: Path) -> None:
    """Saves a deck's present names, within `change_deck` and before a change that may rename something."""
    with suppress(DeckError):  # a broken deck has no names to note, and must still be open to mending
        if files := names_noted(open_deck(folder, None, Diagnostics())):
            save_in_deck(folder, files)


def all_names_noted(deck: Deck) -> dict[Path, bytes]:
    """Returns the record's file with the present names of every language, if it lacks any."""
    files = names_noted(deck)
    for language in deck.languages[1:]:
        with suppress(DeckError), as_if_saved(files):
            files = files | names_noted(open_deck(deck.folder, language, Diagnostics()))
    return files
