"""A folder of finished faces is imported as a list."""

import pytest

from support.commands import done
from support.imports import (
    cards_by_id,
    inks,
    paint,
)


@pytest.mark.parametrize(
    ("pixels", "size"),
    [((750, 1050), (63.5, 88.9)), ((825, 1125), (63.5, 88.9)), ((1425, 825), (120.65, 69.85))],
)
def test_a_folder_of_finished_faces_prints_at_their_size_with_their_copies(deck, pixels, size):
    for name, colour in (("card 10", "blue"), ("card 2 x2", "red"), ("back", "black")):
        paint(f"faces/{name}.png", colour, pixels)
    output = done("import", "faces", deck)
    assert (output["distinct"], output["total"], output["diagnostics"]) == (2, 3, [])
    first = deck.pages()[0].slots[0]
    assert (first.right - first.left, first.bottom - first.top) == pytest.approx(size, abs=0.1)
    assert inks(deck)[:3] == [(255, 0, 0), (255, 0, 0), (0, 0, 255)]
    assert {card["back"] for card in cards_by_id(deck).values()} == {"art/back.png"}
