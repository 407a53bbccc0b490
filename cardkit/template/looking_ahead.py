"""Puts all cores to work on a deck's pictures, once those prove slow.

A picture's frame is only known when its card is laid out. So the next cards are first laid out for trial,
with empty pictures. All that they asked for is prepared at once, and is there when they are drawn in earnest.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardkit.deck.model import Card
from cardkit.diagnostics import DeckError
from cardkit.template.faces import Faces

_PATIENCE = 0.3  # seconds; about what a trial and more workers cost
_CARDS_AHEAD = 200


def looking_ahead(
    cards: Sequence[Card], faces: Faces, has_backs: bool, processes: int | None = None
) -> Iterator[Card]:
    """Yields the cards, for the caller to draw each with `faces`. With no `processes`, all cores may work."""
    cache = faces.picture_cache
    tried: set[Card] = set()
    for index, card in enumerate(cards):
        if cache.seconds_waited > _PATIENCE and card not in tried:
            next_cards = list(dict.fromkeys(cards[index:]))[:_CARDS_AHEAD]
            tried.update(next_cards)
            _prepare_pictures(next_cards, faces, has_backs, processes)
        yield card


def _prepare_pictures(cards: Sequence[Card], faces: Faces, has_backs: bool, processes: int | None) -> None:
    if processes is None:
        import joblib

        processes = joblib.cpu_count()
    if processes == 1:
        return
    notes = faces.picture_cache.notes()
    trial = faces.for_trial(notes)
    with suppress(DeckError):  # it is met again, and reported, when that card's turn comes
        for card in cards:
            trial.front(card)
            if has_backs:
                trial.back(card)
    faces.picture_cache.prepare_together(notes, processes)
