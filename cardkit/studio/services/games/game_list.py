"""The games of one deck: lists them, deals new ones, takes over records, and keeps their storage bounded."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cardkit.api.games import reopen_game, start_game
from cardkit.diagnostics import ArgumentError, DeckError, Message
from cardkit.files import limits
from cardkit.files.locking import folder_lock
from cardkit.files.writing import write_files
from cardkit.playing.sitting import Sitting
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.games.dealt_decks import DealtDecks
from cardkit.studio.services.games.game_session import GameSession, NoSuchGameError
from cardkit.studio.services.games.output_records import OutputRecord, output_records, record_id
from cardkit.studio.services.games.saved_game import GameFacts, SavedGame, Standing, standing_of
from cardkit.studio.services.stored import read_stored, write_stored

_MOST_LOADED = 4


@dataclass(frozen=True)
class ListedGame:
    """A game as the lobby lists it."""

    id: str
    standing: Standing | None  # None for a record that the deck no longer fits
    language: str | None
    saved_at: float
    has_deck_changed: bool


class GameList:
    """One deck's games, in a folder of its storage. A game's id is 16 hexadecimal digits."""

    def __init__(self, storage: Path, deck: DeckSession) -> None:
        self._folder = storage / "games"
        self._dropped_file = storage / "dropped-games.json"
        self._deck = deck
        self.decks = DealtDecks(storage / "dealt-decks", deck)
        self._session = lru_cache(maxsize=_MOST_LOADED)(self._new_session)

    def listed(self) -> list[ListedGame]:
        """Returns the studio's games and those that have only a record, the latest first."""
        present = self.decks.present_digest()
        with folder_lock(self._folder):
            games = [
                ListedGame(game_id, facts.standing, facts.language, facts.saved_at, facts.deck != present)
                for game_id, facts in self._facts_by_id().items()
            ]
            records = self._output_records()
        games += [self._listed_record(record) for record in records]
        return sorted(games, key=lambda game: game.saved_at, reverse=True)

    def session(self, game_id: str) -> GameSession:
        """Returns a game to play. One that has only a record is taken over first."""
        with folder_lock(self._folder):
            if self._saved(game_id).facts() is None:
                self._take_over(game_id)
        return self._session(game_id)

    def deal(self, game_id: str, bots: Sequence[str], name: str, language: str | None) -> None:
        """Starts a game of a person against bots, unless it has been started. The person plays first."""
        with folder_lock(self._folder):
            saved = self._saved(game_id)
            if saved.facts():
                return
            digest = self._keep_deck()
            game = start_game(self.decks.folder(digest), [None, *bots], [name], None, saved.record, language)
            facts = GameFacts(digest, game.translation, standing_of(Sitting(game.match)))
            saved.save(facts, game, self._deck.folder)

    def _take_over(self, game_id: str) -> None:
        found = next((record for record in self._output_records() if record.id == game_id), None)
        if found is None:
            raise NoSuchGameError
        digest = self._keep_deck()
        game = reopen_game(found.path, self.decks.folder(digest))
        saved = self._saved(game_id)
        write_files({saved.record: found.path})
        standing = standing_of(Sitting(game.match))
        saved.save_facts(GameFacts(digest, game.translation, standing, output_record=str(found.path)))

    def _keep_deck(self) -> str:
        """Makes room for one more game, and returns the digest of its copy of the deck."""
        games = self._facts_by_id()
        finished = [game_id for game_id, facts in games.items() if facts.standing.status != "playing"]
        if len(games) - len(finished) >= limits.UNFINISHED_GAMES:
            message = Message(
                "this deck has {count} unfinished games: finish one, or give it up, to start another",
                count=limits.UNFINISHED_GAMES,
            )
            raise ArgumentError(message)

        self._drop_unused_decks()
        finished.sort(key=lambda game_id: games[game_id].saved_at)
        while finished and (len(finished) > limits.FINISHED_GAMES or self._is_too_large()):
            self._drop(finished.pop(0))
        if self._is_too_large():
            message = Message(
                "each game keeps a copy of the deck, and they may take {megabytes:,} MB in all: "
                "give up a game, or take large files out of the deck's folder",
                megabytes=limits.DEALT_DECKS_BYTES // 1_000_000,
            )
            raise ArgumentError(message)
        return self.decks.keep_present()

    def _is_too_large(self) -> bool:
        return self.decks.bytes_needed() > limits.DEALT_DECKS_BYTES

    def _drop(self, game_id: str) -> None:
        """Its record in the output folder stays, and is noted so that it does not come back to the lobby."""
        saved = self._saved(game_id)
        dropped = [record_id(saved.record_digest()), *self._dropped_records()]
        write_stored(self._dropped_file, {"records": dropped[: limits.RECORDS_LOOKED_AT]})
        shutil.rmtree(saved.folder, ignore_errors=True)
        self._drop_unused_decks()

    def _drop_unused_decks(self) -> None:
        games = [SavedGame(folder) for folder in self._folder.glob("*")]
        all_facts = [game.facts() for game in games if game.record.exists()]
        if None not in all_facts:  # the game of a later cardkit may need any of them
            self.decks.keep_only({facts.deck for facts in all_facts if facts})

    def _dropped_records(self) -> list[str]:
        records = read_stored(self._dropped_file).get("records")
        if not isinstance(records, list):
            return []
        return [str(record) for record in records]

    def _output_records(self) -> list[OutputRecord]:
        known = set(self._dropped_records())
        for game_id in self._facts_by_id():
            known |= {game_id, record_id(self._saved(game_id).record_digest())}
        return output_records(self._deck.folder, known)

    def _listed_record(self, found: OutputRecord) -> ListedGame:
        try:
            standing = found.standing(self._deck.previewer(found.record.language).deck)
        except DeckError:
            standing = None
        return ListedGame(found.id, standing, found.record.language, found.saved_at, standing is None)

    def _facts_by_id(self) -> dict[str, GameFacts]:
        games = {}
        for folder in self._folder.glob("*"):
            facts = SavedGame(folder).facts()
            if facts:
                games[folder.name] = facts
        return games

    def _saved(self, game_id: str) -> SavedGame:
        return SavedGame(self._folder / game_id)

    def _new_session(self, game_id: str) -> GameSession:
        return GameSession(self._saved(game_id), self.decks, self._deck.folder)
