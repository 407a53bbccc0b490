"""A deck's labels apart from the deck, which makes them small enough to send to another process."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardkit.deck.texts.placeholders import fill_with
from cardkit.deck.values import FieldError, Record, Value, Wording
from cardkit.diagnostics import Message, deck_error


@dataclass(frozen=True)
class LabelTexts:
    """Fills labels, and writes amounts of money, as plain text."""

    labels: dict[str, Wording]
    currency: Wording | None

    @classmethod
    def apart_from_the_deck(cls, labels: Mapping[str, Wording], currency: Wording | None) -> "LabelTexts":
        """Copies the texts without their scopes, which would bring the whole deck along."""
        copies = {key: _without_scopes(label) for key, label in labels.items()}
        if currency is None:
            return cls(copies, None)
        return cls(copies, _without_scopes(currency))

    def say(self, key: str, **details: Value) -> str:
        """Fills a label from its details alone. Raises DeckError if a user's label names anything else."""
        return self._fill(self.labels[key], details)

    def money(self, amount: int) -> str:
        """Writes an amount in the deck's currency."""
        if self.currency is None:
            return str(amount)
        return self._fill(replace(self.currency, markup="{amount|money}"), {"amount": amount})

    def _fill(self, label: Wording, details: dict[str, Value]) -> str:
        try:
            spans = fill_with(label, {**details, "deck": Record(currency=self.currency)})
        except FieldError as error:
            blamed = error.within or label
            message = Message("in this text, {error}", error=error.message)
            raise deck_error("placeholder", blamed.place, message, error.hint) from error
        return "".join(span.text for span in spans if not span.icon).replace("\xa0", " ")


def _without_scopes(wording: Wording) -> Wording:
    return replace(wording, own=Record(), root=Record(), filled=None)
