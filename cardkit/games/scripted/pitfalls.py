"""Finds the lines that are sound Lua, but do not mean what a beginner means by them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from cardkit.diagnostics import Diagnostics, Message
from cardkit.games.scripted.source import Script
from cardkit.games.scripted.tokens import is_text

_OPENING = ("(", "{", "[")
_CLOSING = (")", "}", "]")


@dataclass(frozen=True)
class _Pitfall:
    token: int  # the index of the one to point at
    message: Message
    example: str


def warn_of_pitfalls(script: Script, card_ids: Collection[str], diagnostics: Diagnostics) -> None:
    """Warns of each such line, and shows how to write it."""
    found = [*_in_tests_and_loops(script), *_decimal_commas(script), *_cards_against_ids(script, card_ids)]
    for pitfall in found:
        hint = Message("write it like this: {example}", example=pitfall.example)
        diagnostics.warn("script-pitfall", script.place_of(pitfall.token), pitfall.message, hint)


def _in_tests_and_loops(script: Script) -> Iterator[_Pitfall]:
    for index, passage in script.passages(6):
        match passage:
            case ["=", "=", one, "or", other, "then" | "or" | "do"] if _is_value(one) and _is_value(other):
                message = Message('this test is always true: each side of "or" needs its own ==')
                yield _Pitfall(index + 3, message, f"a == {one} or a == {other}")
            case ["for", name, "in", "ipairs", *_]:
                message = Message("{name} will be 1, 2, 3 and so on, and not what the list holds", name=name)
                yield _Pitfall(index + 1, message, f"for _, {name} in ipairs(…) do")
            case ["where", "{", field, "=", "=", value]:
                message = Message("between these braces, a field takes a single =")
                yield _Pitfall(index + 3, message, f"where{{{field} = {value}}}")


def _is_value(token: str) -> bool:
    return is_text(token) or token.isdigit()


def _decimal_commas(script: Script) -> Iterator[_Pitfall]:
    """Lua takes x = 1,5 for x = 1. They are two numbers in brackets, in a "for", and in a, b = 1,5."""
    depth = 0
    for index, (token, comma, fraction) in script.passages(3):
        depth += (token in _OPENING) - (token in _CLOSING)
        if depth or not (token.isdigit() and comma == "," and fraction.isdigit()):
            continue
        place = script.place_of(index)
        before, number, _ = script.file.line(place.line or 1).partition(f"{token},{fraction}")
        if number and "=" in before and "for " not in before and "," not in before.partition("=")[0]:
            message = Message("a script writes a fraction with a point, and ignores what follows this comma")
            yield _Pitfall(index + 1, message, f"{token}.{fraction}")


def _cards_against_ids(script: Script, card_ids: Collection[str]) -> Iterator[_Pitfall]:
    """Looks for card == "guard". A word that is also used elsewhere may be an option, and not an id."""
    with_fields = {name for _, (name, dot) in script.passages(2) if dot == "."}
    used_elsewhere = {word for _, (before, word) in script.passages(2) if before != "="}
    for index, (before, name, *sign, text) in script.passages(5):
        is_test = sign in (["=", "="], ["~", "="]) and before != "."
        is_id = is_text(text) and text[1:-1] in card_ids and text not in used_elsewhere
        if is_test and is_id and name in with_fields:
            message = Message("a card is never equal to a text; its id is")
            yield _Pitfall(index + 1, message, f"{name}.id {''.join(sign)} {text}")
