"""What can go wrong while a face is drawn. Drawings are shared, so a fault names no card until reported."""

from collections import Counter
from dataclasses import replace

from cardkit.deck.error_cells import ERROR_CELL
from cardkit.deck.values import FieldError
from cardkit.diagnostics import DeckError, Diagnostics, PendingDiagnostic, Place, diagnose

_OF_A_TEXT = frozenset({"text-fit", "missing-glyph", "script"})
_OF_A_TRANSLATION = frozenset(
    f"translation-{state}" for state in ("missing", "stale", "placeholder", "number")
)
_MOST_DOUBTS = 12  # of one sort; a language that was only just started would fill many screens

# The faults that a draft prints all the same, with the card marked.
DRAFTABLE = _OF_A_TEXT | {"missing-picture", "bad-picture", ERROR_CELL} | _OF_A_TRANSLATION
_WARNINGS = frozenset({"blurred-picture", "near-the-cut", "not-printed"})


def placeholder_diagnostic(error: FieldError, place: Place, about: str) -> PendingDiagnostic:
    """Blames the user's text that holds the placeholder, if there is one."""
    if error.within:
        place, about = error.within.place, error.within.about
    return PendingDiagnostic(
        "placeholder", place, f"in {about}, {error.message}", error.hint, not error.within
    )


class DrawingReport:
    """Reports each fault once, for the first card that shows it."""

    def __init__(self, diagnostics: Diagnostics, language: str, draft: bool) -> None:
        self.diagnostics = diagnostics
        self.language = language
        self.draft = draft
        self._reported: set[object] = set()
        self._doubts: Counter[str] = Counter()

    def report(self, pending: list[PendingDiagnostic], subject: str) -> bool:
        """Whether what was drawn must be marked as a draft."""
        for fault in pending:
            key = (fault.code, fault.place) if fault.code in _OF_A_TEXT else fault
            if key in self._reported:
                continue
            self._reported.add(key)
            self._doubts[fault.code] += fault.code in _OF_A_TRANSLATION
            if self._doubts[fault.code] > _MOST_DOUBTS:
                fault = self._and_more(fault)
            notes = [f"on {subject}"] if fault.needs_card and subject not in fault.message else []
            if fault.code in _OF_A_TEXT:
                notes.append(f"language {self.language}")
            message = f"{fault.message} ({', '.join(notes)})" if notes else fault.message
            warning = diagnose(fault.code, fault.place, message, fault.hint, "warning")
            if fault.code in _WARNINGS or (self.draft and fault.code in DRAFTABLE):
                self.diagnostics.add([warning])
            else:
                self.diagnostics.escalate([warning])
        return any(fault.code in DRAFTABLE for fault in pending)

    def _and_more(self, fault: PendingDiagnostic) -> PendingDiagnostic:
        message = f"more texts of the translation ({self.language}) have the same problem"
        hint = f'"text status DECK --lang {self.language}" lists them all, and --draft prints them marked'
        return replace(fault, place=Place(fault.place.file), message=message, hint=hint)


class DrawingError(Exception):
    """A fault after which a layer cannot be drawn."""

    def __init__(self, code: str, place: Place, message: str, hint: str) -> None:
        super().__init__(message)
        self.fault = PendingDiagnostic(code, place, message, hint)

    @classmethod
    def of(cls, error: DeckError, place: Place, code: str | None = None) -> "DrawingError":
        first = error.diagnostics[0]
        return cls(code or first.code, place, first.message, first.hint)
