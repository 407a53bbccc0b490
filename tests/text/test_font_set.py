import shutil

import pytest

from cardkit.deck.texts.translation_checks import source_hash

from support.decks import FONTS
from support.font_files import bars, chosen, colour_bars, font_set, variable_bars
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


def test_a_template_names_typefaces_of_its_own_and_the_decks_font_fills_their_gaps(deck):
    bars("ab", family="Deck").save(deck / "d.ttf")
    bars("a", family="Runes").save(deck / "r.ttf")
    bars("a", family="Runes", style="Bold").save(deck / "rb.ttf")
    bars("a", family="Hand").save(deck / "h.ttf")
    deck.face(
        "{type: text, text: 'a**a**bc', font: runes, box: [5, 5, 40, 20]}",
        "{type: text, text: a, style: note, box: [5, 30, 40, 20]}",
        "{type: text, text: '{name}', font: Title, box: [5, 55, 40, 20]}",
        more="fonts: {runes: {regular: r.ttf, bold: rb.ttf}, Hand: h.ttf}\nstyles: {note: {font: Hand}}",
    )
    deck.cards("id: a, name: a", settings="font: d.ttf")
    assert [each.font for each in deck.printed()[0].letters if each.text.strip()] == [
        "Runes-Regular",
        "Runes-Bold",
        "Deck-Regular",
        "FiraSans-Regular",
        "Hand-Regular",
        "Deck-Regular",
    ]
    assert [each.code for each in deck.diagnostics()] == []


@pytest.mark.parametrize(
    ("font", "fonts", "hint"),
    [
        ("runse", "{runes: r.ttf}", 'did you mean "runes"?'),
        ("text", "{blod: r.ttf}", 'did you mean "bold"?'),
        ("text", "{text: r.ttf}", 'the font for plain text goes under "regular"'),
    ],
)
def test_a_mistaken_name_of_a_typeface_is_reported(deck, font, fonts, hint):
    bars().save(deck / "r.ttf")
    deck.face(f"{{type: text, text: '{{name}}', font: {font}, box: [5, 5, 40, 20]}}", more=f"fonts: {fonts}")
    assert hint in [each.hint for each in deck.cards("id: a, name: A").diagnostics()]


def test_a_templates_variable_font_brings_its_bold_but_a_static_one_inherits_it(deck):
    deck.face(BOX, more="fonts: {regular: f.ttf}").cards("id: a, name: A")
    variable_bars().save(deck / "f.ttf")
    assert chosen(font_set(deck), "a", bold=True) == "Bars-Bold"
    bars().save(deck / "f.ttf")
    assert chosen(font_set(deck), "a", bold=True) == "FiraSans-Bold"


def test_fallbacks_are_tried_in_order_from_the_translations_to_the_templates(deck):
    for family, letters in {"German": "ᚠ", "First": "ᚠᚢ", "Second": "ᚠᚢᚦ", "Look": "ᚠᚢᚦᚨ♠"}.items():
        bars(letters, family).save(deck / f"{family}.ttf")
    deck.face(BOX, more="fonts: {fallback: Look.ttf}")
    deck.cards("id: a, name: A", settings="font: {fallback: [First.ttf, Second.ttf]}")
    deck.write("format: 1\nlanguage: de\nfont: {fallback: German.ttf}\ntexts: {}\n", "translations/de.yaml")
    fonts = font_set(deck, "de")
    families = [chosen(fonts, letter).partition("-")[0] for letter in "ᚠᚢᚦᚨ♠a"]
    assert families == ["German", "First", "Second", "Look", "Look", "FiraSans"]


def test_a_decks_regular_font_sets_in_titles_what_its_title_font_lacks(deck):
    bars("家").save(deck / "f.ttf")
    bars("a", "Heavy").save(deck / "t.ttf")
    fonts = font_set(deck.cards("id: a, name: A", settings="font: {regular: f.ttf, title: t.ttf}"))
    assert [chosen(fonts, each, "title") for each in "a家"] == ["Heavy-Regular", "Bars-Regular thickened"]


@pytest.mark.parametrize("font", ["e.ttf", "{regular: f.ttf, fallback: e.ttf}"])
def test_a_colour_font_wins_for_emoji_and_for_nothing_else(deck, font):
    colour_bars("1# ♠❤⚔🔥©\u20e3").save(deck / "e.ttf")
    bars("a❤🔥").save(deck / "f.ttf")
    fonts = font_set(deck.cards("id: a, name: A", settings=f"font: {font}"))
    for emoji in ("🔥", "❤\ufe0f", "♠\ufe0f", "1\ufe0f\u20e3", "⚔"):
        assert chosen(fonts, emoji, bold=True, italic=True) == "Colours-Regular"
    for text in ("1", "#", " ", "©", "♠", "⚔\ufe0e"):
        assert chosen(fonts, text) not in ("Colours-Regular", None)
    assert chosen(fonts, "🎲") == "NotoEmoji-Medium"
