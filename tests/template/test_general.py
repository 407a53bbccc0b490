"""The general template, on the cards that spreadsheets give."""

import pytest
from PIL import Image

FLAVOUR = "flavour: It hums while it welds."


def words(letters):
    return "text: " + ("take one coin from the bank " * 60)[:letters].strip()


def with_fields(deck, count, card, settings=""):
    Image.new("RGB", (900, 900), "red").save(deck / "a.png")
    fields = ", ".join(f"f{number}: {{label: Speed}}" for number in range(count))
    values = "".join(f", f{number}: {number}" for number in range(count))
    return deck.cards(f"id: a, name: A, {card}{values}", settings=f"fields: {{{fields}}}\n{settings}")


@pytest.mark.parametrize("art", ["kind: tool", "icon: star", "picture: a.png"])
@pytest.mark.parametrize(
    ("count", "letters", "settings"),
    [(4, 400, ""), (12, 150, ""), (12, 100, "orientation: landscape"), (4, 120, "size: mini")],
)
def test_a_crowded_card_fits(deck, art, count, letters, settings):
    assert with_fields(deck, count, f"{art}, {words(letters)}, {FLAVOUR}", settings).diagnostics() == []


@pytest.mark.parametrize("art", ["kind: tool", "icon: star", "picture: a.png"])
def test_only_the_long_text_of_an_overfull_card_is_blamed(deck, art):
    problem = with_fields(deck, 4, f"{art}, {words(1500)}, {FLAVOUR}").problem()
    assert problem.message.startswith("the text of card a does not fit")


def test_a_name_alone_is_set_large_in_the_middle(deck):
    [card] = deck.cards("id: a, name: Cat").printed()
    assert card.text == "Cat"
    assert card.letters[0].points > 20
    assert 35 < card.letters[0].top - card.top < 50


def test_a_number_for_a_name_is_smaller_than_the_text(deck):
    [card] = deck.cards("id: a, name: 7, text: Why").printed()
    sizes = {letter.text: letter.points for letter in card.letters}
    assert sizes["7"] < sizes["W"]
