"""The error that ends the drawing of one thing, while the rest of the card is still drawn."""

from cardkit.diagnostics import Message, PendingDiagnostic, Place


class DrawingError(Exception):
    """A picture, an icon or a layer cannot be drawn. `diagnostic` says why."""

    def __init__(self, code: str, place: Place, message: Message, hint: Message) -> None:
        super().__init__(message)
        self.diagnostic = PendingDiagnostic(code, place, message, hint)
