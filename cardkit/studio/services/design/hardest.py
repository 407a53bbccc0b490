"""Picks the cards on which a design is likeliest to go wrong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardkit.deck.model import Card
from cardkit.deck.values import Record, Value, Wording


@dataclass(frozen=True)
class HardCard:
    """A card, and the page's key for what makes it hard."""

    card: str
    reason: str


def hardest_cards(cards: Sequence[Card], is_back: bool) -> list[HardCard]:
    """Returns a few different cards. A card that is the hardest in two ways is listed for the first."""

    def values(card: Card) -> Record:
        return card.back.scope if is_back and card.back else card.scope

    measures: dict[str, Callable[[Card], int]] = {
        "longest-name": lambda card: _length(values(card).get("name")),
        "longest-text": lambda card: sum(
            _length(values(card).get(key)) for key in ("text", "flavour", "note")
        ),
        "most-fields": lambda card: 0 if is_back else len(card.source),
    }
    reasons: dict[str, str] = {}
    for reason, measure in measures.items():
        lengths = list(map(measure, cards))
        if max(lengths) > min(lengths):
            reasons.setdefault(cards[lengths.index(max(lengths))].id, reason)
    without_picture = [card for card in cards if "picture" not in values(card)]
    if 0 < len(without_picture) < len(cards):
        others = [card for card in without_picture if card.id not in reasons]
        reasons[(others or without_picture)[0].id] = "no-picture"
    if not is_back or not reasons:
        reasons.setdefault(min(cards, key=letters_on).id, "emptiest" if reasons else "any")
    return [HardCard(card, reason) for card, reason in reasons.items()]


def letters_on(card: Card) -> int:
    """Returns about how many letters a card's face prints."""
    return sum(map(_length, card.scope.values()))


def _length(value: Value) -> int:
    return len(value.markup) if isinstance(value, Wording) else 0
