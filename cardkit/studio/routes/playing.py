"""Routes for a game against bots, and for the playtest report."""

import secrets

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from cardkit.api.games import start_game
from cardkit.diagnostics import ArgumentError
from cardkit.playing.bots.by_name import BOT_NAMES
from cardkit.studio.requests import sent
from cardkit.studio.services.game_session import GameSession
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("playing", __name__)

_MOST_PLAYERS, _MOST_GAMES = 10, 20_000


@routes.post("/decks/<key>/games")
def start(key: str) -> ResponseReturnValue:
    bot, lang = sent("bot", str, "greedy"), sent("lang", str, "") or None
    if bot not in BOT_NAMES:
        raise ArgumentError(f"the bots are {', '.join(BOT_NAMES)}")
    sitting = start_game(deck_session(key).folder, [None, *[bot] * (_players() - 1)], (), None, None, lang)
    game = secrets.token_hex(8)
    studio_state().games[game] = GameSession(sitting)
    return {"game": game, **_table(game).picture()}


@routes.get("/games/<game>")
def picture(game: str) -> ResponseReturnValue:
    return _table(game).picture()


@routes.post("/games/<game>/moves")
def move(game: str) -> ResponseReturnValue:
    _table(game).play(sent("step", int), sent("move", str, "") or None)
    return picture(game)


@routes.post("/games/<game>/undo")
def undo(game: str) -> ResponseReturnValue:
    _table(game).undo()
    return picture(game)


@routes.get("/games/<game>/hint")
def hint(game: str) -> ResponseReturnValue:
    return {"move": _table(game).hint()}


@routes.post("/decks/<key>/playtests")
def playtest(key: str) -> ResponseReturnValue:
    job, name = studio_state().jobs.playtest(
        deck_session(key).folder, min(sent("games", int), _MOST_GAMES), _players()
    )
    return {"job": job, "name": name}


def _players() -> int:
    return min(sent("players", int, 2), _MOST_PLAYERS)


def _table(game: str) -> GameSession:
    return studio_state().games.get(game) or abort(404)
