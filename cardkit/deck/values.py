"""The values that placeholders and templates can name, and how a dotted path reaches them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from cardkit.deck.markup import Span
from cardkit.diagnostics import PendingDiagnostic, Place, quoted, suggest


class Record(dict[str, "Value"]):
    """Named values. Records refer to one another in circles, so they compare by identity."""

    __slots__ = ()
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __repr__ = object.__repr__


@dataclass(eq=False, slots=True)
class Wording:
    """A text as it was typed. Its placeholders are looked up in `own`, then in `root`."""

    source: str
    place: Place
    about: str
    own: Record = field(repr=False)
    root: Record = field(repr=False)
    is_users: bool = True
    path: tuple[str, ...] = ()  # for one that can be translated; a card stands in it by its id
    language: str = ""  # if it may not be the deck's
    size: float | None = None  # in points: its own largest
    pending: PendingDiagnostic | None = None
    is_folder_name: bool = False  # the title of a deck that states none
    filled: tuple[Span, ...] | None = field(default=None, repr=False)
    levels: int = field(default=0, repr=False)  # of the texts that it quotes, once it is filled
    untranslated: str = field(init=False, repr=False)  # `source`, before a translation replaces it

    def __post_init__(self) -> None:
        self.untranslated = self.source

    @property
    def key(self) -> str:
        return ".".join(self.path)


@dataclass(frozen=True)
class File:
    """A file that a user named. It is looked for only when it is needed."""

    folder: Path
    name: str
    place: Place


@dataclass(frozen=True)
class Picture:
    file: File
    focus: tuple[float, float] = (0.5, 0.5)
    zoom: float = 1
    whole: bool = False


@dataclass(frozen=True)
class IconName:
    name: str
    place: Place


class Broken:
    """Stands for an entry whose own faults were reported, so that its mentions add no more."""


Value: TypeAlias = (
    "str | float | bool | Wording | Picture | IconName | Record | Broken | tuple[Value, ...] | None"
)
Scope: TypeAlias = Mapping[str, Value]


class FieldError(Exception):
    """A placeholder or field that cannot give what is asked. `within` is the text that holds it."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.within: Wording | None = None


class AlreadyReportedError(Exception):
    """A path led to a Broken entry."""


def find(scope: Scope, path: Iterable[str]) -> Value:
    """The value at the path, or None."""
    steps = iter(path)
    value = scope.get(next(steps))
    for step in steps:
        value = _step(value, step)
    if isinstance(value, Broken):
        raise AlreadyReportedError
    return value


def require(scope: Scope, path: tuple[str, ...]) -> Value:
    value = find(scope, path)
    if value is not None:
        return value
    depth = next(depth for depth in range(len(path)) if find(scope, path[: depth + 1]) is None)
    parent = find(scope, path[:depth]) if depth else scope
    raise FieldError(f"there is no {quoted('.'.join(path[: depth + 1]))}", _remedy(parent, path, depth))


def _step(value: Value, step: str) -> Value:
    if isinstance(value, Record):
        return value.get(step, len(value) if step == "count" else None)
    if isinstance(value, tuple):
        if step == "count":
            return len(value)
        number = len(value) if step == "last" else int(step) if step.isdecimal() and len(step) < 9 else 0
        return value[number - 1] if 0 < number <= len(value) else None
    if isinstance(value, Wording | str) and step == "length":
        if isinstance(value, Wording) and value.filled is not None:
            return sum(len(span.text) for span in value.filled)
        return len(value.source if isinstance(value, Wording) else value)
    if isinstance(value, Wording) and step == "number":
        return int(value.source) if value.source.isdecimal() and len(value.source) < 9 else None
    if isinstance(value, Broken):
        raise AlreadyReportedError
    return None


def _remedy(parent: object, path: tuple[str, ...], depth: int) -> str:
    if isinstance(parent, tuple):
        return f"the list has {len(parent)} entries, counted from 1"
    if not isinstance(parent, Mapping):
        return f"{quoted('.'.join(path[:depth]))} has no parts: end the name there"
    if path[:depth] == ("labels",):
        return f'add {quoted(path[1])} under "labels:" in deck.yaml, in the deck\'s language'
    otherwise = {
        (): "correct the name; to print a brace as it is, write \\{",
        ("cards",): "reword the text, or put the card back; with copies: 0 it stays off the paper",
        ("rules",): 'add it under "rules:" in deck.yaml' * (not parent),
        ("game",): "the deck has no card with that effect: reword the text, or put the card back",
    }
    return suggest(path[depth], parent, otherwise.get(path[:depth], ""))
