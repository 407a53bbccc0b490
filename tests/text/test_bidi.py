"""The expected levels are those that FriBidi gives."""

import pytest

from cardkit.text.bidi import embedding_levels, first_strong_level, visual_order


@pytest.mark.parametrize(
    ("text", "paragraph_level", "levels"),
    [
        ("אב 12 cd.", 1, "111221221"),
        ("ab אב 12.", 0, "000111220"),
        ("אב (cd) [גד ef]", 1, "111122111111221"),
        ("ab (אב) גד", 0, "0000110011"),
        ("אב cd(ef)", 1, "111222222"),
        ("اب 1,5 $3 -2", 1, "111222112112"),
        ("אב 1,5 $3 -2", 1, "111222122112"),
        ("اب\u200cج \ufffc a", 1, "11111112"),
        ("אב \u2066cd!\u2069 3", 1, "1111222112"),
        ("a \u2068אב!\u2069 3", 0, "000111000"),
        ("a\u202ebc\u202cd", 0, "001110"),
        ("אב \u202acd!\u202c ג", 1, "1111222211"),
        ("a אב \tג ", 0, "00110010"),
    ],
)
def test_each_character_gets_its_level(text, paragraph_level, levels):
    assert "".join(map(str, embedding_levels(text, paragraph_level))) == levels


@pytest.mark.parametrize(
    ("text", "level"),
    [("3 (אב) cd", 1), ("«cd» אב", 0), ("\u2066cd\u2069 אב", 1), ("3 + 4", None), ("", None)],
)
def test_the_first_letter_outside_isolates_gives_the_direction(text, level):
    assert first_strong_level(text) == level


def test_each_level_turns_its_stretch_round_once_more():
    assert visual_order([0, 1, 1, 2, 2, 1, 0]) == [0, 5, 3, 4, 2, 1, 6]


def test_embeddings_deeper_than_the_standard_allows_are_passed_over():
    assert embedding_levels("\u202b" * 200 + "א" + "\u202c" * 200, 0)[200] == 125
