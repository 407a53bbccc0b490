"""A sheet's error, as a card holds it: `{error:#N/A}` stands in for the value that could not be worked out.

It is kept in the deck so that no later build can print the card as if it were whole.
"""

import re
from typing import Any, NamedTuple

from cardkit.deck.markup import escape
from cardkit.diagnostics import Place, quoted
from cardkit.files.yaml.schema_checks import Schema
from cardkit.files.yaml.tree import Map

ERROR_CELL = "error-cell"

_MARKER = re.compile(r"\{error:(.+)\}", re.DOTALL)


class SheetError(NamedTuple):
    key: str
    words: str  # such as #N/A
    place: Place

    def message(self, subject: str) -> str:
        return f"the {self.key} of {subject} is the spreadsheet error {quoted(self.words)}"

    @property
    def hint(self) -> str:
        return "correct its cell and import again, or type the right value; --draft prints the card marked"


def error_marker(words: str) -> str:
    return f"{{error:{words}}}"


def error_words(value: Any) -> str | None:
    """Gives the error that a value stands for, if it is a marker."""
    found = _MARKER.fullmatch(value) if isinstance(value, str) else None
    return found[1] if found else None


def errors_of(card: Map, prefix: str = "") -> list[SheetError]:
    """Gives each with its dotted path, such as effect.amount."""
    errors = []
    for key, value in card.items():
        if isinstance(value, Map):
            errors += errors_of(value, f"{prefix}{key}.")
        elif words := error_words(value[0] if isinstance(value, list) and value else value):
            errors.append(SheetError(prefix + key, words, card.at(key)))
    return errors


def without_errors(card: Map, schema: Schema) -> Map:
    """Gives the card as a draft shows it: a text is the error's words, and any other value is left out.

    A value that the card cannot do without stays as it is.
    """
    copy = Map(card.place)
    for key, value in card.items():
        if words := error_words(value):
            if schema["properties"].get(key, {}).get("format") == "text":
                value = escape(words)
            elif key in schema["properties"] and key not in schema["required"]:
                continue
        copy.put(key, value, card.key_places[key], card.places[key])
    return copy
