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


def rows_of(card):
    """The left and right ends of each line, from the card's left edge."""
    rows = []
    for letter in card.letters:
        if not letter.text.strip():
            continue
        if not rows or letter.right - card.left < rows[-1][1] - 2:
            rows.append([letter.left - card.left, 0])
        rows[-1][1] = letter.right - card.left
    return rows


@pytest.mark.parametrize("text", ["mm m mmm m mm m mmm mm m m mmm m mm", "家" * 8 + "「家家」" + "家" * 9])
def test_justified_lines_reach_both_sides_but_for_the_last(deck, text):
    make_font(deck / "f.ttf", "家「」")
    deck.face(BOX.replace("size: 12", "size: 12, align: justify"))
    [card] = deck.cards(f"id: a, name: A, text: {text}", settings="font: {fallback: f.ttf}").printed()
    *full, last = rows_of(card)
    assert len(full) == 2
    assert full == [[pytest.approx(5, abs=0.5), pytest.approx(45, abs=0.5)]] * 2
    assert last[0] == pytest.approx(5, abs=0.5)
    assert last[1] < 40


def test_a_justified_line_takes_a_hyphen_rather_than_wide_gaps(deck):
    deck.face(BOX.replace("size: 12", "size: 12, align: justify"))
    [card] = deck.cards("id: a, name: A, text: We all want information now").printed()
    first, second = lines_of(card)
    assert (first[:-1], second) == ("Weallwantinforma", "tionnow")


def test_a_justified_korean_line_divides_a_word_rather_than_have_wide_gaps(deck):
    deck.face(BOX.replace("size: 12", "size: 12, align: justify"))
    [card] = deck.cards("id: a, name: A, text: 모든 사람이 이야기꾼에게서는 배운다").printed()
    first, second = lines_of(card)
    assert first.startswith("모든사람이이야")
    assert first + second == "모든사람이이야기꾼에게서는배운다"


def test_no_french_line_starts_with_its_spaced_punctuation(deck):
    texts = [f"{'i' * count} mmmm « mm » !" for count in range(1, 22)]
    deck.face(BOX).cards(*(f"id: c{n}, name: A, text: {text}" for n, text in enumerate(texts)))
    assert {line for card in deck.printed() for line in lines_of(card)[1:]} == {"«mm»!", "mmmm«mm»!"}


@pytest.mark.parametrize("bound", ["2 ♠", "+1/+1", "« a »"])
def test_a_justified_line_parts_nothing_that_belongs_together(deck, bound):
    deck.face(BOX.replace("size: 12", "size: 12, align: justify"))
    deck.cards(*(f"id: c{n}, name: A, text: {'i' * n} mmmmmmmm {bound} m" for n in range(1, 10)))
    for card in deck.printed():
        assert any(bound.replace(" ", "") in line for line in lines_of(card))


@pytest.mark.parametrize("word", ["國", "بِسْمِ", "ญี่ปุ่น", "क्रूर्"])
def test_lines_of_tall_letters_never_touch(deck, word):
    deck.face(BOX.replace("size: 12", "size: 14, leading: 0.7, gap: 0"))
    [card] = deck.cards(f'id: a, name: A, text: "{word}\\n{word}"').printed()
    image = card.image(300).convert("L").point(lambda level: 255 * (level < 200))
    inset = image.width // 20  # leaves out the crop marks
    ink = image.crop((inset, inset, image.width - inset, image.height - inset))
    _, top, _, bottom = ink.getbbox()
    middle = (top + bottom) // 2
    assert ink.crop((0, middle, ink.width, middle + 1)).getbbox() is None
