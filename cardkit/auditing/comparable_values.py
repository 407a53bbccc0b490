"""Puts one value of a deck into words that can be compared and shown."""

import hashlib
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cardkit.deck.markup import SOFT_HYPHEN
from cardkit.deck.placeholders import plain, spans_of
from cardkit.deck.values import AlreadyReportedError, FieldError, Wording
from cardkit.diagnostics import DeckError, whole_file
from cardkit.files.reading import find_inside
from cardkit.files.snapshots import digest_of

_CHECKSUM_DIGITS = 10


class Reading(NamedTuple):
    """`exact` is compared. It is shown only when `brief` would hide the difference."""

    brief: str
    exact: str


def of_value(typed: object) -> Reading:
    text = _flow(typed)
    return Reading(text, text)


def of_text(wording: Wording) -> Reading:
    """As it prints, with its placeholders filled."""
    try:
        spans = spans_of(wording)
    except (FieldError, AlreadyReportedError):
        return of_value(wording.source)
    brief = exact = ""
    for stars, run in groupby(spans, key=lambda span: "*" * (2 * span.bold + span.italic)):
        text = "".join(f"{{icon:{span.text}}}" if span.icon else span.text for span in run)
        brief += text
        exact += f"{stars}{text}{stars}"
    exact = exact.strip().replace(SOFT_HYPHEN, "\\-").replace("\n", "\\n")
    size = f" ({wording.size:g} pt)" if wording.size else ""
    return Reading(plain(brief), " ".join(exact.split()) + size)


def of_file(folder: Path, name: str) -> Reading:
    try:
        path = find_inside(folder, name, whole_file(folder))
    except DeckError:
        return Reading(name, f"{name} (not found)")
    return _with_checksum(name, digest_of(path))


def of_data(name: str, typed: object) -> Reading:
    """For a YAML file that is too long to show."""
    return _with_checksum(name, hashlib.sha256(_flow(typed).encode(errors="replace")).hexdigest())


def joined(readings: list[Reading], separator: str) -> Reading:
    return Reading(
        separator.join(each.brief for each in readings), separator.join(each.exact for each in readings)
    )


def _with_checksum(name: str, checksum: str) -> Reading:
    return Reading(name, f"{name} (contents {checksum[:_CHECKSUM_DIGITS]})")


def _flow(typed: object) -> str:
    if isinstance(typed, dict):
        return "{" + ", ".join(f"{key}: {_flow(typed[key])}" for key in sorted(typed)) + "}"
    if isinstance(typed, list):
        return f"[{', '.join(map(_flow, typed))}]"
    return str(typed).lower() if isinstance(typed, bool) else str(typed)
