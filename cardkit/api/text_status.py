"""Says what is left to do in each language of a deck."""

from collections import Counter
from dataclasses import dataclass

from cardkit.api.decks import Location, find_deck
from cardkit.api.editions import Edition, draft_diagnostics, open_edition
from cardkit.deck.translation import text_command, translation_files
from cardkit.deck.translation_checks import has_words
from cardkit.diagnostics import Diagnostic, Diagnostics, collecting_diagnostics, diagnose, with_severity

_STATES = {"text-fit": "too-long", "missing-glyph": "glyph", "script": "script"}


@dataclass(frozen=True)
class Finding:
    key: str
    state: str
    message: str


@dataclass(frozen=True)
class Status:
    language: str
    texts: int
    findings: tuple[Finding, ...]


def text_status(deck: Location | None, lang: str | None) -> tuple[list[Status], tuple[Diagnostic, ...]]:
    """For one language, or for all. A language that cannot be built also gets an error that sums it up."""
    with collecting_diagnostics() as diagnostics:
        own = open_edition(find_deck(deck), None, diagnostics)
        statuses = []
        for language in [lang] if lang else [own.language, *translation_files(own.deck.folder)]:
            edition = own.in_language(language, diagnostics)
            statuses.append(status_of(edition))
            diagnostics.add(summary(edition, statuses[-1]))
    return statuses, diagnostics.found


def status_of(edition: Edition) -> Status:
    findings = []
    for key, source in edition.sources.items():
        if edition.translation and (flaw := edition.translation.flaw(source)):
            findings.append(
                Finding(key, flaw[0], source.source if flaw[0] in ("missing", "stale", "same") else flaw[1])
            )
    for blamed, fault in draft_diagnostics(edition.deck.folder, edition.language):
        if fault.code in _STATES or fault.severity == "error":
            findings.append(
                Finding(blamed or "", _STATES.get(fault.code, "broken"), f"{fault.message}: {fault.hint}")
            )
    total = sum(has_words(source.source) for source in edition.sources.values())
    return Status(edition.language, total, tuple(findings))


def tally(status: Status) -> str:
    return ", ".join(
        f"{count} {state}" for state, count in Counter(each.state for each in status.findings).items()
    )


def summary(edition: Edition, status: Status) -> list[Diagnostic]:
    if all(each.state == "same" for each in status.findings):
        return []
    place = (edition.translation or edition.deck).source.place
    message = f"language {status.language} is not ready to print: {tally(status)}"
    return [
        diagnose(
            "translation",
            place,
            message,
            "to list them, run: " + text_command("status", edition.deck.folder, status.language),
        )
    ]


def check_translations(own: Edition, diagnostics: Diagnostics) -> None:
    """As warnings: an unfinished translation does not stop the deck's own language from printing."""
    for language in translation_files(own.deck.folder):
        edition = own.in_language(language, diagnostics)
        if edition.translation:
            diagnostics.add(with_severity(each, "warning") for each in summary(edition, status_of(edition)))
