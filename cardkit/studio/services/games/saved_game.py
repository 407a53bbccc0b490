"""One game's files: its record, and the facts about it that a record does not hold.

The record is also written to the deck's output folder, where `cardkit replay` can open it.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from cardkit.api.games import records_folder
from cardkit.diagnostics import DeckError
from cardkit.files.locking import folder_lock
from cardkit.files.snapshots import digest_of
from cardkit.files.writing import write_files
from cardkit.playing.open_game import OpenGame, new_record_path
from cardkit.playing.sitting import Sitting
from cardkit.studio.services.stored import read_stored, write_stored

Status = Literal["playing", "won", "tied", "lost", "drawn", "given-up"]


@dataclass(frozen=True)
class Standing:
    """How far a game has got, as the lobby tells it."""

    status: Status
    turn: int
    players: int
    bot: str
    winner: str | None  # the name of one who has won alone
    # These are empty until the game is over.
    names: Sequence[str] = ()
    winners: Sequence[int] = ()  # their seats
    scores: Sequence[float] = ()  # by seat, if the game has scores


@dataclass(frozen=True)
class GameFacts:
    """What is kept about a game besides its record."""

    deck: str  # the digest of the copy that it was dealt from
    language: str | None
    standing: Standing
    output_record: str = ""  # the path of its record in the output folder
    undos: int = 0
    saved_at: float = 0  # in seconds since 1970


def standing_of(sitting: Sitting) -> Standing:
    """Returns how far a game has got, if it has not been given up."""
    match = sitting.match
    bot = next(player.bot for player in match.players if player.bot)
    standing = Standing("playing", match.state.turn, len(match.players), bot, winner=None)
    if not match.is_over:
        return standing
    ending = match.game.ending(match.state)
    if match.state.winner is not None:
        standing = replace(standing, winner=match.names[match.state.winner])
    status = _status(sitting.seat, ending.winners)
    return replace(standing, status=status, names=match.names, winners=ending.winners, scores=ending.scores)


def _status(seat: int, winners: Sequence[int]) -> Status:
    if not winners:
        return "drawn"
    if seat not in winners:
        return "lost"
    if len(winners) > 1:
        return "tied"
    return "won"


class SavedGame:
    """The folder of one game, whose name is the game's id."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.record = folder / "record.yaml"
        self._facts_file = folder / "game.json"

    def facts(self) -> GameFacts | None:
        """Returns None if the game was never wholly saved, is damaged, or is of a later cardkit."""
        stored: dict[str, Any] = read_stored(self._facts_file)
        if not self.record.is_file():
            return None
        try:
            return GameFacts(**{**stored, "standing": Standing(**stored["standing"])})
        except (KeyError, TypeError):
            return None

    def record_digest(self) -> str:
        """Returns a word that changes with every move."""
        return digest_of(self.record)

    def save_facts(self, facts: GameFacts) -> GameFacts:
        """Writes the facts, with the present time, and returns them so."""
        facts = replace(facts, saved_at=time.time())
        write_stored(self._facts_file, asdict(facts))
        return facts

    def save(self, facts: GameFacts, game: OpenGame, deck: Path) -> None:
        """Writes the facts and the record, which names `deck` rather than the game's copy of it.

        An output folder that cannot be written stops no game.
        """
        with suppress(DeckError, OSError):
            folder = records_folder(deck)
            with folder_lock(folder):
                output = self._output_record(facts, folder)
                content = replace(game, deck=deck, record=output).record_content()
                self.save_facts(replace(facts, output_record=str(output)))
                write_files({output: content, self.record: content})
            return
        self.save_facts(facts)
        write_files({self.record: replace(game, deck=deck, record=self.record).record_content()})

    def _output_record(self, facts: GameFacts, folder: Path) -> Path:
        """A record that has changed since, as by going on with it in the terminal, is left as it is."""
        output = Path(facts.output_record)
        if output.parent == folder and output.is_file() and digest_of(output) == self.record_digest():
            return output
        return new_record_path(folder)
