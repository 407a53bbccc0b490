"""Problems in users' files, each with its place and its remedy."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # the ones that YAML counts
_QUOTED_LENGTH = 60
_LISTED_CHOICES = 32
_COMPARED_CHOICES = 2_000


@dataclass(frozen=True, eq=False)
class Source:
    """The decoded text of a file."""

    path: Path
    text: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


class Place(NamedTuple):
    """A stretch of one line, counted from 1. Line 0 means the file as a whole."""

    source: Source
    line: int = 0
    column: int = 1
    width: int = 1

    @property
    def text(self) -> str:
        return self.source.line(self.line)[self.column - 1 :][: self.width]


def whole_file(path: Path) -> Place:
    return Place(Source(path))


@dataclass(frozen=True)
class Diagnostic:
    """One problem: where it is, what is wrong, and how to mend it."""

    code: str
    severity: Severity
    file: str
    line: int | None
    column: int | None
    message: str
    hint: str
    _excerpt: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}:{self.column}"
        parts = [f"{where}: {self.severity}: {self.message}", self._excerpt, f"  hint: {self.hint}"]
        return "\n".join(printable(part) for part in parts if part)


class DeckError(Exception):
    """The work could not be done. `diagnostics` holds every problem that was found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class ArgumentError(ValueError):
    """A caller asked for something impossible. No file is at fault."""


def diagnose(code: str, place: Place, message: str, hint: str) -> Diagnostic:
    file = shown_path(place.source.path)
    if not place.line:
        return Diagnostic(code, "error", file, None, None, message, hint)
    return Diagnostic(code, "error", file, place.line, place.column, message, hint, _excerpt(place))


def moved_to(diagnostic: Diagnostic, place: Place) -> Diagnostic:
    return replace(
        diagnose(diagnostic.code, place, diagnostic.message, diagnostic.hint), severity=diagnostic.severity
    )


def refusal(code: str, place: Place, message: str, hint: str) -> DeckError:
    """An error after which nothing more can be done with the file."""
    return DeckError([diagnose(code, place, message, hint)])


def refuse_newer(version: int, known: int, place: Place) -> None:
    if version > known:
        message = f"this file has format {version}, and this cardkit reads up to format {known}"
        raise refusal("newer-format", place, message, "upgrade cardkit")


class Problems:
    """Gathers the diagnostics of a run, each once, so that all are reported together."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def error(self, code: str, place: Place, message: str, hint: str) -> None:
        self.add([diagnose(code, place, message, hint)])

    def warn(self, code: str, place: Place, message: str, hint: str) -> None:
        self.add([replace(diagnose(code, place, message, hint), severity="warning")])

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    def escalate(self, warnings: Iterable[Diagnostic]) -> None:
        """Makes errors of them, in place of any equal warnings."""
        for warning in warnings:
            self._found.pop(warning, None)
            self.add([replace(warning, severity="error")])

    @property
    def found(self) -> tuple[Diagnostic, ...]:
        """By file and line, as a person mends them."""
        return tuple(sorted(self._found, key=lambda each: (each.file, each.line or 0, each.column or 0)))

    @property
    def failed(self) -> bool:
        return any(each.severity == "error" for each in self._found)

    def stop_on_error(self) -> None:
        if self.failed:
            raise DeckError(self.found)


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A "did you mean" hint; failing that `otherwise`, or the list of choices."""
    by_folded = {choice.casefold(): choice for choice in choices}
    folded = word.casefold()[:_QUOTED_LENGTH]
    candidates = [folded] if folded in by_folded else list(by_folded)[:_COMPARED_CHOICES]
    if close := difflib.get_close_matches(folded, candidates, n=1, cutoff=0.7):
        return f"did you mean {quoted(by_folded[close[0]])}?"
    if otherwise or not by_folded:
        return otherwise or "there are none to choose from yet"
    listed = ", ".join(list(by_folded.values())[:_LISTED_CHOICES])
    return f"use one of: {listed}{', ...' if len(by_folded) > _LISTED_CHOICES else ''}"


def quoted(value: object) -> str:
    text = " ".join(str(value)[: _QUOTED_LENGTH * 2].split())
    return f'"{text[:_QUOTED_LENGTH]}..."' if len(text) > _QUOTED_LENGTH else f'"{text}"'


def printable(text: str) -> str:
    """Without control characters, so that a stranger's text cannot drive the terminal."""
    return re.sub("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)


def shown_path(path: Path) -> str:
    """As short as it can be typed from the current folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def _excerpt(place: Place) -> str:
    line = place.source.line(place.line)
    if not line.strip():
        return ""
    start = max(0, place.column - 70) if len(line) > 110 else 0
    shown = line[start : start + 110].rstrip()
    indent = place.column - 1 - start
    carets = "^" * max(1, min(place.width, len(shown) - indent))
    return f"{place.line:>5} | {shown}\n      | {' ' * indent}{carets}"
