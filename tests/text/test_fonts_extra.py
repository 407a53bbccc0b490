"""A deck needs cardkit[fonts]. A stand-in plays pip here, and .ci/check_install.py runs the real one."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from cardkit.diagnostics import DeckError
from cardkit.text import fonts_extra

from support.commands import run

CARDS = ("id: a, name: 斥候", "id: b, name: قافلة", "id: c, name: บ้าน")


class Pip:
    def __init__(self, missing):
        self.missing = missing
        self.is_online = True
        self.commands = []

    def __call__(self, command, **_):
        self.commands.append(command)
        if self.is_online:
            self.missing.clear()


@pytest.fixture
def pip(without_extra, monkeypatch):
    stand_in = Pip(without_extra)
    monkeypatch.setattr(subprocess, "run", stand_in)
    lines = ["click>=8", "some-fonts==1; extra == 'fonts'", "pytest; extra == 'test'"]
    monkeypatch.setattr("importlib.metadata.requires", lambda _: lines)
    return stand_in


@pytest.fixture
def under_launcher(monkeypatch):
    monkeypatch.setenv("CARDKIT_ENVIRONMENT", sys.prefix)


def test_without_it_one_error_says_what_to_type_and_nothing_is_installed(deck, pip):
    problem = deck.cards(*CARDS).problem()
    assert (problem.code, problem.severity, problem.line) == ("missing-fonts", "error", 4)
    assert problem.hint.endswith(' -m pip install "cardkit[fonts]"')
    assert pip.commands == []
    assert all("DRAFT" in card.text for card in deck.printed(draft=True)[:3])


def test_a_letter_that_it_lacks_too_does_not_ask_for_it(deck, pip, under_launcher):
    assert deck.cards("id: a, name: ᚠ").problem().code == "missing-glyph"
    assert pip.commands == []


def test_pipx_has_its_own_command(deck, pip, monkeypatch):
    Path("cardkit").mkdir()
    Path("cardkit/pipx_metadata.json").touch()
    monkeypatch.setattr(sys, "prefix", str(Path("cardkit").absolute()))
    assert str(fonts_extra.how_to_install()).endswith(': pipx runpip cardkit install "cardkit[fonts]"')


@pytest.mark.parametrize(
    ("system", "python", "typed"),
    [
        ("linux", "/my games/bin/python", shlex.quote("/my games/bin/python")),
        ("win32", r"C:\Users\José\python.exe", r"C:\Users\José\python.exe"),
        ("win32", r"C:\Program Files\Python\python.exe", r'C:\"Program Files"\Python\python.exe'),
    ],
)
def test_the_command_names_this_python_as_the_systems_shell_needs(monkeypatch, system, python, typed):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "executable", python)
        hint = fonts_extra.how_to_install()
    assert str(hint).endswith(f': {typed} -m pip install "cardkit[fonts]"')


def test_under_the_launcher_the_first_deck_that_needs_it_installs_it_and_prints(deck, pip, under_launcher):
    assert run("build", deck.cards("id: a, name: A♠ 🔥")).exit_code == 0
    assert pip.commands == []
    result = run("build", deck.cards(*CARDS))
    assert result.exit_code == 0 and result.stderr.count("Downloading the fonts") == 1
    [command] = pip.commands
    assert command[:5] == [sys.executable, "-I", "-m", "pip", "install"] and command[-1] == "some-fonts==1"


def test_offline_it_is_tried_once_and_the_error_says_to_connect(deck, pip, under_launcher):
    pip.is_online = False
    assert deck.cards(*CARDS).problem().hint.startswith("connect to the internet")
    assert len(pip.commands) == 1


def test_another_environment_than_the_launchers_is_never_changed(pip, monkeypatch, tmp_path):
    monkeypatch.setenv("CARDKIT_ENVIRONMENT", str(tmp_path))
    with pytest.raises(DeckError):
        fonts_extra.install()
    assert pip.commands == []


def test_a_running_studio_is_told_of_the_need_and_prints_once_it_has_installed(deck, pip, under_launcher):
    needs = []
    fonts_extra.install_only_when_asked(lambda: needs.append(True))
    assert deck.cards(*CARDS).problem().code == "missing-fonts"
    assert needs and pip.commands == []
    fonts_extra.install()
    assert deck.diagnostics() == []
