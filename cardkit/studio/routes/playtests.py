"""Routes that run a playtest or a comparison, and list and show their reports."""

from flask import Blueprint, abort, request, send_file
from flask.typing import ResponseReturnValue

from cardkit.deck.model import Deck
from cardkit.diagnostics import in_words
from cardkit.files import limits
from cardkit.files.naming import slug
from cardkit.studio.requests import sent, sent_number
from cardkit.studio.routes import scripts
from cardkit.studio.routes.playing import sent_players
from cardkit.studio.routes.tasks import task_json
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.names_language import names_language
from cardkit.studio.services.playtests.baselines import Baseline, earlier_baselines, original_baseline
from cardkit.studio.services.playtests.game_versions import GameVersions, settings_of, version_id
from cardkit.studio.services.playtests.reports import Reports
from cardkit.studio.services.playtests.running import Playtest, playing_alone
from cardkit.studio.services.tasks import Progress
from cardkit.studio.state import deck_session, deck_storage, deck_tasks, studio_state

routes = Blueprint("playtests", __name__)
routes.register_blueprint(scripts.routes)

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src 'self'; frame-ancestors 'self'"


@routes.before_app_request
def note_game_version() -> None:
    """Notes the deck's game before any request can change it, and while a page watches an editor do so."""
    key = (request.view_args or {}).get("key")
    if key is not None and (request.method == "POST" or request.endpoint == "memory.versions"):
        _versions(key).note_present()


@routes.get("/decks/<key>/playtests")
def list_playtests(key: str) -> ResponseReturnValue:
    """Gives the past reports, the decks to compare with, and the version of the game as it is now."""
    _versions(key).note_present()
    deck = _deck(key)
    return {
        "version": version_id(settings_of(deck)),
        "reports": Reports(deck_storage(key)).all(),
        "baselines": [_baseline_json(baseline) for baseline in _baselines(key, deck)],
    }


def _baseline_json(baseline: Baseline) -> dict[str, object]:
    changes = [in_words(change) for change in baseline.changes]
    return {"id": baseline.id, "until": baseline.until, "changes": changes}


@routes.post("/decks/<key>/playtests")
def start_playtest(key: str) -> ResponseReturnValue:
    """Starts a playtest as a task. If `against` names a baseline, it is a comparison.

    `sweep` holds a path with the values to try, as `simulate` takes them.
    """
    games = sent_number("games", 1, limits.STUDIO_PLAYTEST_GAMES, default=1)
    players = sent_players()
    deck = _deck(key)
    playtest = Playtest(deck, games, players, Reports(deck_storage(key)))
    baseline = _sent_baseline(key, deck)
    sweep = sent("sweep", dict, {})
    versions = _versions(key)
    versions.note_played(deck_session(key).refresh())

    def work(progress: Progress) -> object:
        with playing_alone(progress):
            if sweep:
                return {"report": playtest.sweep(sweep, progress)}
            if baseline is None:
                return {"report": playtest.run(progress)}
            return {"report": playtest.compare(baseline, versions, progress)}

    return task_json(deck_tasks(key).start("playtest", request.get_json(), work))


@routes.get("/decks/<key>/playtests/<report_id>")
def show_report(key: str, report_id: str) -> ResponseReturnValue:
    """Gives a report's page, to show or to save."""
    page = Reports(deck_storage(key)).page(report_id)
    if page is None:
        abort(404)
    name = f"{slug(deck_session(key).folder.name)}-playtest.html"
    response = send_file(page, as_attachment="download" in request.args, download_name=name)
    response.headers["Content-Security-Policy"] = _REPORT_POLICY
    return response


def _sent_baseline(key: str, deck: Deck) -> Baseline | None:
    against = sent("against", str, "")
    if not against:
        return None
    for baseline in _baselines(key, deck):
        if baseline.id == against:
            return baseline
    raise ConflictError


def _baselines(key: str, deck: Deck) -> list[Baseline]:
    baselines = earlier_baselines(deck, _versions(key).all())
    if original := original_baseline(deck):
        baselines.append(original)
    return baselines


def _deck(key: str) -> Deck:
    session = deck_session(key)
    session.refresh()
    return session.previewer(names_language(session)).deck


def _versions(key: str) -> GameVersions:
    return studio_state().open_deck(key).game_versions
