"""Routes that make files, show their pages, and hand them over."""

from typing import get_args

from flask import Blueprint, Response, abort, request, send_file
from flask.typing import ResponseReturnValue

from cardkit.api.exporting import Format
from cardkit.api.printing import Backs, Paper
from cardkit.files.naming import slug
from cardkit.output.preview import page_count, page_png
from cardkit.studio.requests import bad_value, checked, picture_width, sent, sent_choice, sent_deck_language
from cardkit.studio.responses import diagnostics_json
from cardkit.studio.services.jobs import BuildOptions, ExportOptions
from cardkit.studio.state import deck_session, studio_state

routes = Blueprint("printing", __name__)

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"


@routes.post("/decks/<key>/builds")
def build_deck(key: str) -> ResponseReturnValue:
    """Builds the deck's PDFs, and gives the job from which their pages can be seen and downloaded."""
    options = BuildOptions(
        language=_deck_language(key),
        paper=sent_choice("paper", get_args(Paper), "a4"),
        backs=sent_choice("backs", get_args(Backs), "none"),
        gap=sent("gap", int, 0),
        offset=_offset(),
        only=_chosen_copies(),
        changed=sent("changed", bool, False),
        blanks=sent("blanks", bool, False),
        low_ink=sent("low_ink", bool, False),
        draft=sent("draft", bool, False),
    )
    job, result = studio_state().jobs.build(deck_session(key).folder, options)
    return {
        "job": job,
        "total": result.total,
        "files": [{"name": file.name, "pages": page_count(file)} for file in result.files],
        "take_out": result.take_out,
        "problems": diagnostics_json(result.diagnostics),
    }


def _offset() -> tuple[float, float]:
    match sent("offset", list, [0, 0]):
        case [int() | float() as right, int() | float() as down]:
            return (right, down)
    raise bad_value("offset")


def _chosen_copies() -> dict[str, int | None] | None:
    """A card may come without a number, which asks for as many copies as the deck has."""
    only = sent("only", dict, {})
    if not only:
        return None
    for copies in only.values():
        if copies is not None and checked(copies, int, "only") < 0:
            raise bad_value("only")
    return only


@routes.post("/decks/<key>/exports")
def export_deck(key: str) -> ResponseReturnValue:
    """Exports the deck, and gives the job and the name of the file to download."""
    options = ExportOptions(
        language=_deck_language(key),
        to=sent_choice("to", get_args(Format)),
        paper=sent_choice("paper", get_args(Paper), "a4"),
        draft=sent("draft", bool, False),
    )
    exported = studio_state().jobs.export(deck_session(key).folder, options)
    return {"job": exported.job, "name": exported.name, "problems": diagnostics_json(exported.diagnostics)}


def _deck_language(key: str) -> str:
    """The language names a folder, so it is taken from the deck that it opens, never from the request."""
    return deck_session(key).previewer(sent_deck_language()).deck.language


@routes.get("/jobs/<job>/pages/<int:number>")
def show_page(job: str, number: int) -> ResponseReturnValue:
    """Gives a picture of one page of a job's PDF. Pages count from 0."""
    file = studio_state().jobs.file(job, request.args.get("name", ""))
    if file is None or file.suffix != ".pdf" or number >= page_count(file):
        abort(404)
    return Response(page_png(file, number, picture_width()), mimetype="image/png")


@routes.get("/jobs/<job>/file")
def download_file(job: str) -> ResponseReturnValue:
    """Gives one of a job's files, named after its deck. A report is shown, and any other file is saved."""
    jobs = studio_state().jobs
    file = jobs.file(job, request.args.get("name", ""))
    if file is None:
        abort(404)
    jobs.note_download(job, file)

    deck_name = slug(request.args.get("deck", ""))
    name = file.name
    if not name.startswith(deck_name):
        name = f"{deck_name}-{name}"
    is_report = file.suffix == ".html"
    response = send_file(file, as_attachment=not is_report, download_name=name)
    if is_report:
        response.headers["Content-Security-Policy"] = _REPORT_POLICY
    return response
