"""Finds the lines that are sound Lua, but do not mean what a beginner means by them."""

from collections.abc import Collection, Iterator

from cardkit.diagnostics import Diagnostic, Message, Place, diagnose
from cardkit.games.scripted.source import Script
from cardkit.games.scripted.tokens import is_text

_OPENING = ("(", "{", "[")
_CLOSING = (")", "}", "]")
_COMPARING = ("=", "~", "<", ">")  # before a =


def pitfalls_in(script: Script, card_ids: Collection[str]) -> Iterator[Diagnostic]:
    """Yields a warning for each such line, which shows how to write it."""
    yield from _in_tests_and_loops(script)
    yield from _decimal_commas(script)
    yield from _cards_against_ids(script, card_ids)


def _pitfall(place: Place, message: Message, example: str) -> Diagnostic:
    hint = Message("write it like this: {example}", example=example)
    return diagnose("script-pitfall", place, message, hint, "warning")


def _in_tests_and_loops(script: Script) -> Iterator[Diagnostic]:
    for index, passage in script.passages(6):
        match passage:
            case ["=", "=", one, "or", other, "then" | "or" | "do"] if _is_value(one) and _is_value(other):
                message = Message('this test is always true: each side of "or" needs its own ==')
                yield _pitfall(script.place_of(index + 3), message, f"a == {one} or a == {other}")
            case ["for", name, "in", "ipairs", *_]:
                message = Message("{name} will be 1, 2, 3 and so on, and not what the list holds", name=name)
                yield _pitfall(script.place_of(index + 1), message, f"for _, {name} in ipairs(…) do")
            case ["where", "{", field, "=", "=", value]:
                message = Message("between these braces, a field takes a single =")
                yield _pitfall(script.place_of(index + 3), message, f"where{{{field} = {value}}}")


def _is_value(token: str) -> bool:
    return is_text(token) or token.isdigit()


def _decimal_commas(script: Script) -> Iterator[Diagnostic]:
    """Lua takes x = 1,5 for x = 1. They are two numbers in brackets, in a "for", and in a, b = 1,5."""
    depth = 0
    takes_one_value = False  # in the latest assignment
    for index, passage in script.passages(4):
        depth += (passage[0] in _OPENING) - (passage[0] in _CLOSING)
        if depth:
            continue
        match passage:
            case [before, name, "=", after] if after != "=" and name not in _COMPARING:
                takes_one_value = before not in ("for", ",")
            case ["return", *_]:
                takes_one_value = False
            case [whole, ",", fraction, _] if takes_one_value and whole.isdigit() and fraction.isdigit():
                message = Message(
                    "a script writes a fraction with a point, and ignores what follows this comma"
                )
                yield _pitfall(script.place_of(index + 1), message, f"{whole}.{fraction}")


def _cards_against_ids(script: Script, card_ids: Collection[str]) -> Iterator[Diagnostic]:
    """Looks for card == "guard". A word that is also used elsewhere may be an option, and not an id."""
    with_fields = {name for _, (name, dot) in script.passages(2) if dot == "."}
    used_elsewhere = {word for _, (before, word) in script.passages(2) if before != "="}
    for index, (before, name, *sign, text) in script.passages(5):
        is_test = sign in (["=", "="], ["~", "="]) and before != "."
        is_id = is_text(text) and text[1:-1] in card_ids and text not in used_elsewhere
        if is_test and is_id and name in with_fields:
            message = Message("a card is never equal to a text; its id is")
            yield _pitfall(script.place_of(index + 1), message, f"{name}.id {''.join(sign)} {text}")
