"""Folders, locales, consoles and pipes other than the developer's."""

import json
import os
import shlex
import subprocess
import sys

import pytest
from PIL import Image

import cardkit

from support.commands import run
from support.decks import Folder
from support.pdfs import read_pdf

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
WESTERN_CONSOLE = {"PYTHONIOENCODING": "cp1252"}
IN_EACH_ENVIRONMENT = pytest.mark.parametrize("environment", [C_LOCALE, WESTERN_CONSOLE], ids=["C", "cp1252"])

NAMES = ["Żółć", "Ωμέγα"]
ODDS = "odds 'mi año' --want a --want b --hand 1 --turn 0"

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


@pytest.fixture
def foreign_deck(tmp_path):
    deck = Folder(tmp_path / "mi año").cards(
        "id: a, name: Żółć, picture: żółć.png", "id: b, name: Ωμέγα", settings="title: Łódź"
    )
    Image.new("RGB", (900, 900)).save(deck / "żółć.png")
    return deck


@IN_EACH_ENVIRONMENT
def test_greek_and_polish_names_reach_every_file_whole(tmp_path, foreign_deck, environment):
    here = Folder(tmp_path).write("name,copies\nŻółć,2\nΩμέγα,1\n", "cards.csv")
    run_all(
        environment,
        "new copy --from 'mi año'",
        "build 'mi año' --out .",
        "audit 'mi año' --counting-sheet count.csv",
        "export 'mi año' --to csv",
        "text export 'mi año' --to po",
        "text add de copy",
        "import cards.csv listed",
        "diff copy listed",
    )
    assert [card.text for card in read_pdf(here / "cards.pdf")[0].cards] == NAMES
    for deck in ("copy", "listed"):
        assert [card.name for card in cardkit.load(deck).cards] == NAMES
    for file in (
        "count.csv",
        "output/mi año/mi año.csv",
        "output/mi año/mi año-en.po",
        "copy/translations/de.yaml",
    ):
        assert [name for name in NAMES if name in here.read(file)] == NAMES, file


@IN_EACH_ENVIRONMENT
def test_greek_and_polish_names_are_whole_in_json(foreign_deck, environment):
    output = json.loads(run_all(environment, f"{ODDS} --json"))
    assert [chance["name"] for chance in output["chances"]] == [*NAMES, "Żółć and Ωμέγα"]


@pytest.mark.parametrize("line", [ODDS, "diff starter 'mi año'"], ids=["in a table", "in a list"])
def test_greek_and_polish_names_are_shown_whole_in_the_c_locale(foreign_deck, line):
    output = run_all({"LC_ALL": "C"}, line).decode("utf-8")
    assert [name for name in NAMES if name in output] == NAMES


def test_a_western_console_loses_only_the_letters_that_it_lacks(foreign_deck):
    foreign_deck.replace("Ωμέγα", "Año 5 €")
    assert "?ó?? and Año 5 €" in run_all(WESTERN_CONSOLE, ODDS).decode("cp1252")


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
