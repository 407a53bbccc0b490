"""A new deck builds, however many columns its sheet has."""

import pytest

from support.commands import codes, done
from support.sheets import (
    printed,
    saved,
)


@pytest.mark.parametrize(
    "cell", ["7", "Legendary", "Draw two cards, then give one to the player on your left. " * 3], ids=len
)
@pytest.mark.parametrize("text", ["", "Each player draws a card and then discards one. " * 6], ids=len)
def test_a_sheet_with_more_than_a_card_holds_still_builds(deck, cell, text):
    headers, cells = [f"Stat {n}" for n in range(20)], [cell] * 20
    rows = [["Name", "Text", "Source", *headers], ["Fox", text, "https://example.org/" + "a" * 60, *cells]]
    output = done("import", saved("\n".join(map("\t".join, rows))), deck)
    assert "crowded" in codes(output)
    assert "stat-19" in deck.values()["cards"][0]
    assert printed(deck, "Stat 0", "example.org") == [1, 1, 0]
