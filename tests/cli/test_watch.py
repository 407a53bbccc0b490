"""build --watch, in a process of its own."""

import queue
import signal
import subprocess
import sys
import threading

import pytest
from PIL import Image

from support.commands import run
from support.pdfs import read_pdf


class Watch:
    def __init__(self, process):
        self.process, self.lines = process, queue.Queue()
        self.reader = threading.Thread(target=lambda: [self.lines.put(line) for line in process.stdout])
        self.reader.start()

    def until(self, words):
        """All that is said up to the end of the first build that says so."""
        said = ""
        while not (words in said and said.endswith("to stop.\n")):
            said += self.lines.get(timeout=30)
        assert "Traceback" not in said
        return said


@pytest.fixture
def watch(deck):
    Image.new("RGB", (900, 900), "red").save(deck / "art/a.png")
    deck.cards("id: a, name: First, picture: art/a.png")
    command = [sys.executable, "-m", "cardkit", "build", "--watch"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=deck, **pipes) as process:
        watch = Watch(process)
        yield watch
        process.kill()
        watch.reader.join()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_a_watch_follows_each_save_survives_faults_and_ends_quietly(deck, watch):
    def card():
        return read_pdf(deck / "output/deck/en/cards.pdf")[0].cards[0]

    watch.until("cards.pdf")
    deck.write(deck.read().replace("First", "Second"), ".saving")
    (deck / ".saving").replace(deck / "deck.yaml")
    assert "deck.yaml changed" in watch.until("cards.pdf")
    assert "Second" in card().text

    deck.write((deck / "art/a.png").read_bytes()[:200], "art/a.png")
    assert "Nothing was written" in watch.until("still being saved")
    Image.new("RGB", (900, 900), "blue").save(deck / "art/a.png")
    watch.until("cards.pdf")
    assert card().pixel(0.5, 0.5) == (0, 0, 255)

    with pytest.raises(queue.Empty):  # its own output, inside the deck's folder, starts no build
        watch.lines.get(timeout=0.7)
    watch.process.send_signal(signal.SIGINT)
    assert watch.process.wait(timeout=10) == 0
    watch.reader.join()
    assert watch.lines.empty()


def test_a_watch_is_refused_with_json():
    assert run("build", "--watch", "--json").exit_code == 2
