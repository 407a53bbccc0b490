"""The pictures that a sheet names are found, and copied into the deck."""

from pathlib import Path

import pytest

from support.commands import codes
from support.imports import (
    bring,
    cards_by_id,
    inks,
    paint,
)
from support.svgs import RED_SQUARE, image, svg


def test_pictures_of_one_name_in_two_folders_stay_apart_and_follow_their_originals(deck):
    sheet = "Name,Image\nA,cats/one.png\nB,C:\\Users\\me\\dogs\\ONE.PNG\nC,three\n"
    for name, colour in (("cats/one", "red"), ("dogs/one", "blue"), ("more/three", "lime")):
        paint(f"list/{name}.png", colour)
    bring(deck, sheet, file="list/cards.csv")
    assert inks(deck) == [(255, 0, 0), (0, 0, 255), (0, 255, 0)]
    paint("list/dogs/one.png", "black")
    paint(deck / cards_by_id(deck)["a"]["picture"], "yellow")
    bring(deck, sheet, file="list/cards.csv")
    assert inks(deck) == [(255, 255, 0), (0, 0, 0), (0, 255, 0)]


def test_a_sheet_brings_in_no_picture_from_outside_its_folder(deck):
    paint("secret.png", "red")
    output = bring(
        deck, f"Name,Picture\nA,../secret.png\nB,{Path('secret.png').absolute()}\n", file="list/cards.csv"
    )
    assert (codes(output), list(deck.path.rglob("*.png")), deck.build().total) == (
        ["missing-picture"] * 2,
        [],
        2,
    )


def test_a_sheet_inside_the_new_decks_folder_uses_its_pictures_where_they_are(deck):
    paint(deck / "img/a.png", "red")
    bring(deck, "Name,Picture\nA,a.png\n", file=deck / "cards.csv")
    assert cards_by_id(deck)["a"]["picture"] == "img/a.png"


def test_an_svg_is_copied_with_the_pictures_that_it_links_to_within_the_sheets_folder(deck):
    paint("list/photos/a.png", "blue", (9, 9))
    paint("secret.png", "red")
    for name, body in (("sun", RED_SQUARE), ("sea", image("photos/a.png")), ("spy", image("../secret.png"))):
        Path(f"list/{name}.svg").write_text(svg(body), encoding="utf-8")
    bring(deck, "Name,Image\nA,sun.svg\nB,sea\n", file="list/cards.csv")
    assert inks(deck) == [(255, 0, 0), pytest.approx((0, 0, 255), abs=4)]
    bring(deck, "Name,Image\nA,spy.svg\n", file="list/cards.csv")
    assert deck.read("art/spy.svg") == svg(image("../secret.png"))
    assert deck.problem().code == "missing-picture"
