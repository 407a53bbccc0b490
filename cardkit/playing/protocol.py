"""What the toolkit needs of a game. Seats count from 0. Moves and views are the game's own types."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, Self

from cardkit.deck.model import Deck, Ruleset
from cardkit.diagnostics import Diagnostics
from cardkit.playing.view import Move, View

FATES = ("played", "banked", "dead")  # what can become of a card that reaches a hand

Shuffles = Sequence[Sequence[str]]  # each by card id, top card first


class IllegalMoveError(ValueError):
    """The move is not one of the decider's legal moves. Nothing has changed."""


class WrongShuffleError(ValueError):
    """A stored shuffle does not hold the cards that are to be shuffled."""


class State(Protocol):
    """The engine never calls a player: whoever drives it reads `decider` and `moves`, and calls `apply`."""

    decider: int
    moves: tuple[Any, ...]  # in a fixed order; empty once the game is over
    winner: int | None
    turn: int

    @property
    def players(self) -> int: ...

    def apply(self, move: Any) -> None: ...

    def view(self, seat: int) -> Any:
        """All that this seat may know, and no more."""

    def clone(self) -> Self: ...

    def shuffle_results(self) -> Shuffles: ...


class Strategy(Protocol):
    def choose(self, view: Any, moves: tuple[Any, ...]) -> Any: ...


class Heuristic(Strategy, Protocol):
    def shortlist(self, view: Any, moves: tuple[Any, ...]) -> Sequence[Any]:
        """The moves worth searching, its own choice first."""


@dataclass(frozen=True)
class Outcome:
    """What the lab counts in one game. Lists follow the game's `card_ids` and `colour_ids`."""

    opening_hands: Sequence[Sequence[int]]  # for each seat, as indexes of cards
    fates: Mapping[str, Sequence[int]]  # for each of FATES, how many copies met it
    counters: Mapping[str, Sequence[int]]  # the game's own, by name: what each card's plays achieved
    winning_colours: Sequence[int]


class Game(Protocol):
    """One deck's game. It can be pickled, and holds no names or pictures."""

    @property
    def fingerprint(self) -> str:
        """Changes with anything that affects play, and with nothing else."""

    @property
    def card_ids(self) -> Sequence[str]: ...

    @property
    def colour_ids(self) -> Sequence[str]: ...

    def start(self, players: int, seed: int | str, shuffles: Shuffles = ()) -> State: ...

    def sampler(self, view: Any) -> Callable[[Random], State]:
        """Makes full states that agree with the view."""

    def heuristic(self) -> Heuristic:
        """A new one, to follow one line of play."""

    def prospects(self, state: State, seat: int) -> float:
        """A quick estimate of the seat's chance to win, at the start of a turn, with all cards known."""

    def notation(self, move: Any) -> str: ...

    def can_undo(self, move: Any) -> bool:
        """Whether taking it back would show nothing and cost nobody."""

    def opening_spread(self, players: int) -> Sequence[float]:
        """For each card, the variance of the difference in its copies between two opening hands."""

    def outcome(self, start: State, moves: Sequence[Any], end: State) -> Outcome: ...


class Narrator(Protocol):
    """Puts a game into its deck's language, names and colours."""

    def picture(self, view: Any, names: Sequence[str]) -> View: ...

    def offer(self, view: Any, move: Any, names: Sequence[str]) -> Move: ...

    def tell(self, view: Any, move: Any, names: Sequence[str]) -> str:
        """What everyone sees of the decider's move; `view` is from just before it."""


class Playable(Ruleset, Protocol):
    def game(self, deck: Deck, players: int, diagnostics: Diagnostics) -> Game:
        """Raises DeckError, saying why, if that many cannot play the deck."""

    def narrator(self, deck: Deck) -> Narrator: ...
