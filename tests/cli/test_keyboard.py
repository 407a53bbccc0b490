import os
import re

from click.testing import CliRunner

from cardkit.cli import commands

from support.scripts import with_turn


def typing(keys, deck):
    return CliRunner().invoke(commands, ["play", os.fspath(deck)], input=keys, catch_exceptions=False).output


def test_among_whole_numbers_the_number_itself_is_typed(deck):
    with_turn(deck, 'finish({choose(player, {-1, 0, 3, 2, 1000}, "Which?"), 0})')
    for number in ("-1", "0", "2", "1000"):
        assert f"Player 1: {number}\n" in typing(f"{number}\n", deck)
    output = typing("1\n100\nq\n", deck)
    assert re.search(r"Which\?\s+-1\s+0\s+3\s+2\s+1000\s+number: choose", output)
    assert output.count("Type one of the numbers in the list.") == 2


def test_copies_are_counted_in_words_beside_a_name_with_a_times_sign(deck):
    cards = ("id: bun, name: Bun, copies: 3", "id: roll, name: Roll ×3")
    output = typing("q\n", with_turn(deck, "move(deck, hand[1]) choose(1, hand[1]) finish()", cards=cards))
    assert "Bun (3 copies)" in output
    assert "Roll ×3" in output
