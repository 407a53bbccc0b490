"""Routes for what a deck holds, and for counting a real box of it."""

from dataclasses import asdict

from flask import Blueprint
from flask.typing import ResponseReturnValue

from cardkit.api.auditing import audit
from cardkit.studio.responses import diagnostics_json
from cardkit.studio.state import deck_session

routes = Blueprint("auditing", __name__)


@routes.get("/decks/<key>/audit")
def audit_deck(key: str) -> ResponseReturnValue:
    """Gives what the deck holds, and how that differs from its contents list."""
    result = audit(deck_session(key).folder)
    return {**asdict(result), "diagnostics": diagnostics_json(result.diagnostics), "ok": result.ok}
