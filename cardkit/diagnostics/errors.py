"""The two errors that end a piece of work: a file is wrong, or the caller is."""

from collections.abc import Iterable

from cardkit.diagnostics.diagnostic import Diagnostic, diagnose
from cardkit.diagnostics.messages import Message
from cardkit.diagnostics.places import Place


class DeckError(Exception):
    """The work could not be done. `diagnostics` holds every error and warning that was found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(str(diagnostic) for diagnostic in self.diagnostics)


class ArgumentError(ValueError):
    """A caller asked for something impossible. No file is wrong."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def deck_error(code: str, place: Place, message: Message, hint: Message) -> DeckError:
    """Makes the error to raise when nothing more can be done with a file."""
    return DeckError([diagnose(code, place, message, hint)])


def check_format_version(version: int, known: int, place: Place) -> None:
    """Raises DeckError for a file that a later cardkit wrote."""
    if version > known:
        message = Message(
            "this file has format {version}, and this cardkit reads up to format {known}",
            version=version,
            known=known,
        )
        raise deck_error("newer-format", place, message, Message("upgrade cardkit"))
