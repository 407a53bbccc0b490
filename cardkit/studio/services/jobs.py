"""Builds and exports into a scratch folder, from which files are looked at and downloaded."""

import secrets
import shutil
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import Any

from cardkit.api.decks import output_folder
from cardkit.api.exporting import export
from cardkit.api.playtesting import simulate
from cardkit.api.printing import BuildResult, build
from cardkit.diagnostics import Diagnostic
from cardkit.files.writing import write_files
from cardkit.output.last_build import RECORD_FILE
from cardkit.output.preview import DRAWING

_MOST_JOBS = 12


class Jobs:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._jobs: OrderedDict[str, Path | None] = OrderedDict()  # with the folder that keeps each build

    def build(self, deck: Path, language: str, options: dict[str, Any]) -> tuple[str, BuildResult]:
        kept = output_folder(deck) / language
        job, folder = self._start(kept)
        if options.get("changed") and (kept / RECORD_FILE).is_file():
            shutil.copyfile(kept / RECORD_FILE, folder / RECORD_FILE)
        with DRAWING:
            return job, build(deck, lang=language, out=folder, **options)

    def export(
        self, deck: Path, language: str, options: dict[str, Any]
    ) -> tuple[str, str, tuple[Diagnostic, ...]]:
        """Several files come as one archive."""
        job, folder = self._start(None)
        # A saved object points at its pictures on the disk, so they must outlast the scratch folder.
        out = output_folder(deck) / language / "tts" if options["to"] == "tts" else folder
        with DRAWING:
            result = export(deck, out=out, lang=language, **options)
        if len(result.files) == 1:
            return job, result.files[0].relative_to(folder).as_posix(), result.diagnostics
        name = f"{deck.name}-{options['to']}.zip"
        with zipfile.ZipFile(folder / name, "w") as archive:
            for file in result.files:
                archive.write(file, file.relative_to(out))
        return job, name, result.diagnostics

    def playtest(self, deck: Path, games: int, players: int) -> tuple[str, str]:
        job, folder = self._start(None)
        simulate(deck, games=games, players=players, report=folder / "playtest.html")
        return job, "playtest.html"

    def file(self, job: str, name: str) -> Path | None:
        folder = self._scratch / job
        files = folder.rglob("*") if job in self._jobs else ()
        return next(
            (file for file in files if file.relative_to(folder).as_posix() == name and file.is_file()), None
        )

    def hand_over(self, job: str, file: Path) -> None:
        """Looking at the sheets is not printing them: later changes are compared with a download alone."""
        kept, record = self._jobs.get(job), file.with_name(RECORD_FILE)
        if kept and file.name == "cards.pdf" and record.is_file():
            write_files({kept / each.name: each for each in file.parent.iterdir()})

    def _start(self, kept: Path | None) -> tuple[str, Path]:
        job = secrets.token_hex(8)
        self._jobs[job] = kept
        while len(self._jobs) > _MOST_JOBS:
            shutil.rmtree(self._scratch / self._jobs.popitem(last=False)[0], ignore_errors=True)
        (self._scratch / job).mkdir()
        return job, self._scratch / job
