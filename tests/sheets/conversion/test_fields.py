"""A column with no role becomes a field, and the two stay in step."""

import re

import pytest

from support.commands import codes, done
from support.imports import (
    HARBOUR_LIST,
    bring,
    cards_by_id,
    formatted,
)
from support.sheets import (
    printed,
    saved,
)


def test_a_field_of_numbers_stays_one_when_it_gets_a_decimal_comma(deck):
    for weight in (2, 1.5):
        done("import", formatted([["Nombre", "Kg"], ["Oso", weight]]), deck)
    assert deck.values()["fields"]["kg"]["type"] == "number"
    assert printed(deck, "1,5") == [1, 1]


def test_a_column_that_is_named_as_the_quantity_later_prints_no_more(deck):
    done("import", saved("Name,In the box\nHut,2\n"), deck)
    assert codes(done("import", "cards.csv", deck, "--copies", "In the box")) == []
    assert deck.values()["cards"] == [{"id": "hut", "name": "Hut", "copies": 2}]


def test_a_number_column_may_gain_a_word_and_a_cell_may_be_emptied(imported):
    bring(imported, HARBOUR_LIST.replace("4,1", "4,X").replace("Unloads.", ""))
    assert (cards_by_id(imported)["tug"]["power"], "text" in cards_by_id(imported)["crane"]) == ("X", False)


def test_a_renamed_column_keeps_its_field(imported):
    assert bring(imported, HARBOUR_LIST.replace("Power", "Might"))["changes"] == []
    assert imported.values()["fields"] == {"power": {"label": "Might", "type": "number"}}


@pytest.mark.parametrize(("side", "stays"), [("sheet", False), ("deck", True)])
def test_a_removed_column_is_listed_until_a_side_is_preferred(imported, side, stays):
    narrower = re.sub(r"(?m),(Power|\d)(,[^,]*)$", r"\2", HARBOUR_LIST)
    assert codes(bring(imported, narrower)) == ["removed-column"]
    bring(imported, narrower, "--prefer", side)
    assert (codes(bring(imported, narrower)), "power" in cards_by_id(imported)["tug"]) == ([], stays)
