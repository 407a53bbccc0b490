import json

from support.commands import done

# What format 1's release recorded for the deck below. It printed no ligatures.
RECORD = {
    "format": 1,
    "language": "en",
    "paper": "a4",
    "low_ink": False,
    "has_backs": False,
    "rulebook": "67e3b0c44298fc1c149a",
    "cards": [["a", "A", "", 1, "baeff3d6746dbfd490c6", ""], ["b", "B", "", 1, "8d06067e240800c13d17", ""]],
}


def test_a_card_that_differs_only_by_its_ligatures_is_not_printed_again(deck, tmp_path):
    deck.face("{type: text, text: '{text}', size: 12, align: centre, box: [5, 5, 40, 20]}")
    deck.cards("id: a, name: A, text: The first office fine", "id: b, name: B, text: A fine")
    (tmp_path / ".last-build.json").write_text(json.dumps(RECORD), encoding="utf-8")
    assert done("build", deck.path, "--changed", "--out", tmp_path)["total"] == 0

    deck.replace("A fine", "A file")
    changes = done("build", deck.path, "--changed", "--out", tmp_path)
    assert [card["id"] for card in changes["take_out"]] == ["b"]


def test_a_card_whose_lines_only_break_elsewhere_is_not_printed_again(deck, tmp_path):
    deck.face("{type: text, text: '{text}', size: 12, box: [5, 5, 30, 30]}")
    deck.cards("id: a, name: A, text: Vous prenez tout ! Vous criez « encore » ; et 2 cartes")
    # The release let the closing quotation mark start a line.
    record = {**RECORD, "cards": [["a", "A", "", 1, "30e7dda10952f2b45136", ""]]}
    (tmp_path / ".last-build.json").write_text(json.dumps(record), encoding="utf-8")
    assert done("build", deck.path, "--changed", "--out", tmp_path)["total"] == 0
