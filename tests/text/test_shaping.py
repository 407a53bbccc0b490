import pytest

from support.texts import BOX, make_font


def test_latin_greek_and_cyrillic_print(deck):
    text = "Żółć Ελλάδα Москва ğış"
    assert deck.face(BOX).cards(f"id: a, name: A, text: {text}").printed()[0].text == text


def test_a_missing_letter_is_an_error_that_names_a_font(deck):
    problem = deck.cards("id: a, name: ᚠ").problem()
    assert problem.code == "missing-glyph"
    assert all(part in problem.message for part in ("U+16A0", "name of card a", "language en"))
    assert "Noto Sans" in problem.hint


@pytest.mark.parametrize(("text", "script"), [("ផ្ទះ", "Khmer"), ("ບ້ານ", "Lao"), ("ᠭᠡᠷ", "Mongolian")])
def test_a_script_that_would_be_misprinted_is_refused_even_with_a_font(deck, text, script):
    make_font(deck / "f.ttf", text)
    assert f"{script} script" in deck.cards(f"id: a, name: {text}", settings="font: f.ttf").problem().message


def test_letters_are_kerned(deck):
    kerned, parted = deck.face(BOX).cards("id: a, name: A, text: To", "id: b, name: A, text: T o").printed()
    space = 0.265 * 12 * 25.4 / 72  # in Fira Sans
    assert kerned.letters[1].left - kerned.left < parted.letters[1].left - parted.left - space - 0.1
