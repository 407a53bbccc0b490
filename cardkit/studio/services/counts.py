"""Keeps the count of a real box, so that no tab, port or restart loses a card that was counted."""

from collections.abc import Mapping

from cardkit.files import limits
from cardkit.studio.services.memory import Memory, Topic

_TOPIC = "cards:counted"
_STEPS_REMEMBERED = 8  # for each card; a page has one step under way at a time


class Counts:
    """How many copies of each card have been counted.

    A card's entry holds its `copies`, those from `before` the last fresh start, and its latest `steps`.
    """

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def now_and_before(self) -> tuple[dict[str, int], dict[str, int]]:
        """Returns the copies by card id, and those that `replace` last replaced."""
        entries = self._memory.read(_TOPIC)
        return _numbers(entries, "copies"), _numbers(entries, "before")

    def step(self, card_id: str, by: int, step_id: str) -> None:
        """Adds to a card's count, so that two tabs both count. A step that comes twice is counted once."""

        def stepped(entries: Topic) -> Topic:
            entry = _entry(entries, card_id)
            steps = entry.get("steps")
            if not isinstance(steps, list):
                steps = []
            if step_id in steps:
                return {}
            copies = _within_limits(_numbers(entries, "copies").get(card_id, 0) + by)
            return {card_id: {**entry, "copies": copies, "steps": [*steps, step_id][-_STEPS_REMEMBERED:]}}

        self._memory.change(_TOPIC, stepped)

    def set(self, card_id: str, copies: int) -> None:
        """Says how many copies of one card there are."""
        self._memory.change(
            _TOPIC, lambda entries: {card_id: {**_entry(entries, card_id), "copies": _within_limits(copies)}}
        )

    def replace(self, counts: Mapping[str, int]) -> None:
        """Puts a new count in the place of the whole present one, which is kept to go back to."""
        new = {card_id: _within_limits(copies) for card_id, copies in counts.items() if copies > 0}

        def replaced(entries: Topic) -> Topic:
            old = _numbers(entries, "copies")
            if old == new:
                return {}
            return {
                card_id: {
                    **_entry(entries, card_id),
                    "copies": new.get(card_id, 0),
                    "before": old.get(card_id, 0),
                }
                for card_id in {*entries, *new}
            }

        self._memory.change(_TOPIC, replaced)

    def take_over(self, counts: Mapping[str, int]) -> None:
        """Joins a count that a browser kept by itself. Both are of one box, so the higher number holds."""

        def joined(entries: Topic) -> Topic:
            old = _numbers(entries, "copies")
            return {
                card_id: {**_entry(entries, card_id), "copies": _within_limits(copies)}
                for card_id, copies in counts.items()
                if copies > old.get(card_id, 0)
            }

        self._memory.change(_TOPIC, joined)


def _entry(entries: Topic, card_id: str) -> dict[str, object]:
    entry = entries.get(card_id)
    if isinstance(entry, dict):
        return entry
    return {}


def _numbers(entries: Topic, key: str) -> dict[str, int]:
    numbers = {}
    for card_id in entries:
        number = _entry(entries, card_id).get(key)
        if isinstance(number, int) and number > 0:
            numbers[card_id] = number
    return numbers


def _within_limits(copies: int) -> int:
    return min(max(copies, 0), limits.PRINTED_CARDS)
