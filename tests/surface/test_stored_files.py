"""What users stored must open in every later release. The files in format-1 are never to be edited."""

import re
import shutil
from pathlib import Path

import pytest

import cardkit

from support.commands import codes, done, run
from support.decks import Folder
from support.pdfs import read_pdf


@pytest.fixture(autouse=True)
def stored(in_empty_folder):
    shutil.copytree(Path(__file__).parent / "format-1", ".", dirs_exist_ok=True)


@pytest.mark.parametrize(
    ("lang", "card", "rule"),
    [
        ("en", "A rival pays 5 p, or gives up Mill Lane.", "Gather 2 sets."),
        ("de", "Ein Gegner zahlt 5 p oder gibt Mühlenweg ab.", "Sammle 2 Sätze."),
    ],
)
def test_a_deck_with_its_rulebook_and_translation(lang, card, rule):
    built = cardkit.build("village", lang=lang)
    cards, rules = (read_pdf(file) for file in built.files)
    assert (built.total, built.diagnostics) == (23, ())
    assert card in cards[-1].cards[-1].text
    assert rule in rules[0].text


def test_a_contents_list_and_a_counting_sheet():
    assert cardkit.audit("village").ok
    assert cardkit.audit("village", counted="count.csv").reprint == "coin:1"


def test_a_template():
    assert [card.text for card in Folder(Path("wood")).printed()] == ["FOX Runs.", "FOX Runs.", "OWL Sees."]


def test_a_game_record():
    assert run("replay", "game.yaml").output.splitlines()[-1] == "Bot 2 gewinnt!"


def test_an_imports_memory():
    Folder(Path()).replace("Fox,2", "Vixen,5", "wood.csv")
    assert {(each["id"], each["new"]) for each in done("import", "wood.csv", "wood")["changes"]} == {
        ("fox", "Vixen"),
        ("fox", "5"),
    }


def test_the_records_of_a_build_and_an_export():
    Folder(Path("wood")).replace("Sees.", "Hoots.")
    assert "Owl" in [
        each["name"] for each in done("build", "wood", "--changed", "--out", "printed")["take_out"]
    ]
    assert codes(done("export", "wood", "--to", "png", "--out", "printed")) == []


@pytest.mark.parametrize(
    ("command", "new"),
    [
        ("import village.csv", "The Wharf"),
        ("text import village-de.po", "Weiler"),
        ("text import village-de.csv", "Weiler"),
    ],
)
def test_an_exported_file_with_an_edit(command, new):
    assert [each["new"] for each in done(*command.split(), "village")["changes"]] == [new]


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("village/deck.yaml", "check village"),
        ("village/box.yaml", "audit village"),
        ("village/rules.md", "check village"),
        ("village/translations/de.yaml", "check village --lang de"),
        ("wood/template.yaml", "check wood"),
        ("wood/imports.json", "import wood.csv wood"),
        ("printed/.last-build.json", "build wood --changed --out printed"),
        ("printed/.last-png-export.json", "export wood --to png --out printed"),
        ("game.yaml", "replay game.yaml"),
        ("count.csv", "audit village --counted count.csv"),
        ("village.csv", "import village.csv village"),
        ("village-de.csv", "text import village-de.csv village"),
        ("village-de.po", "text import village-de.po village"),
    ],
)
def test_a_newer_format_says_to_upgrade(file, command):
    content = re.sub(rb'((?i:format)"?: ?|sheet |texts )1', rb"\g<1>2", Path(file).read_bytes(), count=1)
    Path(file).write_bytes(content)
    result = run(*command.split())
    assert (result.exit_code, "upgrade cardkit" in result.output) == (1, True)
