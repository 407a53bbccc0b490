import pytest

from support.texts import BOX, lines_of, make_font


def test_a_break_that_is_not_needed_prints_no_hyphen(deck):
    assert deck.face(BOX).cards("id: a, name: A, text: sun\\-flower").printed()[0].text == "sunflower"


def test_chinese_wraps_with_a_fallback_font_and_no_line_starts_with_a_stop(deck):
    make_font(deck / "f.ttf", "家。")
    text = "家" * 9 + "。" + "家" * 12
    [card] = (
        deck.face(BOX).cards(f"id: a, name: A, text: {text}", settings="font: {fallback: f.ttf}").printed()
    )
    assert "".join(each.text for each in card.letters) == text
    assert card.letters[8].top == pytest.approx(card.letters[9].top)
    assert card.letters[8].top > card.letters[7].top


@pytest.mark.parametrize("closing", "、。」）！？ーっ～％｣")
def test_no_japanese_line_starts_with_a_closing_sign_or_ends_with_an_opening_one(deck, closing):
    make_font(deck / "f.ttf", f"家「{closing}")
    texts = ["家" * 9 + closing + "家", "家" * 8 + "「家家"]  # nine letters fill a line
    deck.face(BOX).cards(
        *(f"id: c{n}, name: A, text: {text}" for n, text in enumerate(texts)), settings="font: f.ttf"
    )
    assert [lines_of(card) for card in deck.printed()] == [["家" * 8, f"家{closing}家"], ["家" * 8, "「家家"]]


@pytest.mark.parametrize(
    ("ending", "last_line"),
    [("2 {icon:coin} x", "2x"), ("**2** {icon:coin} x", "2x"), ("a {icon:coin} x", "x"), ("a\\_mm", "amm")],
)
def test_a_number_keeps_its_icon_and_a_no_break_space_binds_words(deck, ending, last_line):
    [card] = deck.face(BOX).cards(f'id: a, name: A, text: "mmmmmmmmmm {ending}"').printed()
    assert lines_of(card)[1:] == [last_line]
