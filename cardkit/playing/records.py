"""A game as a readable file. It stores shuffles' results and moves by card id, so it outlives the bots."""

import json
import textwrap
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from cardkit.diagnostics import Diagnostics, deck_error, quoted
from cardkit.files.naming import as_file_name, as_words
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.schema_checks import SCHEMAS, check_format, read_schema, validate
from cardkit.files.yaml.tree import Map
from cardkit.playing.match import Match, Player
from cardkit.playing.protocol import Game, Narrator, WrongShuffleError

_SCHEMA = SCHEMAS / "record.schema.json"


@dataclass(frozen=True)
class GameRecord:
    deck: str  # a bundled deck's name, or a folder as seen from the record's
    language: str | None  # of a translation
    players: tuple[Player, ...]
    source: Map


def record_text(match: Match, deck: str, language: str | None) -> bytes:
    lines = [
        '# A cardkit game. Step through it with "cardkit replay", or go on with "cardkit play --resume".',
        f"format: {read_schema(_SCHEMA)['properties']['format']['const']}",
        f"deck: {_quoted(deck)}",
        *([f"language: {_quoted(language)}"] if language else []),
        f"fingerprint: {_quoted(match.game.fingerprint)}",
        f"seed: {match.seed}",
        "players:",
        *(
            f"  - {{name: {_quoted(each.name)}{f', bot: {_quoted(each.bot)}' if each.bot else ''}}}"
            for each in match.players
        ),
        "moves:" if match.history else "moves: []",
    ]
    turn = 0
    for step in match.history:
        if step.before.turn != turn:
            turn = step.before.turn
            lines.append(f"  # Turn {turn}")
        lines.append(f"  - {step.before.decider + 1} {match.game.notation(step.move)}")
    lines.append("shuffles:  # top card first")
    for shuffle in match.state.shuffle_results():
        wrapped = textwrap.wrap(" ".join(shuffle), 96, break_on_hyphens=False, break_long_words=False)
        lines += ["  - >-", *(f"    {line}" for line in wrapped)]
    return "\n".join([*lines, ""]).encode()


def read_record(path: Path, diagnostics: Diagnostics) -> GameRecord:
    typed, schema = read_yaml(path, diagnostics), read_schema(_SCHEMA)
    check_format(typed, schema)
    if "moves" not in typed and "shuffles" not in typed:
        raise deck_error(
            "not-a-record", typed.place, "this is not the record of a game", 'name a file that "play" wrote'
        )
    validate(typed, schema, "the record", diagnostics)
    diagnostics.stop_on_error()
    players = tuple(Player(str(each["name"]), each.get("bot")) for each in typed["players"])
    return GameRecord(as_file_name(typed["deck"]), typed.get("language"), players, typed)


def resume(record: GameRecord, game: Game, narrator: Narrator) -> Match:
    """Raises DeckError if the record does not fit the deck."""
    typed = record.source
    if typed["fingerprint"] != game.fingerprint:
        message = "this game was played with a different deck: its cards, numbers or rules have changed since"
        hint = "name the deck as it was then; changes to names, texts and pictures do not matter"
        raise deck_error("different-deck", typed.at("fingerprint"), message, hint)
    try:
        match = Match(
            game, narrator, record.players, typed["seed"], [each.split() for each in typed["shuffles"]]
        )
        for written, place in zip(typed["moves"], typed["moves"].places, strict=True):
            seat, *words = written.split()
            if seat != str(match.state.decider + 1) or not match.play(" ".join(words)):
                hint = "correct it, or delete it and the moves after it"
                raise deck_error(
                    "illegal-move", place, f"{quoted(written)} is not a legal move at this point", hint
                )
    except WrongShuffleError as error:
        message = "a shuffle does not hold the cards that were to be shuffled"
        raise deck_error(
            "wrong-shuffle", typed.key_places["shuffles"], message, "put the list back as it was"
        ) from error
    return match


def _quoted(text: str) -> str:
    """Reading a file composes its accents, and a folder's name must come back as it is on the disk."""
    written = json.dumps(as_words(text), ensure_ascii=False)
    is_composed = unicodedata.is_normalized("NFC", written)
    # JSON's own escapes split an emoji into two halves, which YAML refuses.
    return "".join(
        each if each.isprintable() and (is_composed or each.isascii()) else f"\\U{ord(each):08x}"
        for each in written
    )
