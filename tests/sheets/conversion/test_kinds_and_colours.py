"""The kinds and colours that a sheet names are declared in the deck."""

from support.commands import done
from support.sheets import (
    saved,
)


def test_kinds_that_differ_by_a_sign_stay_apart(deck):
    done("import", saved("Name,Type\nAnn,A+\nBen,A-\nCid,a+\n"), deck)
    kinds = deck.values()["kinds"]
    assert [kinds[card["kind"]]["name"] for card in deck.values()["cards"]] == ["A+", "A-", "A+"]
