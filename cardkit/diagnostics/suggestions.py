"""Hints for a name that is not one of those that are known."""

from collections.abc import Iterable

from cardkit.diagnostics.messages import Message
from cardkit.diagnostics.quoting import QUOTED_LENGTH, quoted

_MOST_LISTED = 32
_MOST_COMPARED = 2_000
_LEAST_LIKENESS = 0.7


def suggest(word: str, choices: Iterable[str], otherwise: Message | None = None) -> Message:
    """Returns a "did you mean" hint. If no choice is close, it returns `otherwise`, or lists the choices."""
    by_lower_case = {choice.casefold(): choice for choice in choices}
    meant = closest(word, by_lower_case.values())
    if meant is not None:
        return Message("did you mean {name}?", name=quoted(meant))
    if otherwise:
        return otherwise
    if not by_lower_case:
        return Message("there are none to choose from yet")
    listed = list(by_lower_case.values())[:_MOST_LISTED]
    if len(by_lower_case) > _MOST_LISTED:
        listed.append("...")
    return Message("use one of: {choices}", choices=", ".join(listed))


def closest(word: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that a word is most likely a misspelling of, if any is close."""
    by_lower_case = {choice.casefold(): choice for choice in choices}
    folded = word.casefold()[:QUOTED_LENGTH]
    if folded in by_lower_case:
        return by_lower_case[folded]
    import difflib  # only an error needs it

    compared = list(by_lower_case)[:_MOST_COMPARED]
    matches = difflib.get_close_matches(folded, compared, n=1, cutoff=_LEAST_LIKENESS)
    if matches:
        return by_lower_case[matches[0]]
    return None
