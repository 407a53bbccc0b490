"""What the command line does differently on Windows, tried on any system by passing for Windows."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
import rich.console

import cardkit
from cardkit.cli import terminal
from cardkit.diagnostics import shell

from support.commands import done, every_command, run
from support.decks import ROOT

# Click and cardkit each ask which system this is. The libraries that they load must not be misled.
AS_ON_WINDOWS = """
import os, sys, types
import click.core, cardkit.cli
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
sys.stdout.reconfigure(encoding="cp1252")
cardkit.cli.sys = types.SimpleNamespace(**vars(sys) | {"platform": "win32"})
cardkit.cli.main()
"""


def on_windows(*arguments):
    environment = os.environ | {"X": "expanded", "PYTHONPATH": str(ROOT)}
    environment.pop("PYTHONIOENCODING", None)
    command = [sys.executable, "-c", AS_ON_WINDOWS, *arguments]
    ended = subprocess.run(command, env=environment, capture_output=True, timeout=60)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    return folder


@pytest.mark.parametrize("typed", ["*", "~", "~/2", "$X and %X%"])
def test_a_text_is_stored_as_typed(deck, typed):
    on_windows("text", "set", "cards.a.name", typed, deck.cards("id: a, name: A"))
    assert cardkit.load(deck).cards[0].name == typed


def test_a_pattern_of_keys_is_not_taken_for_one_of_files():
    Path("cards.csv").touch()
    done("new", "deal", "--from", "monopoly-deal")
    done("text", "set", "cards.hotel.name", "Parador", "deal")
    assert b"cards.hotel.name" in on_windows("text", "approve", "cards.*", "deal", "--lang", "en")


def test_output_that_goes_to_a_file_keeps_every_letter(deck):
    printed = on_windows("text", "set", "cards.a.name", "Łódź", deck.cards("id: a, name: A"))
    assert "Łódź" in printed.decode("utf-8")


def test_a_tilde_in_a_path_is_the_home_folder(home):
    (home / "birds.csv").write_text("Name,Text\nOwl,Hoots\n", encoding="utf-8")
    done("import", "~/birds.csv", "~/birds")
    done("new", "~/copy", "--from", "~/birds")
    done("diff", "~/birds", "~/copy")
    done("build", "~/copy", "--out=~")
    done("text", "export", "~/copy", "--out", "~/texts")
    assert {path.name for path in home.iterdir()} >= {"birds", "copy", "cards.pdf", "texts"}
    assert not Path("~").exists()


def test_a_name_that_only_starts_with_a_tilde_stays_as_it_is(home):
    assert done("new", "~root")["folder"] == str(Path("~root").absolute())


def test_every_option_whose_default_is_a_folder_reads_a_tilde(home):
    options = [
        each
        for _, command in every_command()
        for each in command.params
        if "output/" in (getattr(each, "help", None) or "")
    ]
    assert len(options) >= 6
    for option in options:
        assert option.type.convert("~", option, None) == str(home), option.name


def test_the_backslash_that_powershell_puts_after_a_folder_is_understood(monkeypatch):
    done("new", "my deck")
    done("check", "my deck")  # loads the libraries, before they could be misled
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("check", 'my deck"').exit_code == 0
    swallowed = run("check", 'my deck" --lang en')
    assert swallowed.exit_code == 2 and "leave out the backslash" in swallowed.stderr


@pytest.mark.parametrize(
    ("system", "argument", "shown"),
    [
        ("win32", r"decks\año-2", r"decks\año-2"),
        ("win32", "hotel:2,house", '"hotel:2,house"'),
        ("win32", "R&D", '"R&D"'),
        ("win32", "my deck\\", r'"my deck\\"'),
        ("linux", "my deck", "'my deck'"),
    ],
)
def test_a_suggested_command_is_quoted_for_the_systems_shells(monkeypatch, system, argument, shown):
    monkeypatch.setattr(sys, "platform", system)
    assert shell.command_line("build", argument) == f"cardkit build {shown}"


class Console(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("is_old", [True, False])
def test_an_old_console_gets_no_codes_for_colours(deck, monkeypatch, is_old):
    diagnostics = cardkit.check(deck.cards("id: a, name: A, copies: many")).diagnostics
    console = Console()
    monkeypatch.setattr(rich.console, "detect_legacy_windows", lambda: is_old)
    monkeypatch.setattr(sys, "stderr", console)
    monkeypatch.setattr(sys, "platform", "win32")
    terminal.show(diagnostics)
    assert "error:" in console.getvalue()
    assert ("\x1b[" in console.getvalue()) != is_old
