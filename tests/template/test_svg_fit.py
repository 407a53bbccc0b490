"""How much of an SVG shows in a frame of another proportion."""

import pytest

from support.svgs import printed_at, showing, svg

RED, BLUE = (255, 0, 0), (0, 0, 255)
TALL = 'viewBox="0 0 100 200"'
FIGURE = '<path d="M30 0h40v30H30z" fill="red"/><path d="M30 30h40v170H30z" fill="blue"/>'  # its head is red
BACKGROUND = '<rect x="1" width="98" height="200" fill="green"/>'


@pytest.mark.parametrize(
    ("body", "picture", "at_the_top"),
    [
        (FIGURE, "a.svg", RED),
        (FIGURE, "{file: a.svg, fit: crop}", BLUE),
        (BACKGROUND + FIGURE, "a.svg", BLUE),
    ],
)
def test_only_a_drawing_with_no_background_and_no_settings_is_shown_whole(deck, body, picture, at_the_top):
    showing(deck, svg(body, TALL), picture=picture)
    assert printed_at(deck, (50, 7)) == [at_the_top]
