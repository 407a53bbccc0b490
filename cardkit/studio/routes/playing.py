"""Routes for a game against bots, and for the playtest report."""

import secrets
from dataclasses import asdict

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from cardkit.api.games import start_game
from cardkit.diagnostics import ArgumentError, Message
from cardkit.playing.bots.by_name import BOT_NAMES
from cardkit.studio.requests import sent, sent_deck_language
from cardkit.studio.services.game_session import GameSession
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("playing", __name__)

_MOST_PLAYERS = 10
_MOST_GAMES = 20_000


@routes.post("/decks/<key>/games")
def start(key: str) -> ResponseReturnValue:
    """Deals a new game, and answers with its id and what the page draws."""
    bot = sent("bot", str, "greedy")
    if bot not in BOT_NAMES:
        raise ArgumentError(Message("the bots are {names}", names=", ".join(BOT_NAMES)))
    rivals = [bot] * (_players() - 1)
    folder = deck_session(key).folder
    opened = start_game(folder, [None, *rivals], names=(), seed=None, record=None, lang=sent_deck_language())
    session = GameSession(opened)
    game = secrets.token_hex(8)
    studio_state().games[game] = session
    return {"game": game, **asdict(session.page())}


@routes.get("/games/<game>")
def view(game: str) -> ResponseReturnValue:
    """Answers with what the page draws."""
    return asdict(_session(game).page())


@routes.post("/games/<game>/moves")
def move(game: str) -> ResponseReturnValue:
    """Makes the move that the request names. If it names none, a bot makes its own."""
    session = _session(game)
    step = sent("step", int)
    notation = sent("move", str, "")
    if notation:
        session.play(step, notation)
    else:
        session.let_bot_play(step)
    return view(game)


@routes.post("/games/<game>/undo")
def undo(game: str) -> ResponseReturnValue:
    """Takes the person's last move back."""
    _session(game).undo()
    return view(game)


@routes.get("/games/<game>/hint")
def hint(game: str) -> ResponseReturnValue:
    """Answers with a good move, and the labels of the options that lead to it."""
    suggested = _session(game).hint()
    return {"move": suggested.notation, "steps": suggested.steps}


@routes.post("/decks/<key>/playtests")
def playtest(key: str) -> ResponseReturnValue:
    """Starts a playtest, and answers with its job and the name of the report that it will write."""
    folder = deck_session(key).folder
    games = min(sent("games", int), _MOST_GAMES)
    job, name = studio_state().jobs.playtest(folder, games, _players())
    return {"job": job, "name": name}


def _players() -> int:
    return min(sent("players", int, 2), _MOST_PLAYERS)


def _session(game: str) -> GameSession:
    session = studio_state().games.get(game)
    if session is None:
        abort(404)
    return session
