"""What can be wrong with an SVG. These have no place: whoever named the file knows it."""

from typing import NamedTuple

from cardkit.diagnostics import Message, quoted
from cardkit.files import limits

SIMPLIFY = Message("simplify the drawing, or export it as PNG")


class SvgError(Exception):
    """An SVG cannot be printed."""

    def __init__(self, code: str, message: Message, hint: Message) -> None:
        super().__init__(code, message, hint)
        self.code = code
        self.message = message
        self.hint = hint


class SvgWarning(NamedTuple):
    """Something in an SVG that would not print as its editor shows it. Its code decides how grave it is."""

    code: str
    message: Message
    hint: Message


def too_many_bytes(name: str) -> SvgError:
    """Makes the error for an SVG that is too long once all that it packs or repeats is written out."""
    message = Message(
        "{name} is larger than the limit of {megabytes} MB, counting all that it unpacks, links or repeats",
        name=quoted(name),
        megabytes=limits.SVG_BYTES // 1_000_000,
    )
    return SvgError("limit", message, SIMPLIFY)


def too_many_elements(name: str) -> SvgError:
    """Makes the error for an SVG that holds or draws too many elements."""
    message = Message(
        "{name} has more than the limit of {limit:,} elements, counting each clone, pattern and marker",
        name=quoted(name),
        limit=limits.SVG_ELEMENTS,
    )
    return SvgError("limit", message, SIMPLIFY)


def too_many_links(name: str) -> SvgError:
    """Makes the error for an SVG that would have too many files looked for."""
    message = Message(
        "{name} has more than the limit of {limit:,} links to files",
        name=quoted(name),
        limit=limits.SVG_LINKS,
    )
    return SvgError("limit", message, SIMPLIFY)


def too_deep(name: str) -> SvgError:
    """Makes the error for an SVG whose groups or clones lie too deep within one another."""
    message = Message(
        "{name} has groups or clones nested deeper than the limit of {limit} levels",
        name=quoted(name),
        limit=limits.SVG_LEVELS,
    )
    return SvgError("limit", message, SIMPLIFY)


def reaches_outside(name: str, address: str) -> SvgError:
    """Makes the error for an SVG that links to a file elsewhere on the computer, or on the network."""
    message = Message(
        "{name} links to {address}, which lies outside the deck's folder",
        name=quoted(name),
        address=quoted(address),
    )
    hint = Message("save the drawing with its pictures embedded, or link to a copy beside it")
    return SvgError("outside-deck", message, hint)
