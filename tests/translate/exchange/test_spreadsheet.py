from pathlib import Path

import openpyxl
import pytest

from support.commands import codes, done, refused
from support.exchange import exported, fill
from support.translations import GERMAN, harbour, translate


@pytest.fixture
def started(deck):
    return translate(harbour(deck), {})


def test_rows_sorted_without_the_last_column_are_named_once(started):
    book = openpyxl.load_workbook(file := fill(exported(started, "xlsx"), GERMAN))
    book.active["G2"], book.active["G3"] = book.active["G3"].value, book.active["G2"].value
    book.save(file)
    assert codes(done("text", "import", file, started)) == ["out-of-step"]
    done("build", started, "--lang", "de")


@pytest.mark.parametrize(("to", "cell"), [("xlsx", "C2"), ("csv", "C4")])  # the CSV gains two rows on top
def test_a_formulas_error_is_no_translation(started, to, cell):
    error = refused("text", "import", fill(exported(started, to), {"title": "#VALUE!"}), started)
    assert (error["code"], error["message"].split()[1]) == ("error-cell", cell)


def test_the_language_may_stand_in_wide_brackets(started):
    Path("texts.csv").write_text("key,text（de）\ntitle,Hafen\n", encoding="utf-8")
    assert done("text", "import", "texts.csv", started)["language"] == "de"
