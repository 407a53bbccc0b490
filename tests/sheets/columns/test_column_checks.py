"""What is in doubt about a table's columns is reported."""

import pytest

from support.commands import codes, done
from support.sheets import (
    counts,
    printed,
    said,
    saved,
)


def test_an_unknown_word_for_copies_is_offered_but_not_guessed(deck):
    file = saved("Nazwa,Moc,Sztuk w pudełku\nŻmija,4,5\nŁania,2,3\nĆma,1,2\n")
    output = done("import", file, deck, "--dry-run")
    assert counts(output) == (3, 3)
    assert '--copies: "Moc", "Sztuk w pudełku"' in said(output)
    assert counts(done("import", file, deck, "--copies", "Sztuk w pudełku")) == (3, 10)
    assert printed(deck, "Żmija", "Ćma") == [10, 5, 2]


@pytest.mark.parametrize("text", ["Name,Count,Qty\nFox,10,2\nOwl,20,3\n", "Name,Number\nFox,2\nOwl,3\n"])
def test_a_doubtful_quantity_column_is_warned_of(deck, text):
    output = done("import", saved(text), deck)
    assert (output["total"], codes(output)) == (5, ["unsure-copies"])


def test_a_stray_cell_is_warned_of(deck):
    output = done("import", saved("Name,Qty\nFox,2\nOwl,1,,too strong?\n"), deck)
    assert (counts(output), codes(output)) == ((2, 3), ["stray-cell"])
    assert "D3" in said(output)
