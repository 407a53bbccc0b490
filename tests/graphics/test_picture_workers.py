"""Worker processes prepare pictures on all cores, and their death harms nothing."""

import os
import subprocess
import sys

import psutil
import pytest

from cardkit.graphics import picture_workers
from cardkit.graphics.errors import DrawingError

from support.decks import ROOT
from support.svgs import RED, RED_SQUARE, framed, middle, png, showing, svg


def running_workers(parent_id):
    """Unlike `children`, this passes over a process that has ended, or ends meanwhile."""
    workers = []
    for process in psutil.process_iter(["ppid", "cmdline"]):
        command = process.info["cmdline"] or []
        if process.info["ppid"] == parent_id and "cardkit.graphics.picture_worker" in command:
            workers.append(process)
    return workers


def has_ended(process):
    """Where nothing waits for an orphan, it stays listed as a zombie."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_build_gives_the_same_bytes_and_warnings_on_any_number_of_cores(deck, monkeypatch):
    showing(deck, svg("<flowRoot>Lost</flowRoot>"), "odd.svg")
    names = [f"{number}.{ending}" for number in range(5) for ending in ("svg", "png")]
    for number, name in enumerate(names):
        drawing = svg(f'<circle r="{number + 9}"/>')
        deck.write(drawing if name.endswith("svg") else png((number, 0, 0), (400, 400)), name)
    deck.cards(*(f"id: c{index}, name: A, picture: {name}" for index, name in enumerate([*names, "odd.svg"])))
    monkeypatch.setattr("cardkit.template.looking_ahead._PATIENCE", 0)
    together = []
    prepare = picture_workers.prepare_in_workers
    monkeypatch.setattr(
        picture_workers, "prepare_in_workers", lambda *given: together.append(given[1]) or prepare(*given)
    )

    def build(cores):
        monkeypatch.setattr("joblib.cpu_count", lambda: cores)
        built = deck.build()
        return built.files[0].read_bytes(), built.diagnostics

    alone = build(cores=1)
    assert (build(cores=3), together, len(alone[1])) == (alone, [3], 1)
    assert len(running_workers(os.getpid())) == 2


def test_a_worker_that_dies_costs_one_picture(deck, monkeypatch):
    prepare = picture_workers._PictureWorker.prepare

    def die(worker, order):
        worker._process.kill()
        return prepare(worker, order)

    with monkeypatch.context() as patch, pytest.raises(DrawingError) as caught:
        patch.setattr(picture_workers._PictureWorker, "prepare", die)
        framed(deck, svg(RED_SQUARE))
    assert "could not be drawn" in str(caught.value.diagnostic.message)
    assert middle(framed(deck, svg(RED_SQUARE))) == RED


def test_a_worker_ends_itself_at_the_limit_of_time(deck, tmp_path, monkeypatch):
    lowered = "from cardkit.files import limits\nlimits.SVG_SECONDS = 0.001"
    (tmp_path / "sitecustomize.py").write_text(lowered, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("cardkit.files.limits.SVG_SECONDS", 0.001)
    picture_workers._idle_workers.stop()
    with pytest.raises(DrawingError, match="takes longer to draw than the limit"):
        framed(deck, svg(RED_SQUARE), side=200)


def test_a_script_needs_no_main_guard_and_leaves_no_worker_when_it_is_killed(deck, tmp_path):
    showing(deck, svg(RED_SQUARE))
    script = tmp_path / "script.py"
    script.write_text(
        "import cardkit\nprint(cardkit.build('deck').total, flush=True)\ninput()", encoding="utf-8"
    )
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [sys.executable, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        assert process.stdout.readline() == "1\n"
        workers = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    for _ in range(300):
        if all(map(has_ended, workers)):
            break
        psutil.wait_procs(workers, timeout=0.1)
    assert workers and all(map(has_ended, workers))
