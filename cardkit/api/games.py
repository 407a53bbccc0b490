"""Starts, saves and reopens games."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count, zip_longest
from pathlib import Path

from cardkit.api.decks import Location, absolute, open_deck, output_folder
from cardkit.deck.label_texts import LabelTexts
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics, Message, collecting_diagnostics, deck_error, quoted, whole_file
from cardkit.files.bundled import bundled
from cardkit.files.locking import folder_lock
from cardkit.files.snapshots import Snapshot, digest_of, noting_reads
from cardkit.files.writing import write_files
from cardkit.games import RULESETS
from cardkit.playing.match import Match, Player
from cardkit.playing.protocol import Game, Playable
from cardkit.playing.records import read_record, record_text, resume


@dataclass
class OpenGame:
    match: Match
    words: LabelTexts
    deck: Path
    record: Path
    translation: str | None
    as_read: Snapshot = field(default_factory=Snapshot)

    def save(self) -> None:
        """If another game has taken its file, or anyone has changed that, it goes on in a new one."""
        names = {folder: name for name, folder in bundled("cards").items()}
        try:
            deck = (
                names.get(self.deck) or "./" + Path(os.path.relpath(self.deck, self.record.parent)).as_posix()
            )
        except ValueError:  # on another drive
            deck = str(self.deck)
        content = record_text(self.match, deck.replace("./../", "../", 1), self.translation)
        with collecting_diagnostics(), folder_lock(self.record.parent):
            if self.record.exists() and self.as_read.has_changed(self.record):
                self.record = _free_name(self.record.parent)
            write_files({self.record: content})
            self.as_read.note_written(self.record, digest_of(content))


def open_game(deck: Deck, players: int, diagnostics: Diagnostics) -> tuple[Game, Playable]:
    diagnostics.stop_on_error()
    if deck.ruleset is None:
        hint = f"only decks with ruleset: {' or '.join(RULESETS)} can be played; odds works for any deck"
        raise deck_error(
            "no-ruleset",
            deck.source.place,
            "this deck names no ruleset, so cardkit does not know its game",
            hint,
        )
    ruleset = RULESETS[deck.source["ruleset"]]
    return ruleset.game(deck, players, diagnostics), ruleset


def start_game(
    deck: Location | None,
    bots: Sequence[str | None],
    names: Sequence[str | None],
    seed: int | None,
    record: Location | None,
    lang: str | None = None,
) -> OpenGame:
    """`bots` has None for each person's seat. `names` are for the first seats; others get their number."""
    with collecting_diagnostics() as diagnostics:
        opened = open_deck(deck, lang, diagnostics)
        game, ruleset = open_game(opened, len(bots), diagnostics)
        path = absolute(record) if record else _free_name(output_folder(opened.folder) / "games")
        if path.exists():
            raise deck_error(
                "exists",
                whole_file(path),
                "this file already exists",
                "go on with --resume, or choose another name",
            )
        words = opened.label_texts
        players = [
            Player(name or words.say("play-bot" if bot else "play-person", number=seat), bot)
            for seat, (bot, name) in enumerate(zip_longest(bots, names), 1)
        ]
        match = Match(
            game, ruleset.narrator(opened), tuple(players), secrets.randbelow(10**9) if seed is None else seed
        )
    return OpenGame(match, words, opened.folder, path, _translation(opened))


def reopen_game(file: Location, deck: Location | None, lang: str | None = None) -> OpenGame:
    """With the deck that the record names, unless another is given."""
    path = absolute(file)
    with collecting_diagnostics() as diagnostics:
        with noting_reads() as as_read:
            record = read_record(path, diagnostics)
        folder = bundled("cards").get(record.deck) or path.parent / record.deck
        if deck is None and not os.path.isdir(folder):  # noqa: PTH112 (it takes any text without raising)
            message = f"the deck {quoted(record.deck)} is no longer there"
            raise deck_error("no-deck", record.source.at("deck"), message, "name its folder in the command")
        opened = open_deck(deck or folder, lang or record.language, diagnostics)
        game, ruleset = open_game(opened, len(record.players), diagnostics)
        match = resume(record, game, ruleset.narrator(opened))
    return OpenGame(match, opened.label_texts, opened.folder, path, _translation(opened), as_read)


def ruleset_words() -> dict[str, Message]:
    """Returns what the studio's forms call the fields, settings and icons of every ruleset."""
    words: dict[str, Message] = {}
    for ruleset in RULESETS.values():
        words.update(ruleset.form_words)
    return words


def _translation(deck: Deck) -> str | None:
    return deck.language if deck.translation else None


def _free_name(folder: Path) -> Path:
    today = datetime.now().strftime("%Y-%m-%d")
    return next(path for number in count(1) if not (path := folder / f"{today}-{number}.yaml").exists())
