"""Finds the games that have only a record in the deck's output folder, such as those of the terminal."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.games import records_folder, resume_with
from cardkit.deck.model import Deck
from cardkit.diagnostics import DeckError, collecting_diagnostics
from cardkit.files import limits
from cardkit.files.snapshots import digest_of
from cardkit.playing.records import GameRecord, read_record
from cardkit.playing.sitting import Sitting
from cardkit.studio.services.games.saved_game import Standing, standing_of


@dataclass(frozen=True)
class OutputRecord:
    """The record of one person's game against bots."""

    id: str  # made from its content; the game keeps it when the studio takes it over
    path: Path
    record: GameRecord
    saved_at: float

    def standing(self, deck: Deck) -> Standing | None:
        """Returns how far the game has got, or None if the deck no longer plays as it did."""
        try:
            return standing_of(Sitting(resume_with(self.record, deck)))
        except DeckError:
            return None


def record_id(digest: str) -> str:
    """Returns the id of the record that has this digest."""
    return digest[:16]


def output_records(deck: Path, known_ids: Collection[str]) -> list[OutputRecord]:
    """Returns the latest records that the studio can seat a person at, but for those that it knows."""
    try:
        files = [path for path in records_folder(deck).glob("*.yaml") if path.is_file()]
        files.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    except (DeckError, OSError):
        return []
    records = []
    for path in files[: limits.RECORDS_LOOKED_AT]:
        found = _read(path, known_ids)
        if found:
            records.append(found)
    return records


def _read(path: Path, known_ids: Collection[str]) -> OutputRecord | None:
    try:
        with collecting_diagnostics() as diagnostics:
            game_id = record_id(digest_of(path))
            if game_id in known_ids:
                return None
            record = read_record(path, diagnostics)
            saved_at = path.stat().st_mtime
    except DeckError:  # it is no record, and so none of the lobby's business
        return None
    people = [player for player in record.players if player.bot is None]
    if len(people) != 1:
        return None
    return OutputRecord(game_id, path, record, saved_at)
