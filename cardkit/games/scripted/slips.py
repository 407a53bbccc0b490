"""Finds the slips in a script that compiles, and that no run of it would report."""

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, Message, Place, closest, quoted, suggest
from cardkit.files.reading import place_at
from cardkit.games.scripted.catalogue import ids_by_field
from cardkit.games.scripted.source import Script, tokens_in

_COMPARISONS = (["=", "="], ["~", "="])  # as tokens


def warn_of_slips(script: Script, deck: Deck, diagnostics: Diagnostics) -> None:
    """Warns of a script that forgets to end the game or to shuffle, or tests for an unknown id."""
    if "finish" not in script.words:
        message = Message("the script never calls {name}, so nobody can win", name="finish")
        hint = Message("where the game is won, write {example}", example="finish(player)")
        diagnostics.warn("never-finishes", Place(script.file), message, hint)
    if "shuffle" not in script.words and "deal" in script.words:
        message = Message("the script deals without shuffling, so every game starts with the same cards")
        hint = Message("before the cards are dealt, write {example}", example="shuffle(deck)")
        diagnostics.warn("never-shuffles", Place(script.file), message, hint)
    _warn_of_unknown_ids(script, deck, diagnostics)


def _warn_of_unknown_ids(script: Script, deck: Deck, diagnostics: Diagnostics) -> None:
    """Looks for tests such as card.kind == "Spell"."""
    ids = ids_by_field(deck)
    tokens = tokens_in(script.file.text)
    for end in range(6, len(tokens)):
        holder, dot, field, *comparison, text = (token[0] for token in tokens[end - 5 : end + 1])
        is_a_test = holder != "game" and dot == "." and field in ids and comparison in _COMPARISONS
        wanted = text[1:-1]
        if is_a_test and text[0] in "\"'" and wanted not in ids[field]:
            place = place_at(script.file, tokens[end].start())._replace(width=len(text))
            message = Message(
                "no card's {field} is {id}, so this test never changes", field=field, id=quoted(wanted)
            )
            diagnostics.warn(
                "never-matches", place, message, suggest(_id_meant(wanted, field, deck), ids[field])
            )


def _id_meant(wanted: str, field: str, deck: Deck) -> str:
    """People know a card by its name."""
    ids_by_name = {card.name: card.id for card in deck.cards.values()}
    name = closest(wanted, ids_by_name)
    if field == "id" and name is not None:
        return ids_by_name[name]
    return wanted
