"""The header is found, and no card is lost in finding it."""

import pytest

from support.commands import done, refused
from support.imports import (
    HEADERLESS,
)
from support.sheets import (
    counts,
    said,
    saved,
)


@pytest.mark.parametrize(
    "text",
    [
        HEADERLESS,
        "Fox,Ability,Runs\nOwl,Item,Flies\nBat,Effect,Hangs\n",
        "Crown,Hearts,King\nCup,Hearts,3\nKey,Clubs,4\n",
        "Fox\nOwl\n",
    ],
)
def test_the_first_card_is_not_taken_for_a_header(deck, text):
    assert "--no-header" in refused("import", saved(text), deck)["hint"]
    assert done("import", "cards.csv", deck, "--no-header")["distinct"] == text.count("\n")


def test_a_header_in_unknown_words_is_a_stated_guess(deck):
    output = done("import", saved("Eläin,Voima\nKettu,3\nKarhu,9\n"), deck)
    assert counts(output) == (2, 2)
    assert "--no-header" in said(output)


def test_cards_above_the_header_are_not_lost_silently(deck):
    output = done("import", saved("Fox,2\nName,Qty\nOwl,3\n"), deck)
    assert [(each["code"], each["line"]) for each in output["diagnostics"]] == [("skipped-row", 1)]
