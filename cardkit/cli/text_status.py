"""The command `text status`, which lists the texts that need work.

It imports what it needs only when it runs, so that the help does not have to.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardkit.cli.declarations import command
from cardkit.cli.options import deck_argument, json_option, lang_option
from cardkit.cli.results import finish, reporting
from cardkit.cli.terminal import say, show
from cardkit.diagnostics import Message, Plural, Verbatim, in_words, quoted

if TYPE_CHECKING:
    from cardkit.translate.status import Finding, Status


@command(
    help=Message(
        "List the texts that are missing, stale, too long or doubtful.\n\n"
        "Example: cardkit text status my-deck --lang de"
    )
)
@deck_argument
@lang_option
@json_option
def status(deck: str | None, lang: str | None, as_json: bool) -> None:
    """Prints what is left to do in each language."""
    from cardkit.api.texts import text_status
    from cardkit.translate.status import NOT_READY

    with reporting(as_json, {"languages": []}, Message("The texts cannot be listed.")):
        result = text_status(deck, lang)
    if as_json:
        finish(result.diagnostics, {"languages": [_as_json(language) for language in result.languages]})
    # The list itself says which languages are not ready.
    show([diagnostic for diagnostic in result.diagnostics if diagnostic.code != NOT_READY])
    for language in result.languages:
        say(_heading(language))
        for finding in _rarest_first(language.findings):
            say(_line(finding), indent=2)
    finish(result.diagnostics)


def _as_json(status: "Status") -> dict[str, object]:
    findings = [
        {"key": finding.key, "state": finding.state, "message": in_words(finding.message)}
        for finding in status.findings
    ]
    return {"language": status.language, "texts": status.texts, "findings": findings}


def _heading(status: "Status") -> Message:
    summary = status.tally if status.findings else Message("ready to print")
    return Plural(
        "{language}: {count} text; {summary}.",
        "{language}: {count} texts; {summary}.",
        count=status.texts,
        language=status.language,
        summary=summary,
    )


def _rarest_first(findings: Sequence["Finding"]) -> list["Finding"]:
    """A few would be lost among hundreds that are missing. Those that stop no build come last."""
    counts = Counter(finding.state for finding in findings)

    def rank(finding: "Finding") -> tuple[bool, int, str]:
        return not finding.stops_build, counts[finding.state], finding.state

    return sorted(findings, key=rank)


def _line(finding: "Finding") -> Message:
    from cardkit.translate.status import STATE_NAMES

    state_width = max(len(in_words(name)) for name in STATE_NAMES.values())
    state = in_words(STATE_NAMES[finding.state]).ljust(state_width)
    details = in_words(finding.message)
    if finding.is_source:
        details = quoted(details)
    return Verbatim(f"{state} {finding.key}  {details}")
