"""The errors for a JSON or YAML file that is not shaped like a list of cards."""

from cardkit.diagnostics import DeckError, Message, Place, SourceFile, deck_error
from cardkit.files import limits

_HINT = Message(
    "write a list with an entry for each card, such as {example}", example="[{name: Fox, copies: 2}]"
)


def no_list(source: SourceFile) -> DeckError:
    """Makes the error for a file in which no cards were found."""
    return deck_error("not-a-sheet", Place(source, 1), Message("this file holds no list of cards"), _HINT)


def too_deep(source: SourceFile) -> DeckError:
    """Makes the error for a file that is past the limit on nesting."""
    message = Message("the file is nested deeper than the limit of {limit} levels", limit=limits.YAML_LEVELS)
    return deck_error("limit", Place(source, 1), message, _HINT)
