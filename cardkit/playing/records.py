"""A game as a readable file. It stores shuffles' results and moves by card id, so it outlives the bots."""

import json
import textwrap
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from cardkit.diagnostics import Diagnostics, Message, Place, deck_error, quoted
from cardkit.files.naming import readable_file_name, system_file_name
from cardkit.files.schemas import SCHEMAS, read_schema
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.schema_checks import check_format, validate
from cardkit.playing.match import Match, Player
from cardkit.playing.protocol import Game, MoveT, Narrator, Shuffles, ViewT, WrongShuffleError

_SCHEMA = SCHEMAS / "record.schema.json"
_FORMAT = 1
_HEADING = '# A cardkit game. Step through it with "cardkit replay", or go on with "cardkit play --resume".'
_SHUFFLE_WIDTH = 96  # letters


@dataclass(frozen=True)
class RecordedMove:
    """One line of a record's moves: the number of a seat, and then its move."""

    text: str
    place: Place


@dataclass(frozen=True)
class GameRecord:
    """What a record's file says, and where it says the things that can turn out to be wrong."""

    deck: str  # a bundled deck's name, or a folder as seen from the record's
    language: str | None  # of the translation that it was played in
    fingerprint: str
    seed: int
    players: tuple[Player, ...]
    moves: tuple[RecordedMove, ...]
    shuffles: Shuffles
    deck_place: Place
    fingerprint_place: Place
    shuffles_place: Place


def record_text(match: Match[MoveT, ViewT], deck: str, language: str | None) -> bytes:
    """Returns the content of a match's record. It is written line by line, since it has comments."""
    lines = [_HEADING, f"format: {_FORMAT}", f"deck: {_yaml_string(deck)}"]
    if language:
        lines.append(f"language: {_yaml_string(language)}")
    lines.append(f"fingerprint: {_yaml_string(match.game.fingerprint)}")
    lines.append(f"seed: {match.seed}")
    lines += _player_lines(match.players)
    lines += _move_lines(match)
    lines += _shuffle_lines(match.state.shuffle_results())
    return "".join(f"{line}\n" for line in lines).encode()


def read_record(path: Path, diagnostics: Diagnostics) -> GameRecord:
    """Reads a record. Raises DeckError if the file is not one, or has an error."""
    source = read_yaml(path, diagnostics)
    schema = read_schema(_SCHEMA)
    check_format(source, schema)
    if "moves" not in source and "shuffles" not in source:
        message = Message("this is not the record of a game")
        raise deck_error("not-a-record", source.place, message, Message('name a file that "play" wrote'))
    validate(source, schema, Message("the record"), diagnostics)
    diagnostics.stop_on_error()

    moves = source["moves"]
    return GameRecord(
        deck=system_file_name(source["deck"]),
        language=source.get("language"),
        fingerprint=source["fingerprint"],
        seed=source["seed"],
        players=tuple(Player(str(player["name"]), player.get("bot")) for player in source["players"]),
        moves=tuple(RecordedMove(text, place) for text, place in zip(moves, moves.places, strict=True)),
        shuffles=[shuffle.split() for shuffle in source["shuffles"]],
        deck_place=source.at("deck"),
        fingerprint_place=source.at("fingerprint"),
        shuffles_place=source.key_places["shuffles"],
    )


def resume(
    record: GameRecord, game: Game[MoveT, ViewT], narrator: Narrator[MoveT, ViewT]
) -> Match[MoveT, ViewT]:
    """Plays a record's moves again. Raises DeckError if the record does not fit the game."""
    if record.fingerprint != game.fingerprint:
        message = Message(
            "this game was played with a different deck: its cards, numbers or rules have changed since"
        )
        hint = Message("name the deck as it was then; changes to names, texts and pictures do not matter")
        raise deck_error("different-deck", record.fingerprint_place, message, hint)
    try:
        match = Match(game, narrator, record.players, record.seed, record.shuffles)
        for move in record.moves:
            _play_recorded(match, move)
    except WrongShuffleError as error:
        message = Message("a shuffle does not hold the cards that were to be shuffled")
        hint = Message("put the list back as it was")
        raise deck_error("wrong-shuffle", record.shuffles_place, message, hint) from error
    return match


def _play_recorded(match: Match[MoveT, ViewT], move: RecordedMove) -> None:
    seat_number, *words = move.text.split()
    is_deciders = seat_number == str(match.state.decider + 1)
    if not is_deciders or not match.play(" ".join(words)):
        message = Message("{move} is not a legal move at this point", move=quoted(move.text))
        hint = Message("correct it, or delete it and the moves after it")
        raise deck_error("illegal-move", move.place, message, hint)


def _player_lines(players: tuple[Player, ...]) -> list[str]:
    lines = ["players:"]
    for player in players:
        entries = f"name: {_yaml_string(player.name)}"
        if player.bot:
            entries += f", bot: {_yaml_string(player.bot)}"
        lines.append("  - {" + entries + "}")
    return lines


def _move_lines(match: Match[MoveT, ViewT]) -> list[str]:
    if not match.history:
        return ["moves: []"]
    lines = ["moves:"]
    turn = 0
    for played in match.history:
        if played.turn != turn:
            turn = played.turn
            lines.append(f"  # Turn {turn}")
        lines.append(f"  - {played.seat + 1} {match.game.notation(played.move)}")
    return lines


def _shuffle_lines(shuffles: Shuffles) -> list[str]:
    if not shuffles:
        return ["shuffles: []"]
    lines = ["shuffles:  # top card first"]
    for shuffle in shuffles:
        lines.append("  - >-")
        card_ids = " ".join(shuffle)
        for line in textwrap.wrap(card_ids, _SHUFFLE_WIDTH, break_on_hyphens=False, break_long_words=False):
            lines.append(f"    {line}")
    return lines


def _yaml_string(text: str) -> str:
    """Returns a text in quotes, escaped so that it reads back exactly as it is."""
    in_quotes = json.dumps(readable_file_name(text), ensure_ascii=False)
    # Reading a file composes its accents, and a folder's name must come back as it is on the disk.
    is_composed = unicodedata.is_normalized("NFC", in_quotes)
    letters = []
    for letter in in_quotes:
        if letter.isprintable() and (is_composed or letter.isascii()):
            letters.append(letter)
        else:
            letters.append(f"\\U{ord(letter):08x}")  # JSON's escapes split an emoji, which YAML refuses
    return "".join(letters)
