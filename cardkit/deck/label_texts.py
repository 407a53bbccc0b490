"""A deck's labels apart from the deck: small enough to send to another process."""

from dataclasses import dataclass, replace

from cardkit.deck.placeholders import fill_with
from cardkit.deck.values import FieldError, Record, Value, Wording
from cardkit.diagnostics import deck_error


@dataclass(frozen=True)
class LabelTexts:
    labels: dict[str, Wording]
    currency: Wording | None

    def say(self, key: str, **details: Value) -> str:
        """A label may quote only its details. Raises DeckError if a user's does otherwise."""
        return self._fill(self.labels[key], details)

    def money(self, amount: int) -> str:
        if self.currency is None:
            return str(amount)
        return self._fill(replace(self.currency, source="{amount|money}"), {"amount": amount})

    def _fill(self, label: Wording, details: dict[str, Value]) -> str:
        try:
            spans = fill_with(label, {**details, "deck": Record(currency=self.currency)})
        except FieldError as error:
            blamed = (error.within or label).place
            raise deck_error("placeholder", blamed, f"in this text, {error.message}", error.hint) from error
        return "".join(span.text for span in spans if not span.icon).replace("\xa0", " ")


def detached(wording: Wording) -> Wording:
    return replace(wording, own=Record(), root=Record(), filled=None)
