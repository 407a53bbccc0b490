"""Says what is left to do in each language of a deck."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from cardkit.deck.texts import translation_checks
from cardkit.deck.texts.translation import status_hint
from cardkit.deck.texts.translation_checks import MISSING, SAME, STALE, has_words
from cardkit.diagnostics import (
    Diagnostic,
    Diagnostics,
    InContext,
    Joined,
    Message,
    Verbatim,
    diagnose,
    hint_of,
    message_of,
    with_severity,
)
from cardkit.translate.drafts import draft_diagnostics
from cardkit.translate.edition import Edition

State = translation_checks.State | Literal["too-long", "glyph", "script", "broken"]

STATE_NAMES: dict[State, Message] = {
    "missing": InContext("state of a text", "missing"),
    "stale": InContext("state of a text", "stale"),
    "same": InContext("state of a text", "same"),
    "placeholder": InContext("state of a text", "placeholder"),
    "number": InContext("state of a text", "number"),
    "too-long": InContext("state of a text", "too-long"),
    "glyph": InContext("state of a text", "glyph"),
    "script": InContext("state of a text", "script"),
    "broken": InContext("state of a text", "broken"),
}

NOT_READY = "translation"  # the code of the diagnostic that sums up a language

_STATES_BY_CODE: dict[str, State] = {
    "text-fit": "too-long",
    "missing-glyph": "glyph",
    "missing-fonts": "glyph",
    "script": "script",
}


@dataclass(frozen=True)
class Finding:
    """A text that needs work: one of the `findings` of "text status"."""

    key: str  # empty for an error that is in no single text
    state: State
    message: Message
    is_source: bool = False  # the state says all that is wrong, so the message is the source text

    @property
    def stops_build(self) -> bool:
        """Whether it keeps its language from printing. A text that equals its source does not."""
        return self.state != SAME.state


@dataclass(frozen=True)
class Status:
    """What is left to do in one language."""

    language: str
    texts: int  # how many of the deck's texts have words
    findings: tuple[Finding, ...]

    @property
    def is_ready(self) -> bool:
        """Whether the language can be printed."""
        return not any(finding.stops_build for finding in self.findings)

    @property
    def tally(self) -> Message:
        """The number of findings in each state, such as "3 missing, 1 stale"."""
        counts = Counter(finding.state for finding in self.findings)
        parts = [
            InContext(
                "number of texts in a state", "{number} {state}", number=number, state=STATE_NAMES[state]
            )
            for state, number in counts.items()
        ]
        return Joined(", ", parts)


def status_of(edition: Edition) -> Status:
    """Compares an edition's texts with their sources, and lays them out, to find those that need work."""
    findings = (*_mismatch_findings(edition), *_layout_findings(edition))
    texts = sum(has_words(source.markup) for source in edition.sources.values())
    return Status(edition.language, texts, findings)


def statuses_of(own: Edition, languages: Iterable[str], diagnostics: Diagnostics) -> tuple[Status, ...]:
    """Returns the status of each language, and adds an error for each that cannot be printed."""
    statuses = []
    for language in languages:
        edition = own.in_language(language, diagnostics)
        status = status_of(edition)
        statuses.append(status)
        if not status.is_ready:
            diagnostics.add([_not_ready_error(edition, status)])
    return tuple(statuses)


def warn_of_unfinished_translations(own: Edition, diagnostics: Diagnostics) -> None:
    """Warns of each translation that cannot be printed. The deck's own language still can."""
    _own_language, *translations = own.deck.languages
    for language in translations:
        edition = own.in_language(language, diagnostics)
        if edition.translation is None:  # a file for the deck's own language, spelt another way
            continue
        status = status_of(edition)
        if not status.is_ready:
            diagnostics.add([with_severity(_not_ready_error(edition, status), "warning")])


def _mismatch_findings(edition: Edition) -> Iterator[Finding]:
    for key, source in edition.sources.items():
        mismatch = edition.mismatch(source)
        if mismatch is None:
            continue
        if mismatch in (MISSING, STALE, SAME):
            yield Finding(key, mismatch.state, Verbatim(source.markup), is_source=True)
        else:
            yield Finding(key, mismatch.state, mismatch.description)


def layout_state(diagnostic: Diagnostic) -> State | None:
    """Returns the state in which a draft's diagnostic puts a text, or None if it leaves nothing to do."""
    if diagnostic.code in _STATES_BY_CODE:
        return _STATES_BY_CODE[diagnostic.code]
    if diagnostic.severity == "error":
        return "broken"
    return None


def _layout_findings(edition: Edition) -> Iterator[Finding]:
    for found in draft_diagnostics(edition):
        diagnostic = found.diagnostic
        state = layout_state(diagnostic)
        if state is not None:
            message = Joined(": ", [message_of(diagnostic), hint_of(diagnostic)])
            yield Finding(found.key or "", state, message)


def _not_ready_error(edition: Edition, status: Status) -> Diagnostic:
    if edition.translation is None:
        place = edition.deck.source.place
    else:
        place = edition.translation.source.place
    message = Message(
        "language {language} is not ready to print: {tally}", language=status.language, tally=status.tally
    )
    return diagnose(NOT_READY, place, message, status_hint(edition.deck.folder, status.language))
