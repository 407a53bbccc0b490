"""Reads the values of a request, and checks their types before any service sees them."""

from collections.abc import Sequence
from typing import TypeVar

from flask import request

from cardkit.diagnostics import ArgumentError, Message
from cardkit.files.letters import without_control_characters

_Value = TypeVar("_Value")
_Choice = TypeVar("_Choice", bound=str)

# The widths of pictures, in pixels.
_NARROWEST = 60
_USUAL_WIDTH = 400
_WIDEST = 1600


def sent(name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    """Returns a value of the request's JSON, less control characters. Without a default, it is required."""
    body = request.get_json()
    value = None
    if isinstance(body, dict):
        value = without_control_characters(body.get(name))
    if value is None:
        value = default
    return checked(value, kind, name)


def sent_choice(name: str, choices: Sequence[_Choice], default: _Choice | None = None) -> _Choice:
    """Returns a value of the request's JSON that must be one of `choices`."""
    value = sent(name, str, default)
    for choice in choices:
        if choice == value:
            return choice
    raise bad_value(name)


def sent_number(name: str, least: int, most: int, default: int | None = None) -> int:
    """Returns a whole number of the request's JSON that must lie between `least` and `most`."""
    number = sent(name, int, default)
    if not least <= number <= most:
        raise bad_value(name)
    return number


def sent_deck_language() -> str | None:
    """Returns the language in which the request wants the deck, or None for the deck's own."""
    language = sent("lang", str, "")
    if not language:
        return None
    return language


def checked(value: object, kind: type[_Value], name: str) -> _Value:
    """Returns a value if it is of this very type, so that true does not pass for the number 1."""
    if isinstance(value, kind) and type(value) is kind:
        return value
    raise bad_value(name)


def bad_value(name: str) -> ArgumentError:
    """Makes the error for a value of a request that is absent or impossible."""
    return ArgumentError(Message("the request has no usable value for {name}", name=name))


def picture_width() -> int:
    """Returns the width in pixels that the request's address asks for, kept within limits."""
    wanted = request.args.get("width", _USUAL_WIDTH, type=int)
    return min(max(wanted, _NARROWEST), _WIDEST)
