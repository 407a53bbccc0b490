"""Finds what a script leaves out, or expects of cards that do not have it. No run would report these."""

from collections import Counter
from collections.abc import Iterator

from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostic, Message, Place, closest, diagnose, quoted, suggest
from cardkit.games.scripted.catalogue import Catalogue, read_catalogue
from cardkit.games.scripted.source import Script
from cardkit.games.scripted.tokens import is_text


def slips_in(script: Script, deck: Deck) -> Iterator[Diagnostic]:
    """Yields a warning if the script forgets to finish or to shuffle, or asks for what no card has."""
    if "finish" not in script.words:
        message = Message("the script never calls {name}, so nobody can win", name="finish")
        hint = Message("where the game is won, write {example}", example="finish(player)")
        yield diagnose("never-finishes", Place(script.file), message, hint, "warning")
    if "shuffle" not in script.words and "deal" in script.words:
        message = Message("the script deals without shuffling, so every game starts with the same cards")
        hint = Message("before the cards are dealt, write {example}", example="shuffle(deck)")
        yield diagnose("never-shuffles", Place(script.file), message, hint, "warning")
    catalogue = read_catalogue(deck, script)
    yield from _misnamed_functions(script)
    yield from _empty_fields(catalogue)
    yield from _unknown_values(catalogue, deck)


def _misnamed_functions(script: Script) -> Iterator[Diagnostic]:
    """Looks for a function such as Setup, which nothing calls, in a script that lacks the true one."""
    uses = Counter(script.tokens)
    lacking = [name for name in ("setup", "turn", "standing") if not uses[name]]
    for index, (word, name) in script.passages(2):
        meant = closest(name, lacking) if word == "function" else None
        if meant and (name.lower() == meant or uses[name] == 1):
            message = Message("cardkit calls no function named {name}", name=quoted(name))
            place = script.place_of(index + 1)
            yield diagnose("never-called", place, message, suggest(name, [meant]), "warning")


def _unknown_values(catalogue: Catalogue, deck: Deck) -> Iterator[Diagnostic]:
    """Looks for tests such as card.kind == "Spell", and where{climate = "Icy"}."""
    values = _words_by_field(catalogue)
    for index, (*test, text) in catalogue.script.passages(6):
        field = _field_tested(test)
        wanted = text[1:-1]
        if field in values and is_text(text) and wanted not in values[field]:
            message = Message(
                "no card's {field} is {id}, so this test never changes", field=field, id=quoted(wanted)
            )
            hint = suggest(_id_meant(wanted, field, deck), values[field])
            place = catalogue.script.place_of(index + len(test))
            yield diagnose("never-matches", place, message, hint, "warning")


def _words_by_field(catalogue: Catalogue) -> dict[str, list[str]]:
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


def _empty_fields(catalogue: Catalogue) -> Iterator[Diagnostic]:
    """Any deck has a field such as value, even one whose list calls its numbers something else."""
    filled = {field for entry in catalogue.entries for field in entry.fields}
    empty = set(catalogue.field_names) - filled - _keys_given(catalogue.script)
    for index, passage in catalogue.script.passages(4):
        field = _field_read(passage)
        if field in empty:
            empty.remove(field)
            message = Message("no card has anything in the field {field}", field=quoted(field))
            hint = suggest(field, sorted(filled))
            yield diagnose("empty-field", catalogue.script.place_of(index + 2), message, hint, "warning")


def _keys_given(script: Script) -> set[str]:
    """Returns the keys of the script's own tables, which may be named like a field."""
    keys = set()
    for _, passage in script.passages(4):
        match passage:
            case ["{" | "," | ".", key, "=", following] if following != "=":
                keys.add(key)
    return keys


def _field_read(passage: tuple[str, ...]) -> str:
    """Returns the field that the third of four tokens names. With "or" after it, it may be empty."""
    match passage:
        case [holder, ".", field, following] if holder not in ("game", "rules", ".") and following != "or":
            return field
        case ["sum" | "highest" | "lowest", "(", text, ")"] if is_text(text):
            return text[1:-1]
    return ""
