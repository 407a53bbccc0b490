"""Folders, locales, consoles and pipes other than the developer's."""

import os
import shlex
import subprocess
import sys

import pytest
from PIL import Image

import cardkit

from support.commands import run
from support.decks import Folder

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
WESTERN_CONSOLE = {"PYTHONIOENCODING": "cp1252"}

# One process for all the lines, since starting Python costs more than any of them.
EACH_LINE = """
import shlex, sys
from cardkit.cli import main

for line in sys.argv[1:]:
    sys.argv[1:] = shlex.split(line)
    try:
        main()
    except SystemExit as end:
        assert not end.code, line
"""


def run_all(environment, *lines):
    command = [sys.executable, "-c", EACH_LINE, *lines]
    result = subprocess.run(command, env=os.environ | environment, input=b"", capture_output=True)
    assert result.returncode == 0, result.stderr.decode(errors="replace")
    return result.stdout


@pytest.mark.parametrize("environment", [C_LOCALE, WESTERN_CONSOLE], ids=["C", "cp1252"])
def test_greek_and_polish_names_stop_no_command(tmp_path, environment):
    deck = Folder(tmp_path / "mi año").cards(
        "id: a, name: Żółć, picture: żółć.png", "id: b, name: Ωμέγα", settings="title: Łódź"
    )
    Image.new("RGB", (900, 900)).save(deck / "żółć.png")
    Folder(tmp_path).write("name,copies\nŻółć,2\nΩμέγα,1\n", "cards.csv")
    output = run_all(
        environment,
        "new copy --from 'mi año'",
        "build 'mi año' --out .",
        "audit 'mi año' --counting-sheet count.csv",
        "odds 'mi año' --want a --hand 1 --turn 0",
        "export 'mi año' --to csv",
        "text export 'mi año' --to po",
        "text add de copy",
        "import cards.csv listed",
        "diff copy listed",
    )
    assert "Ωμέγα".encode() in output or b"?????" in output
    assert "Ωμέγα" in (tmp_path / "count.csv").read_text(encoding="utf-8")


def test_a_game_in_the_c_locale_finds_its_deck_again(tmp_path):
    Folder(tmp_path / "mi Łódź").as_deal().replace("Gran Vía", "Żółć Ωμέγα")
    run_all(C_LOCALE, "play 'mi Łódź' --people 0 --seed 1 --record game.yaml", "replay game.yaml")
    assert run("replay", "game.yaml").exit_code == 0


@pytest.mark.parametrize("name", ["mi an\u0303o", "mazo\xa0🂡"], ids=["decomposed", "emoji"])
def test_a_record_finds_its_deck_whatever_the_folder_is_called(tmp_path, name):
    cardkit.play(Folder(tmp_path / name).as_deal(), record="game.yaml")
    assert run("replay", "game.yaml").exit_code == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no broken pipes of this sort")
def test_a_closed_pipe_ends_a_game_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "cardkit", *shlex.split("play --people 0 --seed 1")]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert result.stderr == b""
