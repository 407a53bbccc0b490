"""Plays one saved game. Its files are the game: every move is saved, and another studio's moves are read."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardkit.api.games import reopen_game
from cardkit.files.locking import folder_lock
from cardkit.playing.open_game import OpenGame
from cardkit.playing.sitting import Sitting
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.games.dealt_decks import DealtDecks
from cardkit.studio.services.games.game_page import GamePage, game_page, mark_of
from cardkit.studio.services.games.saved_game import GameFacts, SavedGame, standing_of


class NoSuchGameError(Exception):
    """The deck has no game of this id, or has it no longer."""


class GameSession:
    """One game, which requests from several threads and studios may reach."""

    def __init__(self, saved: SavedGame, decks: DealtDecks, deck_folder: Path) -> None:
        self._saved = saved
        self._decks = decks
        self._deck_folder = deck_folder
        self._loaded: dict[str, OpenGame] = {}  # at most one, by the digest of its record

    def page(self) -> GamePage:
        """Returns the game as it stands."""
        with folder_lock(self._saved.folder.parent):
            sitting = Sitting(self._game().match)
            return game_page(sitting, self._checked_facts(sitting), self._decks)

    def mark(self) -> str:
        """Returns the word by which a page notices that the game has moved on."""
        with folder_lock(self._saved.folder.parent):
            sitting = Sitting(self._game().match)
            return mark_of(sitting, self._checked_facts(sitting))

    def hint(self) -> list[str]:
        """Returns a good move for the person, as `Sitting.hint` does."""
        with folder_lock(self._saved.folder.parent):
            return Sitting(self._game().match).hint()

    def act(self, mark: str, action: Callable[[Sitting], bool]) -> None:
        """Plays and saves, if the game is still at `mark`; so a request that comes twice acts once.

        Raises ConflictError if the action cannot be done there.
        """
        with folder_lock(self._saved.folder.parent):
            game = self._game()
            sitting = Sitting(game.match)
            facts = self._checked_facts(sitting)
            if mark != mark_of(sitting, facts):
                return
            moves_before = len(game.match.history)
            if facts.standing.status != "playing" or not action(sitting):
                raise ConflictError

            self._loaded = {}  # if the save fails, the game is read again as it was
            if len(game.match.history) < moves_before:
                facts = replace(facts, undos=facts.undos + 1)
            facts = replace(facts, standing=standing_of(sitting))
            self._saved.save(facts, game, self._deck_folder)
            self._loaded = {self._saved.record_digest(): game}

    def give_up(self) -> None:
        """Ends a game that is still being played, with no winner."""
        with folder_lock(self._saved.folder.parent):
            facts = self._facts()
            if facts.standing.status == "playing":
                self._saved.save_facts(replace(facts, standing=replace(facts.standing, status="given-up")))

    def _game(self) -> OpenGame:
        facts = self._facts()
        digest = self._saved.record_digest()
        if digest not in self._loaded:
            self._loaded = {digest: reopen_game(self._saved.record, self._decks.folder(facts.deck))}
        return self._loaded[digest]

    def _facts(self) -> GameFacts:
        facts = self._saved.facts()
        if facts is None:
            raise NoSuchGameError
        return facts

    def _checked_facts(self, sitting: Sitting) -> GameFacts:
        """The facts are written before the record, so a studio that was killed may have left them ahead."""
        facts = self._facts()
        if facts.standing.status in ("given-up", standing_of(sitting).status):
            return facts
        return self._saved.save_facts(replace(facts, standing=standing_of(sitting)))
