"""Keeps deck.yaml as it was before each change to how the deck plays, for a playtest to compare with.

A version is named by a digest of its settings, so a change of names or pictures makes no new one.
"""

import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from cardkit.api.decks import open_deck
from cardkit.api.games import playable_ruleset
from cardkit.deck.former_ids import read_former_ids
from cardkit.deck.model import Deck
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files import limits
from cardkit.files.locking import folder_lock
from cardkit.files.unsaved import as_if_saved
from cardkit.playing.settings import GameSetting
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.stored import read_stored, write_stored


@dataclass(frozen=True)
class GameVersion:
    """One state of a deck's game."""

    id: str
    since: float  # when the studio first saw it, in seconds since 1970
    settings: Sequence[GameSetting]
    text: str  # of deck.yaml


def settings_of(deck: Deck) -> list[GameSetting]:
    """Returns a deck's settings with each card under its first id, so that renewing ids changes nothing."""
    first_ids = {card_id: ids[0] for ids in read_former_ids(deck.folder).cards for card_id in ids}
    settings = []
    for setting in playable_ruleset(deck).settings(deck):
        if setting.section == "cards":
            setting = replace(setting, id=first_ids.get(setting.id, setting.id))
        settings.append(setting)
    return settings


def version_id(settings: Sequence[GameSetting]) -> str:
    """Returns a word that differs between two decks just when they play differently."""
    values = sorted((*setting.owner, setting.field, str(setting.value)) for setting in settings)
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]


class GameVersions:
    """The latest versions of one deck's game."""

    def __init__(self, storage: Path, session: DeckSession) -> None:
        self._file = storage / "game-versions.json"
        self._session = session
        self._noted_files = ""  # the version of the deck's files that was last looked at
        self._noted_deck: Deck | None = None  # a change to the template alone leaves the same deck loaded

    def all(self) -> list[GameVersion]:
        """Returns the versions in their order, the latest last."""
        stored: Any = read_stored(self._file).get("versions", [])
        try:
            return [_from_json(version) for version in stored]
        except (KeyError, TypeError):
            return []

    def note_present(self) -> None:
        """Adds the deck as it is now, if it has a game, can be read in full, and plays in a new way."""
        files = self._session.refresh()
        if files == self._noted_files or self._session.is_bundled:
            return
        self._noted_files = files
        with suppress(DeckError):  # which is no reason to refuse the request that came past
            deck = self._session.previewer().deck
            if deck is not self._noted_deck and deck.ruleset and not deck.left_out.cards:
                self._add(settings_of(deck), deck.source.place.file.text)
            self._noted_deck = deck

    def open(self, version: GameVersion, diagnostics: Diagnostics) -> Deck:
        """Reads an earlier deck.yaml as if it were in the deck's folder."""
        deck_file = self._session.previewer().deck.source.place.file.path
        with as_if_saved({deck_file: version.text.encode()}):
            return open_deck(self._session.folder, None, diagnostics)

    def _add(self, settings: Sequence[GameSetting], text: str) -> None:
        present = GameVersion(version_id(settings), time.time(), settings, text)
        with folder_lock(self._file):
            versions = self.all()
            if versions and versions[-1].id == present.id:
                return
            versions = [*versions, present][-limits.KEPT_GAME_VERSIONS :]
            write_stored(self._file, {"versions": [asdict(version) for version in versions]})


def _from_json(stored: dict[str, Any]) -> GameVersion:
    settings = [GameSetting(**setting) for setting in stored["settings"]]
    return GameVersion(stored["id"], stored["since"], settings, stored["text"])
