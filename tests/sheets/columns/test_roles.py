"""Each column gets the role that its heading and its cells suggest."""

import pytest

from support.commands import done
from support.imports import (
    HEADERLESS,
)
from support.sheets import (
    copies,
    counts,
    printed,
    said,
    saved,
)


def test_with_no_header_a_few_repeated_words_are_the_kinds(deck):
    assert counts(done("import", saved(HEADERLESS), deck, "--no-header", "--copies", "D")) == (4, 10)
    assert [kind["name"] for kind in deck.values()["kinds"].values()] == ["Agua", "Tierra"]
    assert printed(deck, "Rana", "Oruga") == [10, 3, 4]


def test_number_columns_are_not_taken_for_copies(deck):
    output = done("import", saved("Name,Mass,HP,Tier\nRock,9,4,2\nLeaf,1,2,3\nLog,5,7,2\n"), deck)
    assert "no quantity column" in said(output)
    assert printed(deck, "Rock") == [3, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Card Number,Name\n7,Fox\n2,Owl\n4,Bat\n",
        "Number,Name\n1,Fox\n2,Owl\n4,Bat\n7,Cat\n",
        "Suit,Number\nRed,1\nRed,2\nRed,3\nBlue,1\nBlue,2\n",
        "Name,X,Y\nFox,3,2\nOwl,2,4\n",
        "Name,Attack,Defence,Total\nFox,1,2,3\nOwl,3,4,7\n",
        "Name,Amount\nFine,200\nPrize,50\n",
        "#,Name\n2,Fox\n3,Owl\n",
    ],
)
def test_a_numbering_a_rank_or_a_price_is_not_a_quantity(deck, text):
    cards = text.count("\n") - 1
    assert counts(done("import", saved(text), deck)) == (cards, cards)


@pytest.mark.parametrize(
    "header",
    [
        "Qty",
        "Copies",
        "Count",
        "@count",
        "Duplication",
        "Num",
        "Quantite",
        "Cantidad",
        "item-count",
        "Amount",
    ],
)
def test_each_usual_header_gives_the_copies(deck, header):
    done("import", saved(f"{header},Cost,Name\n3,1,Fox\n,2,Owl\n0,3,Bat\n"), deck)
    assert copies(deck) == {"Fox": 3, "Owl": 1, "Bat": 0}
