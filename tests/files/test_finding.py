from pathlib import Path

import pytest
from PIL import Image

import cardkit


@pytest.mark.parametrize(
    "name", ["../secret.png", "art/../../secret.png", "..\\secret.png", "C:/secret.png", "ABSOLUTE"]
)
def test_no_path_leaves_the_deck_even_in_a_draft(deck, name):
    Image.new("RGB", (900, 900)).save("secret.png")
    name = name.replace("ABSOLUTE", str(Path("secret.png").absolute()))
    deck.cards(f"id: a, name: A, picture: '{name}'")
    with pytest.raises(cardkit.DeckError, match="outside the deck"):
        deck.build(draft=True)


@pytest.mark.parametrize("link", ["a.png", "font.ttf", "rules.md", "template.yaml", "icons/star.png"])
def test_no_link_leaves_the_deck(deck, link):
    Path("secret").write_bytes(b"")
    try:
        (deck / link).symlink_to(Path("secret").absolute())
    except OSError:
        pytest.skip("this system does not let the tests make links")
    deck.cards("id: a, name: A, picture: a.png, icon: star", settings="font: font.ttf")
    assert "outside-deck" in [each.code for each in deck.diagnostics()]


def test_a_path_typed_on_another_system_is_found(deck):
    Image.new("RGB", (900, 900)).save(deck / "art/Cancio\u0301n.PNG")
    assert deck.cards("id: a, name: A, picture: Art\\canción.png").diagnostics() == []


def test_a_rulebook_saved_as_txt_is_not_passed_over(deck):
    assert deck.cards("id: a, name: A").write("Hello.", "rules.md.txt").problem().hint == "rename it rules.md"
