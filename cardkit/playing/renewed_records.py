"""Brings the record of a game up to date with a deck whose ids have been renewed since it was played."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from cardkit.deck.former_ids import present_ids
from cardkit.deck.model import Deck
from cardkit.diagnostics import Diagnostics
from cardkit.playing.match import AnyMatch, Match
from cardkit.playing.protocol import AnyGame, AnyPlayable, WrongShuffleError
from cardkit.playing.records import GameRecord


def with_present_ids(record: GameRecord, deck: Deck, game: AnyGame, ruleset: AnyPlayable) -> GameRecord:
    """Returns the record with the ids that the cards have now, if nothing else about the game has changed."""
    if record.fingerprint == game.fingerprint:
        return record
    recorded_ids = {card_id for shuffle in record.shuffles for card_id in shuffle}
    new_ids = {old: new for old, new in present_ids(deck.folder, deck.cards).items() if old in recorded_ids}
    if not new_ids:
        return record
    game_as_played = ruleset.game(_with_old_ids(deck, new_ids), len(record.players), Diagnostics())
    if record.fingerprint != game_as_played.fingerprint:
        return record

    shuffles = [[new_ids.get(card_id, card_id) for card_id in shuffle] for shuffle in record.shuffles]
    moves = list(record.moves)
    # What is wrong with the record is reported when it is resumed.
    with suppress(WrongShuffleError):
        match = Match(game, ruleset.narrator(deck), record.players, record.seed, shuffles)
        for position, move in enumerate(moves):
            seat_number, *words = move.text.split()
            notation = _present_notation(words, match, new_ids)
            if not match.play(notation):
                break
            moves[position] = replace(move, text=f"{seat_number} {notation}")
    return replace(record, fingerprint=game.fingerprint, moves=tuple(moves), shuffles=shuffles)


def _with_old_ids(deck: Deck, new_ids: Mapping[str, str]) -> Deck:
    old_ids = {new: old for old, new in new_ids.items()}
    cards = [replace(card, id=old_ids.get(card.id, card.id)) for card in deck.cards.values()]
    return replace(deck, cards={card.id: card for card in cards})


def _present_notation(words: list[str], match: AnyMatch, new_ids: Mapping[str, str]) -> str:
    """Finds the move among the legal ones, since a word that was an id may also be a colour's or a seat's."""
    notations = [match.game.notation(move) for move in match.state.moves]
    for notation in notations:
        if _says_the_same(words, notation.split(), new_ids):
            return notation
    # Cards that are played together are written in the order of their ids, which may have changed.
    renewed_words = sorted(new_ids.get(word, word) for word in words)
    for notation in notations:
        if sorted(notation.split()) == renewed_words:
            return notation
    return ""


def _says_the_same(old_words: list[str], new_words: list[str], new_ids: Mapping[str, str]) -> bool:
    if len(old_words) != len(new_words):
        return False
    return all(new in (old, new_ids.get(old)) for old, new in zip(old_words, new_words, strict=True))
