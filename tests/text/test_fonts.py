from support.decks import FONTS
from support.texts import BOX, make_font


def test_two_fonts_of_one_name_print_side_by_side(deck):
    make_font(deck / "f.ttf", "a")
    make_font(deck / "g.ttf", "家")
    deck.face(BOX).cards("id: a, name: A, text: a家", settings="font: {regular: f.ttf, fallback: g.ttf}")
    [card] = deck.printed()
    assert [each.font for each in card.letters] == ["Triangles", "Triangles"]
    assert card.text == "a家"


def test_a_damaged_font_is_named(deck):
    deck.write((FONTS / "FiraSans-Bold.ttf").read_bytes()[:5000], "f.ttf")
    problem = deck.cards("id: a, name: A", settings="font: f.ttf").problem()
    assert (problem.code, problem.line) == ("bad-font", 3)
