"""A workbook gives its sheets of cards, and no others."""

from support.commands import done
from support.sheets import (
    counts,
    printed,
    said,
    workbook,
)


def test_a_workbook_gives_its_sheets_of_cards_and_names_the_rest(deck):
    book = workbook(
        Notes=[["Remember to test the frogs."]],
        Pond=[["Name", "Copies", "Power"], ["Frog", 4, 1], ["Frog", 2, 3], ["Newt", 0, 2], ["Carp", None, 1]],
        Sky=[["Name", "qty", "Chance"], ["Hail", "3", 0.25]],
    )
    book["Sky"]["C2"].number_format = "0%"
    book.save("cards.xlsx")
    output = done("import", "cards.xlsx", deck)
    assert counts(output) == (5, 10)
    assert 'left out: "Notes"' in said(output)
    assert printed(deck, "Frog", "Newt", "Carp", "25%") == [10, 6, 0, 1, 3]


def test_of_twenty_sheets_the_six_with_cards_are_taken(deck):
    cards = {f"Set{n}": [["Name", "Qty", "Cost", "Text"], [f"Card {n}", 2, 1, "Go on."]] for n in range(5)}
    others = {f"Sums{n}": [["Turn", "Gold"], [1, 5], [2, n]] for n in range(9)}
    workbook(
        Intro=[["A game of six sets"]],
        People=[["Name", "Date", "Score"], ["Ann", "May", 4]],
        Odds=[["Type", "Count"], ["Spell", 12]],
        Glossary=[["Name", "Description"], ["Fly", "Cannot be blocked."]],
        Old=[["Name", "Qty", "Cost", "Text"], ["Dud", 9, 1, "Was cut."]],
        Events=[["Name", "Text"], ["Rain", "All get wet."]],
        **cards,
        **others,
    )
    output = done("import", "cards.xlsx", deck)
    assert counts(output) == (6, 11)
    assert all(f'"{name}"' in output["assumed"][0] for name in ("Intro", "People", "Old", *others))
