"""Collects the diagnostics of a run, so that all are reported together."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardkit.diagnostics.diagnostic import Diagnostic, diagnose, has_errors, with_severity
from cardkit.diagnostics.errors import DeckError
from cardkit.diagnostics.messages import Message
from cardkit.diagnostics.places import Place, whole_file
from cardkit.diagnostics.system_errors import system_reason


class Diagnostics:
    """The errors and warnings that have been found so far, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}  # a set that keeps its order

    def error(self, code: str, place: Place, message: Message, hint: Message) -> None:
        """Adds an error. The work goes on, but nothing will be written."""
        self.add([diagnose(code, place, message, hint)])

    def warn(self, code: str, place: Place, message: Message, hint: Message) -> None:
        """Adds a warning."""
        self.add([diagnose(code, place, message, hint, "warning")])

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        """Adds diagnostics that were made elsewhere."""
        for diagnostic in diagnostics:
            self._found[diagnostic] = None

    def escalate(self, warnings: Iterable[Diagnostic]) -> None:
        """Adds warnings as errors, in place of any equal warnings that were added before."""
        for warning in warnings:
            self._found.pop(warning, None)
            self.add([with_severity(warning, "error")])

    @property
    def found(self) -> tuple[Diagnostic, ...]:
        """All the diagnostics, by file and line, which is the order in which a person mends them."""
        return tuple(sorted(self._found, key=_position))

    @property
    def failed(self) -> bool:
        """Whether any of the diagnostics is an error."""
        return has_errors(self._found)

    def stop_on_error(self) -> None:
        """Raises DeckError if an error has been found."""
        if self.failed:
            raise DeckError(self.found)


@contextmanager
def collecting_diagnostics() -> Iterator[Diagnostics]:
    """Starts a collection. An error that ends the block is raised again with all that was found before."""
    diagnostics = Diagnostics()
    try:
        yield diagnostics
    except DeckError as error:
        diagnostics.add(error.diagnostics)
        raise DeckError(diagnostics.found) from None
    except OSError as error:
        place = whole_file(Path(error.filename or "."))
        message = Message("it cannot be read: {reason}", reason=system_reason(error))
        diagnostics.error("unreadable", place, message, Message("check its name and permissions"))
        raise DeckError(diagnostics.found) from None


def _position(diagnostic: Diagnostic) -> tuple[str, int, int]:
    return (diagnostic.file, diagnostic.line or 0, diagnostic.column or 0)
