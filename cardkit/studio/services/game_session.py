"""A game for one person against bots, as plain data."""

import threading
from dataclasses import asdict
from typing import Any

from cardkit.api.games import OpenGame
from cardkit.studio.services.errors import ConflictError

_SEAT = 0
_TOLD = 40  # moves


class GameSession:
    def __init__(self, sitting: OpenGame) -> None:
        self._sitting = sitting
        self._match = sitting.match
        self._lock = threading.RLock()

    def picture(self) -> dict[str, Any]:
        """Only what the person's seat may know."""
        match = self._match
        with self._lock:
            is_asked = not match.is_over and match.state.decider == _SEAT
            return {
                "step": len(match.history),
                "names": match.names,
                "view": asdict(match.view(_SEAT)),
                "moves": [asdict(move) for move in match.offers()] if is_asked else [],
                "told": [
                    {"turn": step.before.turn, "text": match.tell(step)} for step in match.history[-_TOLD:]
                ],
                "can_undo": is_asked and match.can_undo and match.history[-1].before.decider == _SEAT,
                "is_over": match.is_over,
                "winner": match.state.winner,
            }

    def play(self, step: int, notation: str | None) -> None:
        """The person's move; with none, a bot's. `step` keeps a repeated request from playing twice."""
        match = self._match
        with self._lock:
            if (
                step != len(match.history)
                or match.is_over
                or (notation is None) == (match.state.decider == _SEAT)
            ):
                raise ConflictError
            if not match.play(notation or match.suggestion()):
                raise ConflictError
            if match.is_over or match.state.decider == _SEAT:
                self._sitting.save()

    def undo(self) -> None:
        with self._lock:
            if not self.picture()["can_undo"]:
                raise ConflictError
            self._match.undo()

    def hint(self) -> str:
        with self._lock:
            if self._match.is_over or self._match.state.decider != _SEAT:
                raise ConflictError
            return self._match.suggestion()
