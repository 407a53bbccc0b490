"""Finds the slips in a script that compiles, and that no run of it would report."""

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, Message, Place, closest, quoted, suggest
from cardkit.files.reading import place_at
from cardkit.games.scripted.catalogue import read_catalogue
from cardkit.games.scripted.source import Script, tokens_in


def warn_of_slips(script: Script, deck: Deck, diagnostics: Diagnostics) -> None:
    """Warns of a script that forgets to end the game or to shuffle, or tests for an unknown value."""
    if "finish" not in script.words:
        message = Message("the script never calls {name}, so nobody can win", name="finish")
        hint = Message("where the game is won, write {example}", example="finish(player)")
        diagnostics.warn("never-finishes", Place(script.file), message, hint)
    if "shuffle" not in script.words and "deal" in script.words:
        message = Message("the script deals without shuffling, so every game starts with the same cards")
        hint = Message("before the cards are dealt, write {example}", example="shuffle(deck)")
        diagnostics.warn("never-shuffles", Place(script.file), message, hint)
    _warn_of_unknown_values(script, deck, diagnostics)


def _warn_of_unknown_values(script: Script, deck: Deck, diagnostics: Diagnostics) -> None:
    """Looks for tests such as card.kind == "Spell", and where{climate = "Icy"}."""
    values = _words_by_field(script, deck)
    tokens = tokens_in(script.file.text)
    for end, token in enumerate(tokens):
        field = _field_tested([each[0] for each in tokens[max(0, end - 5) : end]])
        wanted = token[0][1:-1]
        if field in values and token[0][0] in "\"'" and wanted not in values[field]:
            place = place_at(script.file, token.start())._replace(width=len(token[0]))
            message = Message(
                "no card's {field} is {id}, so this test never changes", field=field, id=quoted(wanted)
            )
            hint = suggest(_id_meant(wanted, field, deck), values[field])
            diagnostics.warn("never-matches", place, message, hint)


def _words_by_field(script: Script, deck: Deck) -> dict[str, list[str]]:
    catalogue = read_catalogue(deck, script)
    words = dict(catalogue.ids)
    for field in catalogue.field_names:
        values = [entry.fields.get(field) for entry in catalogue.entries]
        words.setdefault(field, [value for value in values if isinstance(value, str)])
    return words


def _field_tested(before: list[str]) -> str:
    """Returns the field that the next token is compared with, if these five tokens name one."""
    match before:
        case [holder, ".", field, "=" | "~", "="] if holder != "game":
            return field
        case [_, "where", "{", field, "="]:
            return field
    return ""


def _id_meant(wanted: str, field: str, deck: Deck) -> str:
    """People know a card by its name."""
    ids_by_name = {card.name: card.id for card in deck.cards.values()}
    name = closest(wanted, ids_by_name)
    if field == "id" and name is not None:
        return ids_by_name[name]
    return wanted
