"""A column that is hidden or skipped stays off the cards."""

import pytest

from support.commands import codes, done
from support.imports import (
    faces,
    hiding_xlsx,
    messages,
)
from support.sheets import (
    counts,
    printed,
    saved,
    workbook,
)


def test_a_shown_column_takes_the_role_of_a_hidden_one(deck):
    done("import", hiding_xlsx([["Name", "Text", "Description"], ["Hut", "Old.", "New."]], 9, "B"), deck)
    assert faces(deck) == ["Hut New."]


def test_a_hidden_quantity_still_counts(deck):
    assert counts(done("import", hiding_xlsx([["Name", "Qty"], ["Hut", 4]], 9, "B"), deck)) == (1, 4)


@pytest.mark.parametrize("header", ["Text", "Score"])
def test_a_column_that_is_hidden_later_still_prints_and_is_named(deck, header):
    workbook(Cards=[["Name", header], ["Hut", "Old."]])
    done("import", "cards.xlsx", deck)
    output = done("import", hiding_xlsx([["Name", header], ["Hut", "New."]], 9, "B"), deck)
    assert codes(output) == ["hidden-column"]
    assert printed(deck, "New.") == [1, 1]


@pytest.mark.parametrize("header", ["Text", "Score"])
def test_skipping_a_column_that_printed_takes_it_off_the_cards(deck, header):
    done("import", saved(f"Name,{header}\nHut,Old.\n"), deck)
    assert codes(done("import", "cards.csv", deck, "--skip", header)) == []
    assert faces(deck) == ["Hut"]
    assert "Old." in deck.read()


@pytest.mark.parametrize("header", ["Text", "Score", "Hit points"])
def test_a_hidden_column_prints_once_it_is_shown(deck, header):
    rows = [["Name", header], ["Hut", "Old."]]
    done("import", hiding_xlsx(rows, 9, "B"), deck)
    workbook(Cards=rows)
    assert codes(done("import", "cards.xlsx", deck)) == []
    assert printed(deck, "Old.") == [1, 1]


def test_a_hidden_column_of_a_further_list_is_named(deck):
    rows = [["Name", "Qty", "Rank", None, "Name", "Qty", "Rank"], ["Hut", 1, "a", None, "Boat", 1, "b"]]
    assert "column G " in messages(done("import", hiding_xlsx(rows, 9, "G"), deck), "hidden-column")[0]


def test_a_hidden_column_of_a_list_below_is_kept_off_too(deck):
    rows = [["Name", "Qty", "Rank"], ["Hut", 1, "xx"], [], ["Name", "Qty", "Range"], ["Boat", 1, "xx"]]
    done("import", hiding_xlsx(rows, 9, "C"), deck)
    assert printed(deck, "xx") == [2, 0]
