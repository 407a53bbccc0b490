"""One game among people and bots, with all that is needed to record it, resume it and take moves back."""

from dataclasses import dataclass
from typing import Any

from cardkit.playing.bots.choice import make_bot
from cardkit.playing.protocol import Game, Narrator, Shuffles, State
from cardkit.playing.view import Move, View

_HINT_BOT = "search"


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Step:
    before: State
    move: Any


class Match:
    def __init__(
        self, game: Game, narrator: Narrator, players: tuple[Player, ...], seed: int, shuffles: Shuffles = ()
    ) -> None:
        self.game = game
        self.narrator = narrator
        self.players = players
        self.names = [player.name for player in players]
        self.seed = seed
        self.state = game.start(len(players), seed, shuffles)
        self.steps: list[Step] = []

    @property
    def is_over(self) -> bool:
        return not self.state.moves

    @property
    def decider(self) -> Player:
        return self.players[self.state.decider]

    def picture(self, seat: int, state: State | None = None) -> View:
        return self.narrator.picture((state or self.state).view(seat), self.names)

    def offers(self) -> list[Move]:
        view = self.state.view(self.state.decider)
        return [self.narrator.offer(view, move, self.names) for move in self.state.moves]

    def tell(self, step: Step) -> str:
        return self.narrator.tell(step.before.view(step.before.decider), step.move, self.names)

    def play(self, notation: str) -> bool:
        """False, with nothing changed, if no legal move is written so."""
        move = next((move for move in self.state.moves if self.game.notation(move) == notation), None)
        if move is not None:
            after = self.state.clone()
            after.apply(move)
            self.steps.append(Step(self.state, move))
            self.state = after
        return move is not None

    def suggestion(self) -> str:
        """The deciding bot's move, or a hint for a person. A resumed game goes on as it would have."""
        bot = make_bot(self.decider.bot or _HINT_BOT, self.game, f"{self.seed}/move {len(self.steps)}")
        return self.game.notation(bot.choose(self.state.view(self.state.decider), self.state.moves))

    @property
    def can_undo(self) -> bool:
        return bool(self.steps) and not self.is_over and self.game.can_undo(self.steps[-1].move)

    def undo(self) -> None:
        self.state = self.steps.pop().before
