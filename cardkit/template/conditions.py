"""Decides whether the conditions under a layer's `when` hold for a card."""

from dataclasses import replace

from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import Record, Scope, Value, Wording, find
from cardkit.template.layers import Condition


def holds(condition: Condition, scope: Scope) -> bool:
    """Tells whether a condition is true of the values in a scope."""
    value = find(scope, condition.path)
    match condition.test:
        case "has":
            return _is_present(value)
        case "lacks":
            return not _is_present(value)
        case "within":
            return isinstance(value, int | float) and condition.least <= value <= condition.most
        case "is":
            return _as_option(value) in condition.options
        case "not":
            return _as_option(value) not in condition.options


def is_blank(value: Value) -> bool:
    """Tells whether a value is a text that holds nothing but white space."""
    return isinstance(value, Wording) and not value.markup.strip()


def _is_present(value: Value) -> bool:
    """The number 0 is a value like any other. False, an empty text and an empty list are not."""
    if value is None or value is False:
        return False
    return value not in ("", ()) and not is_blank(value)


def _as_option(value: Value) -> str:
    """Returns the word by which `is` and `not` know a value. It is the same in every translation."""
    if isinstance(value, Wording) and value.markup != value.untranslated:
        value = replace(value, markup=value.untranslated, language="", filled=None)
    if isinstance(value, Record):
        value = value.get("id")
    if isinstance(value, tuple):
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    return plain(value).lower()
