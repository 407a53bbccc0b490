"""An import as a whole: what it remembers, checks and writes."""

from pathlib import Path

import pytest

from support.commands import refused
from support.imports import (
    HARBOUR_LIST,
    bring,
)


def test_importing_again_remembers_the_columns_and_changes_nothing(imported):
    before, output = imported.files(), bring(imported, HARBOUR_LIST)
    assert (output["total"], output["changes"], output["diagnostics"], imported.files()) == (
        9,
        [],
        [],
        before,
    )


def test_a_dry_run_and_a_faulty_sheet_write_nothing(imported):
    before = imported.files()
    assert len(bring(imported, HARBOUR_LIST.replace("Tug,4", "Tug,9"), "--dry-run")["changes"]) == 1
    Path("cards.csv").write_text(
        HARBOUR_LIST.replace("Tug", "Barge").replace("Fog,2", "Fog,2000"), encoding="utf-8"
    )
    error = refused("import", "cards.csv", imported)
    assert (error["file"], error["line"], imported.files()) == ("cards.csv", 4, before)


def test_what_does_not_fit_is_listed_by_its_row_and_a_draft_prints_it(deck):
    (warning,) = bring(deck, f"Name,Text\nShort,Fine.\nLong,{'word ' * 500}\n")["diagnostics"]
    assert (warning["code"], warning["file"], warning["line"]) == ("text-fit", "cards.csv", 3)
    assert refused("build", deck)["code"] == "text-fit"
    assert deck.build(draft=True).total == 2


@pytest.mark.parametrize("content", ["{", "[]", '{"format": 1, "sheets": [{"file": 1, "sheet": ""}]}'])
def test_a_damaged_memory_is_named(imported, content):
    assert refused("import", "cards.csv", imported.write(content, "imports.json"))["file"].endswith(
        "imports.json"
    )
