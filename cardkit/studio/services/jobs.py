"""Builds, exports and playtests into scratch folders, from which files are looked at and downloaded."""

import secrets
import shutil
import zipfile
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import output_folder
from cardkit.api.exporting import Format, export
from cardkit.api.playtesting import simulate
from cardkit.api.printing import Backs, BuildResult, Paper, build
from cardkit.diagnostics import Diagnostic
from cardkit.files.writing import write_files
from cardkit.output.last_build import RECORD_FILE
from cardkit.output.preview import DRAWING

_MOST_JOBS = 12
_REPORT_FILE = "playtest.html"


@dataclass(frozen=True)
class BuildOptions:
    """What the Print screen asks of a build. The fields are those of the API's `build`."""

    language: str
    paper: Paper
    backs: Backs
    gap: float
    offset: tuple[float, float]
    only: Mapping[str, int | None] | None
    changed: bool
    blanks: bool
    low_ink: bool
    draft: bool


@dataclass(frozen=True)
class ExportOptions:
    """What the Print screen asks of an export."""

    language: str
    to: Format
    paper: Paper
    draft: bool


@dataclass(frozen=True)
class ExportedFile:
    """The one file of an export, by its job and its name there."""

    job: str
    name: str
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class _Job:
    id: str
    folder: Path
    output: Path | None  # for a build: where its files go once it is downloaded


class Jobs:
    """The latest jobs. Each has a folder of its own within `scratch`."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._jobs: OrderedDict[str, _Job] = OrderedDict()

    def build(self, deck: Path, options: BuildOptions) -> tuple[str, BuildResult]:
        """Builds a deck's PDFs, and returns the job's id with the result."""
        output = output_folder(deck) / options.language
        job = self._start(output)
        if options.changed and (output / RECORD_FILE).is_file():
            shutil.copyfile(output / RECORD_FILE, job.folder / RECORD_FILE)
        with DRAWING:
            result = build(
                deck,
                out=job.folder,
                lang=options.language,
                paper=options.paper,
                backs=options.backs,
                gap=options.gap,
                offset=options.offset,
                only=options.only,
                changed=options.changed,
                blanks=options.blanks,
                low_ink=options.low_ink,
                draft=options.draft,
            )
        return job.id, result

    def export(self, deck: Path, options: ExportOptions) -> ExportedFile:
        """Exports a deck. Several files come as one archive."""
        job = self._start()
        out = job.folder
        if options.to == "tts":
            # A saved object points at its pictures on the disk, so they must outlast the scratch folder.
            out = output_folder(deck) / options.language / "tts"
        with DRAWING:
            result = export(
                deck, out=out, lang=options.language, to=options.to, paper=options.paper, draft=options.draft
            )
        if len(result.files) == 1:
            name = result.files[0].relative_to(job.folder).as_posix()
        else:
            name = f"{deck.name}-{options.to}.zip"
            with zipfile.ZipFile(job.folder / name, "w") as archive:
                for file in result.files:
                    archive.write(file, file.relative_to(out))
        return ExportedFile(job.id, name, result.diagnostics)

    def playtest(self, deck: Path, games: int, players: int) -> tuple[str, str]:
        """Writes a playtest report in the current audience's language. Returns the job's id and its name."""
        job = self._start()
        simulate(deck, games=games, players=players, report=job.folder / _REPORT_FILE)
        return job.id, _REPORT_FILE

    def file(self, job_id: str, name: str) -> Path | None:
        """Returns one of a job's files. The name comes from the page, so it is never made into a path."""
        job = self._jobs.get(job_id)
        if job is None:
            return None
        for file in job.folder.rglob("*"):
            if file.relative_to(job.folder).as_posix() == name and file.is_file():
                return file
        return None

    def note_download(self, job_id: str, file: Path) -> None:
        """Keeps a whole deck that is downloaded, as the build with which later changes are compared.

        To look at the sheets is not to print them, so a build that is only looked at is not kept.
        """
        job = self._jobs.get(job_id)
        if job is None or job.output is None:
            return
        if file.name == "cards.pdf" and file.with_name(RECORD_FILE).is_file():
            write_files({job.output / built.name: built for built in file.parent.iterdir()})

    def _start(self, output: Path | None = None) -> _Job:
        job_id = secrets.token_hex(8)
        job = _Job(job_id, self._scratch / job_id, output)
        self._jobs[job_id] = job
        while len(self._jobs) > _MOST_JOBS:
            _, oldest = self._jobs.popitem(last=False)
            shutil.rmtree(oldest.folder, ignore_errors=True)
        job.folder.mkdir()
        return job
