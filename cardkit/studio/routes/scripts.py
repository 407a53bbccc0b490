"""Routes that read, edit and try a deck's script, and start one from an example."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from cardkit.diagnostics import DeckError
from cardkit.files.reading import tidied
from cardkit.studio.requests import bad_value, sent, sent_choice
from cardkit.studio.responses import diagnostics_json, saved_json
from cardkit.studio.routes.tasks import task_json
from cardkit.studio.services.names_language import names_language
from cardkit.studio.services.scripts.editing import save_script, script_text
from cardkit.studio.services.scripts.examples import example_ids, example_offers, start_script
from cardkit.studio.services.scripts.trying import try_script
from cardkit.studio.services.tasks import Progress
from cardkit.studio.state import deck_history, deck_session, deck_tasks, studio_state

routes = Blueprint("scripts", __name__)


@routes.get("/decks/<key>/script")
def show_script(key: str) -> ResponseReturnValue:
    """Gives the script's text, which is null if the deck has no such file."""
    return {"text": script_text(deck_session(key).folder)}


@routes.post("/decks/<key>/script/edits")
def save_typing(key: str) -> ResponseReturnValue:
    """Saves the script as it is typed, if the file still holds the text that the edit replaces."""
    match sent("edits", list):
        case [{"steps": ["text"], "old": str(old), "new": str(new)}]:
            history = deck_history(key)
            ticket = history.record(lambda: save_script(history.own_folder(), old, new)).ticket
            return {"ticket": ticket, "version": deck_session(key).refresh(), "stored": [tidied(new)]}
    raise bad_value("edits")


@routes.get("/decks/<key>/script/examples")
def list_examples(key: str) -> ResponseReturnValue:
    """Gives the scripts to start from."""
    session = deck_session(key)
    session.refresh()
    return {"examples": example_offers(session.previewer().deck)}


@routes.post("/decks/<key>/script")
def start_from_example(key: str) -> ResponseReturnValue:
    """Gives the deck an example's script. To replace a script, the request quotes it, as `replaces`."""
    example = sent_choice("example", example_ids())
    replaces = None
    if request.get_json().get("replaces") is not None:
        replaces = sent("replaces", str)
    return saved_json(key, start_script(deck_session(key), deck_history(key), example, replaces))


@routes.post("/decks/<key>/script/trials")
def start_trial(key: str) -> ResponseReturnValue:
    """Starts some games as a task. The script's first error is its result, and not its failure."""
    players = sent("players", int)
    session = deck_session(key)
    version = session.refresh()
    deck = session.previewer(names_language(session)).deck
    versions = studio_state().open_deck(key).game_versions

    def work(progress: Progress) -> object:
        try:
            summary = try_script(deck, players, progress)
        except DeckError as error:
            return {"version": version, "summary": None, "problems": diagnostics_json(error.diagnostics)}
        versions.note_played(version)
        return {"version": version, "summary": summary, "problems": []}

    return task_json(deck_tasks(key).start("script-trial", {"players": players, "version": version}, work))
