import shutil

from cardkit.deck.texts.translation_checks import source_hash

from support.decks import FONTS
from support.texts import BOX, lines_of, make_font


def test_a_translation_may_bring_its_own_font(deck):
    make_font(deck / "f.ttf", "家")
    entry = f"cards.a.text: {{text: {'家' * 12}, source: '{source_hash('Home')}'}}"
    deck.write(f"format: 1\nlanguage: ja\nfont: f.ttf\ntexts:\n  {entry}\n", "translations/ja.yaml")
    [card] = deck.face(BOX).cards("id: a, name: A, text: Home").printed(lang="ja")
    assert lines_of(card) == ["家" * 9, "家" * 3]


def test_the_decks_font_comes_first_and_the_bundled_one_fills_its_gaps(deck):
    make_font(deck / "f.ttf", "ab")
    [card] = deck.face(BOX).cards("id: a, name: A, text: abc", settings="font: f.ttf").printed()
    assert [each.font for each in card.letters] == ["Triangles", "Triangles", "FiraSans-Regular"]


def test_bold_shows_in_a_font_that_has_none(deck):
    shutil.copy(FONTS / "FiraSans-Regular.ttf", deck / "f.ttf")
    deck.face(BOX).cards(
        "id: a, name: A, text: word", "id: b, name: A, text: '**word**'", settings="font: f.ttf"
    )
    usual, bold = (sum(card.image(300).convert("L").histogram()[:128]) for card in deck.printed())
    assert bold > usual * 1.2


def test_emphasis_uses_the_right_fonts(deck):
    [card] = deck.face(BOX).cards("id: a, name: A, text: 'a **b** *c* ***d***'").printed()
    assert [each.font.split("-")[1] for each in card.letters] == ["Regular", "Bold", "Italic", "BoldItalic"]
