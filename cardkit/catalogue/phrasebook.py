"""A deck's labels apart from the deck: small enough to send to another process."""

from dataclasses import dataclass

from cardkit.catalogue.values import FieldError, Record, Value, Wording
from cardkit.catalogue.wording import fill
from cardkit.source.diagnostics import Place, refusal


@dataclass(frozen=True)
class Phrasebook:
    labels: dict[str, tuple[str, Place]]
    currency: Wording | None

    def say(self, key: str, **details: Value) -> str:
        """A label may quote only its details. Raises DeckError if a user's does otherwise."""
        return self._fill(*self.labels[key], details)

    def money(self, amount: int) -> str:
        return (
            self._fill("{amount|money}", self.currency.place, {"amount": amount})
            if self.currency
            else str(amount)
        )

    def _fill(self, source: str, place: Place, details: dict[str, Value]) -> str:
        try:
            spans = fill(source, {**details, "deck": Record(currency=self.currency)})
        except FieldError as error:
            blamed = error.within.place if error.within else place
            raise refusal("placeholder", blamed, f"in this text, {error.message}", error.hint) from error
        return "".join(span.text for span in spans if not span.icon).replace("\xa0", " ")
