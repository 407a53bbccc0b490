"""Puts one value of a deck into a form that can be compared and shown."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from cardkit.deck.texts.markup import SOFT_HYPHEN, Span
from cardkit.deck.texts.placeholders import plain, spans_of
from cardkit.deck.values import AlreadyReportedError, FieldError, Wording
from cardkit.diagnostics import DeckError, Message, whole_file
from cardkit.files.file_types import is_svg_name
from cardkit.files.finding import find_inside
from cardkit.files.snapshots import digest_of

_DIGEST_DIGITS = 10


@dataclass(frozen=True)
class Comparable:
    """A value in two forms. `exact` is shown only when `brief` would hide a difference.

    A form is a string where it is all the user's own text, and a message where cardkit adds a remark.
    """

    brief: str | Message
    exact: str | Message


def of_value(value: object) -> Comparable:
    """Returns a value of a YAML file as it would be typed on one line."""
    text = _on_one_line(value)
    return Comparable(text, text)


def of_text(wording: Wording) -> Comparable:
    """Returns a text as it prints, with its placeholders filled. The exact form keeps its markup."""
    try:
        spans = spans_of(wording)
    except (FieldError, AlreadyReportedError):
        return of_value(wording.markup)
    brief = ""
    exact = ""
    for stars, run in groupby(spans, key=_emphasis_stars):
        text = "".join(map(_as_typed, run))
        brief += text
        exact += f"{stars}{text}{stars}"
    exact = exact.strip().replace(SOFT_HYPHEN, "\\-").replace("\n", "\\n")
    exact = " ".join(exact.split())
    if wording.size:
        exact += f" ({wording.size:g} pt)"
    return Comparable(plain(brief), exact)


def of_file(folder: Path, name: str) -> Comparable:
    """Returns a file of the deck by its name and, in the exact form, by what it holds."""
    try:
        path = find_inside(folder, name, whole_file(folder))
    except DeckError:
        return Comparable(name, Message("{file} (not found)", file=name))
    if is_svg_name(name):
        from cardkit.files.svg.inspecting import inspect_svg

        inspected = inspect_svg(path, folder)
        if inspected and inspected.linked_files:
            return _with_digest(name, inspected.digest.hex())
    return _with_digest(name, digest_of(path))


def of_yaml_file(name: str, values: object) -> Comparable:
    """Returns a YAML file that is too long to show, by its name and a digest of its values."""
    return _with_digest(name, digest_of(_on_one_line(values).encode(errors="replace")))


def _with_digest(name: str, digest: str) -> Comparable:
    return Comparable(name, Message("{file} (contents {digest})", file=name, digest=digest[:_DIGEST_DIGITS]))


def _emphasis_stars(span: Span) -> str:
    stars = ""
    if span.bold:
        stars += "**"
    if span.italic:
        stars += "*"
    return stars


def _as_typed(span: Span) -> str:
    if span.icon:
        return "{icon:" + span.text + "}"
    return span.text


def _on_one_line(value: object) -> str:
    """A group's keys are sorted, since their order makes no difference to the deck."""
    if isinstance(value, dict):
        entries = [f"{key}: {_on_one_line(value[key])}" for key in sorted(value)]
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_on_one_line, value)) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)
