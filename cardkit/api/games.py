"""Opens a deck's game: to start a match, or to go on with a recorded one."""

import os
import secrets
from collections.abc import Callable, Sequence
from itertools import zip_longest
from pathlib import Path

from cardkit.api.decks import Location, absolute, open_deck, output_folder
from cardkit.deck.folder import SCRIPT_FILE
from cardkit.deck.model import Deck
from cardkit.diagnostics import (
    ByInterface,
    Diagnostics,
    Message,
    collecting_diagnostics,
    deck_error,
    quoted,
    whole_file,
)
from cardkit.files.bundled import bundled
from cardkit.files.finding import optional_file
from cardkit.files.snapshots import noting_reads
from cardkit.games import RULESETS
from cardkit.playing.bots.own import AnyOwnBot, OwnBot
from cardkit.playing.match import AnyMatch, Match, Player
from cardkit.playing.open_game import OpenGame, new_record_path
from cardkit.playing.playtest.trials import Trial
from cardkit.playing.protocol import AnyGame, AnyPlayable
from cardkit.playing.records import GameRecord, read_record, resume
from cardkit.playing.renewed_records import with_present_ids
from cardkit.playing.view import Bot
from cardkit.playing.words import GameWords

_RANDOM_SEEDS = 10**9


def open_game(deck: Deck, players: int, diagnostics: Diagnostics) -> tuple[AnyGame, AnyPlayable]:
    """Returns a deck's game and its ruleset. Raises DeckError if that many players cannot play the deck."""
    diagnostics.stop_on_error()
    ruleset = playable_ruleset(deck)
    return ruleset.game(deck, players, diagnostics), ruleset


def open_trial(deck: Deck, bots: Sequence[str | Bot], seed: int, diagnostics: Diagnostics) -> Trial:
    """Returns the set-up for a run of a deck's games, with a bot for each seat."""
    game, ruleset = open_game(deck, len(bots), diagnostics)
    player_names = tuple(str(seat + 1) for seat in range(len(bots)))
    players: list[str | AnyOwnBot] = []
    for bot in bots:
        if isinstance(bot, str):
            players.append(bot)
        else:
            players.append(OwnBot(bot, ruleset.narrator(deck), player_names))
    return Trial(game, tuple(players), seed)


def playable_ruleset(deck: Deck) -> AnyPlayable:
    """Returns the ruleset by which a deck is played. Raises DeckError if it has none."""
    if deck.is_scripted:
        from cardkit.games.scripted.ruleset import Scripted

        return Scripted(deck)
    for ruleset in RULESETS.values():
        if ruleset is deck.ruleset:
            return ruleset

    message = Message("this deck names no ruleset, so cardkit does not know its game")
    remedy = Message(
        'write its rules in {file}, and add the line "ruleset: script"; odds works for any deck',
        file=SCRIPT_FILE,
    )
    if optional_file(deck.folder, SCRIPT_FILE):
        remedy = Message('to play it by its {file}, add the line "ruleset: script"', file=SCRIPT_FILE)
    hint = ByInterface(command_line=remedy, studio=Message("write its rules under Playtest"))
    raise deck_error("no-ruleset", deck.source.place, message, hint)


def fewest_players(deck: Deck) -> int:
    """Returns the number of players that a deck's game has, unless more are asked for."""
    return playable_ruleset(deck).seats(deck)[0]


def start_game(
    deck: Location | None,
    bots: Sequence[str | None] | Callable[[int], Sequence[str | None]],
    names: Sequence[str | None],
    seed: int | None,
    record: Location | None,
    lang: str | None = None,
) -> OpenGame:
    """Deals a new game, which is not saved yet.

    `bots` has an entry for each seat, which is None for a person; or it is a function that makes that list
    from the fewest players of the game. `names` are for the first seats, and the others go by their number.
    """
    if seed is None:
        seed = secrets.randbelow(_RANDOM_SEEDS)
    with collecting_diagnostics() as diagnostics:
        opened = open_deck(deck, lang, diagnostics)
        if callable(bots):
            bots = bots(fewest_players(opened))
        game, ruleset = open_game(opened, len(bots), diagnostics)
        path = _path_for_new_record(record, opened)
        words = GameWords(opened.label_texts)
        players = []
        for seat, (bot, name) in enumerate(zip_longest(bots, names)):
            if not name:
                name = words.player_name(seat, is_bot=bot is not None)
            players.append(Player(name, bot))
        match = Match(game, ruleset.narrator(opened), tuple(players), seed)
    return OpenGame(
        match, words, opened.folder, path, _translation_language(opened), warnings=diagnostics.found
    )


def reopen_game(file: Location, deck: Location | None, lang: str | None = None) -> OpenGame:
    """Plays a recorded game up to its last move, with the deck and language that it names, or those given."""
    path = absolute(file)
    with collecting_diagnostics() as diagnostics:
        with noting_reads() as as_read:
            record = read_record(path, diagnostics)
        if not deck:
            deck = _recorded_deck(record, path)
        if not lang:
            lang = record.language
        opened = open_deck(deck, lang, diagnostics)
        game, ruleset = open_game(opened, len(record.players), diagnostics)
        record = with_present_ids(record, opened, game, ruleset)
        match = resume(record, game, ruleset.narrator(opened))
    words = GameWords(opened.label_texts)
    return OpenGame(match, words, opened.folder, path, _translation_language(opened), as_read)


def resume_with(record: GameRecord, deck: Deck) -> AnyMatch:
    """Plays a record again with a deck that is already open. Raises DeckError if they do not fit."""
    with collecting_diagnostics() as diagnostics:
        game, ruleset = open_game(deck, len(record.players), diagnostics)
        record = with_present_ids(record, deck, game, ruleset)
        return resume(record, game, ruleset.narrator(deck))


def records_folder(deck: Path) -> Path:
    """Returns where the records of a deck's games go, unless the user names a place."""
    return output_folder(deck) / "games"


def ruleset_words() -> dict[str, Message]:
    """Returns what the studio's forms call the fields, settings and icons of every ruleset."""
    words: dict[str, Message] = {}
    for ruleset in RULESETS.values():
        words.update(ruleset.form_words)
    return words


def _path_for_new_record(record: Location | None, deck: Deck) -> Path:
    if not record:
        return new_record_path(records_folder(deck.folder))
    path = absolute(record)
    if path.exists():
        hint = ByInterface(
            command_line=Message("go on with --resume, or choose another name"),
            studio=Message("start a new game"),
        )
        raise deck_error("exists", whole_file(path), Message("this file already exists"), hint)
    return path


def _recorded_deck(record: GameRecord, record_path: Path) -> Path:
    folder = bundled("cards").get(record.deck, record_path.parent / record.deck)
    if not os.path.isdir(folder):  # noqa: PTH112 (it takes any text without raising)
        message = Message("the deck {name} is no longer there", name=quoted(record.deck))
        raise deck_error("no-deck", record.deck_place, message, Message("name its folder in the command"))
    return folder


def _translation_language(deck: Deck) -> str | None:
    return deck.language if deck.translation else None
