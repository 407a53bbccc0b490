"""Routes that make files, show their pages, and hand them over."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response, abort, request, send_file
from flask.typing import ResponseReturnValue

from cardkit.diagnostics import ArgumentError
from cardkit.files.naming import slug
from cardkit.output.preview import page_count, page_png
from cardkit.studio.requests import listed, sent, width
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("printing", __name__)

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"


@routes.post("/decks/<key>/builds")
def build(key: str) -> ResponseReturnValue:
    options: dict[str, Any] = {
        name: sent(name, bool, False) for name in ("low_ink", "draft", "changed", "blanks")
    }
    options |= {
        "paper": sent("paper", str, "a4"),
        "backs": sent("backs", str, "none"),
        "gap": sent("gap", int, 0),
    }
    options |= {"only": sent("only", dict, {}) or None, "offset": tuple(sent("offset", list, [0, 0]))}
    try:
        job, result = studio_state().jobs.build(deck_session(key).folder, _language(key), options)
    except (ValueError, TypeError) as error:
        raise ArgumentError(str(error)) from error
    return {
        "job": job,
        "total": result.total,
        "files": [{"name": file.name, "pages": page_count(file)} for file in result.files],
        "take_out": list(map(asdict, result.take_out)),
        "problems": listed(result.diagnostics),
    }


@routes.post("/decks/<key>/exports")
def export(key: str) -> ResponseReturnValue:
    options = {"to": sent("to", str), "draft": sent("draft", bool, False), "paper": sent("paper", str, "a4")}
    job, name, found = studio_state().jobs.export(deck_session(key).folder, _language(key), options)
    return {"job": job, "name": name, "problems": listed(found)}


@routes.get("/jobs/<job>/pages/<int:number>")
def page(job: str, number: int) -> ResponseReturnValue:
    file = studio_state().jobs.file(job, request.args.get("name", ""))
    if file is None or file.suffix != ".pdf" or number >= page_count(file):
        abort(404)
    return Response(page_png(file, number, width()), mimetype="image/png")


@routes.get("/jobs/<job>/file")
def download(job: str) -> ResponseReturnValue:
    file = studio_state().jobs.file(job, request.args.get("name", "")) or abort(404)
    studio_state().jobs.hand_over(job, file)
    deck = slug(request.args.get("deck", ""))
    name = file.name if file.name.startswith(deck) else f"{deck}-{file.name}"
    response = send_file(file, as_attachment=file.suffix != ".html", download_name=name)
    if file.suffix == ".html":
        response.headers["Content-Security-Policy"] = _REPORT_POLICY
    return response


def _language(key: str) -> str:
    return deck_session(key).previewer(sent("lang", str, "") or None).deck.language
