"""The sheet stays the master, and what was changed in the deck is not lost."""

from pathlib import Path

import pytest

from support.commands import codes, done
from support.imports import (
    HARBOUR_LIST,
    bring,
    cards_by_id,
    exported_workbook,
    faces,
    hiding_xlsx,
)
from support.sheets import (
    copies,
    said,
)


def test_following_the_warning_takes_the_hidden_card_out(deck):
    done("import", hiding_xlsx(), deck)
    done("import", hiding_xlsx(), deck, "--skip-hidden")
    assert list(copies(deck)) == ["Hut", "Boat"]


def test_a_hidden_card_that_was_edited_in_the_deck_is_not_lost(deck):
    done("import", hiding_xlsx(), deck)
    done("text", "set", "cards.raft.name", "Ferry", deck)
    assert codes(done("import", hiding_xlsx(), deck, "--skip-hidden")) == ["removed-row"]
    assert "Ferry" in copies(deck)


def test_a_hidden_card_with_a_comment_is_not_lost(deck):
    done("import", hiding_xlsx(), deck)
    deck.replace("name: Raft", "name: Raft  # too slow?")
    assert "is hidden in the sheet" in said(done("import", hiding_xlsx(), deck, "--skip-hidden"))
    assert "# too slow?" in deck.read()


def test_a_hidden_earlier_version_of_a_card_is_taken_out(deck):
    file = hiding_xlsx([["Name", "Text"], ["Hut", "Old."], ["Hut", "New."]], 2, "Z")
    done("import", file, deck)
    assert codes(done("import", file, deck, "--skip-hidden")) == []
    assert faces(deck) == ["Hut New."]


def test_skipping_the_filtered_rows_of_an_export_leaves_their_cards(deck):
    deck.cards("id: a, name: A", "id: b, name: B")
    book, file = exported_workbook(deck)
    book.active.row_dimensions[2].hidden = True
    book.active["B3"] = "Bee"
    book.save(file)
    assert codes(done("import", file, deck, "--skip-hidden")) == []
    assert list(copies(deck)) == ["A", "Bee"]


def test_another_sheet_neither_erases_nor_takes_over_cards(imported):
    output = bring(
        imported, "Name,Qty,Text\nFog,1,Rolls in.\nSun,1,Shines.\n", "--prefer", "sheet", file="weather.csv"
    )
    assert [(each["id"], each["old"]) for each in output["changes"]] == [("fog-2", None), ("sun", None)]
    assert bring(imported, HARBOUR_LIST, "--prefer", "sheet")["changes"] == []
    assert list(cards_by_id(imported)) == ["tug", "crane", "fog", "fog-2", "sun"]


@pytest.mark.parametrize(("side", "text"), [("sheet", "Hoists."), ("deck", "Lifts.")])
def test_a_cell_changed_on_both_sides_is_listed_until_a_side_is_preferred(imported, side, text):
    imported.replace("Unloads.", "Lifts.").replace("Moves a", "Tows a")
    sheet = HARBOUR_LIST.replace("Unloads.", "Hoists.").replace("Fog,2", "Fog,5")
    (warning,) = bring(imported, sheet)["diagnostics"]
    assert (warning["line"], "Hoists." in warning["message"], "Lifts." in warning["message"]) == (
        3,
        True,
        True,
    )
    assert [(card["copies"], card["text"]) for card in cards_by_id(imported).values()] == [
        (4, "Tows a ship."),
        (3, "Lifts."),
        (5, "Nobody sails."),
    ]
    bring(imported, sheet, "--prefer", side)
    assert (codes(bring(imported, sheet)), cards_by_id(imported)["crane"]["text"]) == ([], text)


def test_a_card_deleted_by_hand_does_not_come_back_unasked(imported):
    imported.write(imported.read().split("  - id: fog")[0])
    assert (codes(bring(imported, HARBOUR_LIST)), list(cards_by_id(imported))) == (
        ["conflict"],
        ["tug", "crane"],
    )
    bring(imported, HARBOUR_LIST, "--prefer", "sheet")
    assert list(cards_by_id(imported)) == ["tug", "crane", "fog"]


def test_edits_made_through_an_export_outlive_the_masters_next_import(imported):
    (file,) = done("export", imported, "--to", "csv")["files"]
    Path(file).write_bytes(Path(file).read_bytes().replace(b"Crane", b"Derrick"))
    done("import", file, imported)
    assert (bring(imported, HARBOUR_LIST)["changes"], cards_by_id(imported)["crane"]["name"]) == (
        [],
        "Derrick",
    )
