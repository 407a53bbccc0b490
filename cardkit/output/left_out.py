"""Leaves out the cards that a build or an export cannot make at their size, and makes the others."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardkit.deck.model import Card
from cardkit.diagnostics import Diagnostics, Message
from cardkit.template.cuts import Cut
from cardkit.template.faces import Faces
from cardkit.template.misfits import place_of_setting


class Obstacle(NamedTuple):
    """Why the cards of one size and shape cannot be made, and what to do about it."""

    code: str
    reason: Message
    hint: Message


FindObstacle = Callable[[Card, Cut], Obstacle | None]  # it is given the first card of each cut


def cards_to_make(
    cards: Iterable[Card], faces: Faces, find_obstacle: FindObstacle, diagnostics: Diagnostics
) -> list[Card]:
    """Returns the cards that meet no obstacle. Each obstacle is a warning, or an error if no card is left."""
    can_be_made: dict[Cut, bool] = {}
    obstacles: dict[Card, Obstacle] = {}
    kept = []
    for card in cards:
        cut = faces.cut(card.appearance)
        if cut not in can_be_made:
            obstacle = find_obstacle(card, cut)
            can_be_made[cut] = obstacle is None
            if obstacle:
                obstacles[card] = obstacle
        if can_be_made[cut]:
            kept.append(card)

    for card, (code, reason, hint) in obstacles.items():
        place = place_of_setting("size", card, faces.deck)
        if kept:
            message = Message("{reason}; all the cards of that size and shape are left out", reason=reason)
            diagnostics.warn(code, place, message, hint)
        else:
            diagnostics.error(code, place, reason, hint)
    return kept
