"""A game in the studio: one person, in the first seat, against bots."""

import threading
from dataclasses import dataclass

from cardkit.playing.menus import Menu, menu_of
from cardkit.playing.open_game import OpenGame
from cardkit.playing.view import Move, View
from cardkit.studio.services.errors import ConflictError

_PERSON = 0  # their seat
_MOVES_TOLD = 40


@dataclass(frozen=True)
class LogLine:
    """What the page's log says of one move."""

    turn: int
    text: str


@dataclass(frozen=True)
class GamePage:
    """All that the page draws. It holds only what the person's seat may know."""

    step: int  # how many moves have been made
    names: tuple[str, ...]
    view: View
    moves: list[Move]  # empty while a bot decides
    menu: Menu  # the same moves, grouped
    told: list[LogLine]
    can_undo: bool
    is_over: bool
    winner: int | None


class GameSession:
    """One game, which requests from several threads may reach. Raises ConflictError for what is untimely."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._match = game.match
        self._lock = threading.Lock()

    def page(self) -> GamePage:
        """Returns the game as it stands, in the language of the current request."""
        match = self._match
        with self._lock:
            view = match.view(_PERSON)
            moves = match.offers() if self._is_persons_move() else []
            return GamePage(
                step=len(match.history),
                names=match.names,
                view=view,
                moves=moves,
                menu=menu_of(moves, view),
                told=[LogLine(played.turn, match.tell(played)) for played in match.history[-_MOVES_TOLD:]],
                can_undo=self._can_undo(),
                is_over=match.is_over,
                winner=match.state.winner,
            )

    def play(self, step: int, notation: str) -> None:
        """Makes the person's move. `step` keeps a repeated request from playing twice."""
        with self._lock:
            if step != len(self._match.history) or not self._is_persons_move():
                raise ConflictError
            self._make_move(notation)

    def let_bot_play(self, step: int) -> None:
        """Makes the move of the bot that has to decide. `step` is as for `play`."""
        with self._lock:
            if step != len(self._match.history) or self._match.is_over or self._is_persons_move():
                raise ConflictError
            self._make_move(self._match.suggestion())

    def undo(self) -> None:
        """Takes the person's last move back."""
        with self._lock:
            if not self._can_undo():
                raise ConflictError
            self._match.undo()

    def hint(self) -> Move:
        """Returns a good move for the person."""
        with self._lock:
            if not self._is_persons_move():
                raise ConflictError
            return self._match.hint()

    def _make_move(self, notation: str) -> None:
        if not self._match.play(notation):
            raise ConflictError
        if self._match.is_over or self._is_persons_move():
            self._game.save()

    def _is_persons_move(self) -> bool:
        return not self._match.is_over and self._match.state.decider == _PERSON

    def _can_undo(self) -> bool:
        match = self._match
        return self._is_persons_move() and match.can_undo and match.history[-1].seat == _PERSON
