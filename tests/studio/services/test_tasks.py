import threading

import pytest

from cardkit.diagnostics import ArgumentError, Audience, Message, in_words, speaking_to
from cardkit.studio.routes.tasks import task_json
from cardkit.studio.services.memory import Memory
from cardkit.studio.services.tasks import Tasks, TaskStatus

from support.studio import Studio
from support.translations import harbour


class HalfDone:
    """Work that reports one step of two, and waits to be let go."""

    def __init__(self):
        self.has_reported = threading.Event()
        self.may_end = threading.Event()
        self.threads = []
        self.endings = 0

    def __call__(self, progress):
        self.threads.append(threading.current_thread())
        progress(1, 2)
        self.has_reported.set()
        self.may_end.wait()
        progress(2, 2)
        self.endings += 1
        return in_words(Message("reprint it"))

    def finish(self):
        self.may_end.set()
        for thread in self.threads:
            thread.join()


@pytest.fixture
def tasks(tmp_path):
    return Tasks(Memory(tmp_path))


@pytest.fixture
def work(tasks):
    work = HalfDone()
    with speaking_to(Audience("es")):
        tasks.start("count", {"to": 2}, work)
    work.has_reported.wait()
    yield work
    work.finish()


def test_a_task_tells_its_progress_and_then_its_result_in_the_callers_language(tasks, work):
    assert tasks.status("count") == TaskStatus("running", {"to": 2}, done=1, total=2)
    work.finish()
    assert tasks.status("count").result == Message("reprint it").words_for(Audience("es")) != "reprint it"


def test_the_same_request_again_starts_nothing(tasks, work):
    tasks.start("count", {"to": 2}, work)
    work.finish()
    assert work.endings == 1


def test_a_stopped_task_ends_at_its_next_report(tasks, work):
    tasks.stop("count")
    work.finish()
    assert (work.endings, tasks.status("count").state) == (0, "none")


def test_only_an_unfinished_task_is_interrupted_by_a_restart(tmp_path, work):
    after_restart = Tasks(Memory(tmp_path))
    assert after_restart.status("count") == TaskStatus("interrupted", {"to": 2})
    work.finish()
    assert after_restart.status("count").state == "none"


@pytest.mark.parametrize(
    ("error", "sort"), [(ArgumentError(Message("reprint it")), "failed"), (KeyError("x"), "bug")]
)
def test_a_failure_is_told_as_that_of_a_request(deck, error, sort):
    with Studio(harbour(deck)).client.application.test_request_context():
        assert task_json(TaskStatus("failed", error=error))["failure"]["error"] == sort
