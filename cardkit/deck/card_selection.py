"""Settles which cards a build prints, and how many copies of each."""

from collections.abc import Mapping, Sequence

from cardkit.deck.card_filter import cards_where
from cardkit.deck.model import Card, Deck
from cardkit.diagnostics import Diagnostics, quoted, suggest, whole_file
from cardkit.files import limits

Only = Mapping[str, int | None]
Where = Mapping[str, str | float | Sequence[str | float]]


def chosen_copies(
    deck: Deck, only: Only | None, where: Where | None, diagnostics: Diagnostics, may_be_none: bool
) -> dict[Card, int]:
    """`may_be_none` allows cards with no copies, whose old ones may have to leave the box."""
    place = whole_file(deck.file)
    counts = _named(deck, only, diagnostics, may_be_none)
    if where:
        picked = cards_where(deck, {field: _texts(each) for field, each in where.items()}, diagnostics)
        counts = {card: copies for card, copies in counts.items() if card in picked}
        if not counts and not diagnostics.failed:
            message = "none of the cards named with --only has what --where asks for"
            diagnostics.error("no-match", place, message, "a card must meet both; leave one of them out")
    if sum(counts.values()) > limits.PRINTED_CARDS:
        diagnostics.error(
            "limit", place, f"that is over the limit of {limits.PRINTED_CARDS:,} cards", "ask for fewer"
        )
        return {}
    if not (any(counts.values()) or may_be_none or diagnostics.failed):
        message = "the cards that match have no copies" if where else "there is no card to print"
        diagnostics.error("no-cards", deck.source.key_places["cards"], message, "give one some copies")
    return counts


def _named(deck: Deck, only: Only | None, diagnostics: Diagnostics, may_be_none: bool) -> dict[Card, int]:
    counts: dict[Card, int] = {}
    for key, copies in (dict.fromkeys(deck.cards) if only is None else only).items():
        if copies is not None and copies < 1:
            raise ValueError("the copies in `only` must be 1 or more")
        if card := deck.cards.get(key):
            counts[card] = copies or card.copies
            if only and not (counts[card] or may_be_none):
                diagnostics.error(
                    "no-cards", card.source.at("copies"), f"card {key} has no copies", f"ask for {key}:1"
                )
        elif key not in deck.section("cards"):
            place = whole_file(deck.file)
            diagnostics.error(
                "unknown-card", place, f"the deck has no card {quoted(key)}", suggest(key, deck.cards)
            )
    return counts


def _texts(values: str | float | Sequence[str | float]) -> list[str]:
    texts = [str(each) for each in ([values] if isinstance(values, str | int | float) else values)]
    if not texts:
        raise ValueError("each field in `where` needs a value")
    return texts
