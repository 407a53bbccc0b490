"""At each limit the work is done; one past it, the refusal names the limit."""

from pathlib import Path

import pytest

from cardkit.diagnostics import DeckError, Diagnostics, SourceFile
from cardkit.files.tables.delimited import read_delimited
from cardkit.files.yaml.parsing import parse_yaml

from support.decks import FONTS

CARD = "id: a, name: A"


def parsed(text):
    return parse_yaml(SourceFile(Path("deck.yaml"), text), Diagnostics())


def test_a_file_may_have_10_mb(deck):
    text = deck.cards(CARD).read()
    assert deck.write(text.ljust(10_000_000, "#").encode()).diagnostics() == []
    assert "10 MB" in deck.write(text.ljust(10_000_001, "#").encode()).problem().message


def test_a_file_may_have_a_million_values():
    aliased = f"[&a [{'1,' * 998}], {'*a,' * 1000}"  # one list of 1,001 lists, each 999 with its numbers
    assert len(parsed(aliased + "]")) == 1001
    with pytest.raises(DeckError, match="1,000,000"):
        parsed(aliased + "1]")


def test_a_file_may_have_50_levels():
    assert parsed("[" * 50 + "]" * 50)
    with pytest.raises(DeckError, match="50 levels"):
        parsed("[" * 51 + "]" * 51)


def test_a_deck_may_have_20_000_cards_and_1_000_copies_of_one(deck):
    cards = [f"id: c{number}, name: C{number}, copies: 1000" for number in range(20)]
    assert deck.cards(*cards).diagnostics() == []
    assert "20,000 printed cards" in deck.cards(*cards, CARD).problem().message
    assert "limit of 1,000" in deck.cards(f"{CARD}, copies: 1001").problem().message


def test_a_text_may_have_20_000_letters(deck):
    text = "word " * 3999 + "words"
    assert deck.cards(CARD).write(text, "rules.md").diagnostics() == []
    assert "20,000 letters" in deck.write(text + "!", "rules.md").problem().message


@pytest.mark.parametrize("order", [list, reversed])
def test_texts_may_quote_one_another_20_deep_in_any_order(deck, order):
    def chain(depth):
        cards = [f"id: c{number}, name: '{{cards.c{number + 1}}}'" for number in range(depth)]
        return deck.cards(*order([*cards, f"id: c{depth}, name: A"]))

    assert chain(20).diagnostics() == []
    assert "limit of 20" in chain(21).problem().message


def test_a_text_that_a_circle_quotes_is_not_blamed_for_it(deck):
    deck.cards(CARD, "id: b, name: '{cards.a} {cards.b}'")
    assert "of card b" in deck.problem().message


def test_a_font_may_have_250_mb(deck):
    deck.cards(CARD, settings="font: a.ttf").write((FONTS / "FiraSans-Regular.ttf").read_bytes(), "a.ttf")
    with (deck / "a.ttf").open("r+b") as font:
        font.truncate(250_000_000)
        assert deck.diagnostics() == []
        font.truncate(250_000_001)
    assert "250 MB" in deck.problem().message


def test_a_sheet_may_span_five_million_cells():
    def sheet(width):
        text = "sep=,\nname" + "\n" * 999 + "," * (width - 1) + "x"
        return read_delimited(SourceFile(Path("cards.csv"), text), bool)

    assert len(sheet(5000).rows) == 2
    with pytest.raises(DeckError, match="5,000,000 cells"):
        sheet(5001)
