"""The script of a deck's game, as a text. Nothing here runs it."""

from collections.abc import Iterable

from cardkit.deck.model import Deck
from cardkit.diagnostics import DeckError, Diagnostics, Message, in_words
from cardkit.games.scripted import source
from cardkit.games.scripted.catalogue import OWN_RULES
from cardkit.games.scripted.checking import check_game
from cardkit.games.scripted.names import label_key

_STARTER_COMMENTS = {
    "game": Message("Each player lays a card in turn, and the one with the highest value scores a point."),
    "strength": Message("A card with no value is worth a roll of the die."),
    "standing": Message("This tells the bots who is ahead."),
}


def check_script(deck: Deck, diagnostics: Diagnostics) -> None:
    """Reports what is wrong with a deck's script and its rules, as far as compiling can tell."""
    if not deck.is_scripted:
        return
    try:
        script = source.read_script(deck, diagnostics)
    except DeckError as error:
        diagnostics.add(error.diagnostics)
        return
    check_game(deck, script, diagnostics)


def ids_in_script(deck: Deck) -> set[str]:
    """Returns the ids of the cards that a deck's script names. Raises DeckError if it cannot be read."""
    if not deck.is_scripted:
        return set()
    return deck.cards.keys() & source.read_script(deck, Diagnostics()).words


def mentioned_in_script(names: Iterable[str], deck: Deck) -> set[str]:
    """Returns those names that a deck's script has, in any form that the same label would reword."""
    keys = {label_key(word) for word in source.read_script(deck, Diagnostics()).words}
    return {name for name in names if label_key(name) in keys}


def is_read_by_cardkit(rule: str) -> bool:
    """Tells whether a rule holds in a scripted game although its script never mentions it."""
    return rule in OWN_RULES


def starter_script() -> str:
    """Returns a script that plays with any deck, with its comments in the reader's language."""
    comments = {name: in_words(comment) for name, comment in _STARTER_COMMENTS.items()}
    return source.STARTER.read_text(encoding="utf-8").format(**comments)
