"""Sheets of round and hexagonal pieces, read back from the pixels of the PDF."""

import math

import pytest

from support.exports import BLUE, GREEN, RED, WHITE

INKS = [RED, GREEN, BLUE]
# A piece is all of one ink, bleed included, with its own letter in the middle.
SIDE = """
    - {type: rectangle, fill: "{ink}", bleed: true}
    - {type: text, text: "{WORDS}", size: 5, align: centre, valign: middle}
"""
DPI = 200


def pieces(deck, settings, count):
    sides = (
        f"faces:\n  default:{SIDE.replace('WORDS', 'name')}backs:\n  default:{SIDE.replace('WORDS', 'text')}"
    )
    deck.write(f"format: 1\n{sides}", "template.yaml")
    cards = []
    for number in range(count):
        ink = '"#{:02x}{:02x}{:02x}"'.format(*INKS[number % 3])
        letter = "ABCDEFGHKLMNOPRSTUVXYZ"[number]
        cards.append(
            f"id: {letter}1, name: {letter}, ink: {ink}, back: {{ink: {ink}, text: {letter.lower()}}}"
        )
    return deck.cards(*cards, settings=settings)


def letters_of(page):
    """The pieces' letters are the only ones of 5 pt."""
    return [letter for letter in page.letters if round(letter.points) == 5 and letter.text.strip()]


def middle_of(letter):
    return (letter.left + letter.right) / 2, (letter.top + letter.bottom) / 2


def around(page, middle, radius, first_angle=0, step=15):
    angles = [math.radians(angle) for angle in range(first_angle, 360, step)]
    x, y = middle
    return [page.pixel(x + radius * math.cos(angle), y + radius * math.sin(angle), DPI) for angle in angles]


# Inside its margins an A4 sheet has 197.5 × 273 mm. Twelve rows of 25 mm circles take 25 + 11 × 21.65.
@pytest.mark.parametrize(
    ("settings", "count"),
    [("size: 25 mm", 7 * 11), ("size: 25 mm\nshape: round", 7 * 12), ("size: 25 mm\nshape: hexagon", 7 * 12)],
)
def test_staggered_rows_hold_more_than_a_grid(deck, settings, count):
    assert deck.cards(f"id: a, name: A, copies: {count}", settings=settings).build().pages == 1
    assert deck.cards(f"id: a, name: A, copies: {count + 1}", settings=settings).build().pages == 2


@pytest.mark.parametrize("shape", ["round", "hexagon", "hexagon\norientation: landscape"])
@pytest.mark.parametrize(
    "options", [{"backs": "duplex"}, {"backs": "duplex", "flip": "short", "gap": 1}, {"backs": "fold"}]
)
def test_each_back_lies_behind_its_piece_and_no_bleed_reaches_a_neighbour(deck, shape, options):
    pages = pieces(deck, f"size: 30 mm\nshape: {shape}", 17).pages(**options)
    front_page, back_page = pages[0], pages[-1]
    fronts = sorted(
        filter(lambda each: each.text.isupper(), letters_of(front_page)), key=lambda each: each.text
    )
    backs = {letter.text: letter for letter in letters_of(back_page)}
    assert len(fronts) == 17
    for number, front in enumerate(fronts):
        x, y = middle_of(front)
        back = backs[front.text.lower()]
        behind = (back_page.width - x, y) if back.degrees == 0 else (x, back_page.height - y)
        assert math.dist(middle_of(back), behind) < 0.8
        assert set(around(front_page, (x, y), 14.2)) == {INKS[number % 3]}
        assert set(around(back_page, behind, 14.5)) == {INKS[number % 3]}


def test_bleed_follows_a_circle_and_a_line_shows_where_to_cut(deck):
    (page,) = pieces(deck, "size: 30 mm\nshape: round", 1).pages()
    middle = middle_of(*letters_of(page))
    assert set(around(page, middle, 17.5)) == {RED}
    assert set(around(page, middle, 19.5, first_angle=45, step=90)) == {WHITE}


@pytest.mark.parametrize("shape", ["round", "hexagon", "rectangle"])
def test_a_piece_with_no_ink_has_a_line_to_cut_along(deck, shape):
    deck.cards("id: a, name: A", settings=f"size: 20 mm\nshape: {shape}")
    (page,) = deck.face("{type: text, text: H, size: 5, align: centre, valign: middle}").pages()
    x, y = middle_of(*letters_of(page))
    for edge in (x - 10, x + 10):
        assert min(page.pixel(edge + step / 20, y, 400)[0] for step in range(-4, 5)) < 100


def test_a_piece_larger_than_the_paper_is_left_out_and_not_recorded_as_printed(deck):
    kinds = "kinds: {card: {}, board: {size: 250 x 300 mm}}"
    deck.cards("id: a, name: A, kind: card", "id: b, name: B, kind: board", settings=kinds)
    result = deck.build()
    (warning,) = result.diagnostics
    assert (warning.code, warning.severity, warning.line) == ("paper", "warning", 3)
    assert "card b" in warning.message
    assert (result.total, result.pages) == (1, 1)
    assert deck.build(changed=True, paper="a3").total == 1


@pytest.mark.parametrize("setting", ["shape: round", "shape: hexagon", "corner_radius: 3"])
def test_a_new_shape_is_a_change_even_with_the_same_art(deck, setting):
    deck.face("{type: rectangle, fill: red}").cards("id: a, name: A", settings="size: 50 x 50 mm").build()
    deck.cards("id: a, name: A", settings="size: 50 x 50 mm\nshape: rectangle\ncorner_radius: 0")
    assert deck.build(changed=True).total == 0
    assert (
        deck.cards("id: a, name: A", settings=f"size: 50 x 50 mm\n{setting}").build(changed=True).total == 1
    )
