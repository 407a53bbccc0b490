"""Seats a bot that a user has written."""

import copy
from dataclasses import dataclass, replace
from typing import Any, Generic, Self

from cardkit.diagnostics import current_audience, speaking_to
from cardkit.playing.protocol import IllegalMoveError, MoveT, Narrator, ViewT
from cardkit.playing.view import Bot


@dataclass(frozen=True)
class OwnBot(Generic[MoveT, ViewT]):
    """A user's bot at the table. It is shown plain views and moves, never the game's own."""

    bot: Bot
    narrator: Narrator[MoveT, ViewT]
    names: tuple[str, ...]  # of the players

    def choose(self, view: ViewT, moves: tuple[MoveT, ...]) -> MoveT:
        """Asks the user's bot, and returns the game's own move for its answer."""
        with speaking_to(current_audience()):  # so that the language is looked up once, not for each word
            shown = self.narrator.view(view, self.names)
            offered = tuple(self.narrator.offer(view, move, self.names) for move in moves)
        chosen = self.bot.choose(shown, offered)
        if chosen not in offered:
            name = type(self.bot).__name__
            raise IllegalMoveError(f"{name}.choose must return one of its moves, not {chosen!r}")
        return moves[offered.index(chosen)]

    def fresh_copy(self) -> Self:
        """Returns a copy that shares no memory with the user's bot."""
        return replace(self, bot=copy.deepcopy(self.bot))


AnyOwnBot = OwnBot[Any, Any]
