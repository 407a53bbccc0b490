import math
import shutil

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import cardkit
from cardkit.deck.translation_checks import source_hash

from support.decks import FONTS

BOX = "{type: text, text: '{text}', size: 12, box: [5, 5, 40, 20]}"


def make_font(path, letters):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    glyph, names = pen.glyph(), [".notdef", *(f"u{ord(letter):x}" for letter in letters)]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, glyph))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)


def lines_of(card):
    lines, left = [], math.inf
    for letter in card.letters:
        if letter.text.strip():
            lines += [""] if letter.left < left else []
            lines[-1] += letter.text
            left = letter.left
    return lines


def test_longer_text_shrinks_whole_until_it_is_refused(deck):
    sizes = []
    for count in range(5, 80, 4):
        deck.face(BOX).cards(f"id: a, name: A, text: {'word ' * count}")
        if diagnostics := deck.diagnostics():
            assert diagnostics[0].message == "the text of card a does not fit, even at 7 pt (language en)"
            break
        [card] = deck.printed()
        assert card.text.split() == ["word"] * count
        assert all(each.right <= card.left + 45.1 and each.bottom <= card.top + 25.1 for each in card.letters)
        sizes.append(round(card.letters[0].points, 2))
    assert diagnostics
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] == 12
    assert 7 <= sizes[-1] < 8


def test_a_word_too_wide_is_named_and_can_be_given_a_break(deck):
    word = "Donaudampfschifffahrts{}gesellschaftskapitän"
    assert word[:20] in deck.face(BOX).cards(f"id: a, name: A, text: {word.format('')}").problem().hint
    deck.cards("id: a, name: A, text: " + word.format("\\-"))
    assert deck.printed()[0].text.replace(" ", "") == word.format("-")


def test_a_break_that_is_not_needed_prints_no_hyphen(deck):
    assert deck.face(BOX).cards("id: a, name: A, text: sun\\-flower").printed()[0].text == "sunflower"


def test_latin_greek_and_cyrillic_print(deck):
    text = "Żółć Ελλάδα Москва ğış"
    assert deck.face(BOX).cards(f"id: a, name: A, text: {text}").printed()[0].text == text


def test_a_missing_letter_is_an_error_that_names_a_font(deck):
    problem = deck.cards("id: a, name: 家").problem()
    assert problem.code == "missing-glyph"
    assert all(part in problem.message for part in ("U+5BB6", "name of card a", "language en"))
    assert "Noto Sans JP" in problem.hint


@pytest.mark.parametrize(
    ("text", "script"), [("بيت", "Arabic"), ("בית", "Hebrew"), ("घर", "Devanagari"), ("บาน", "Thai")]
)
def test_a_script_that_would_be_misprinted_is_refused_even_with_a_font(deck, text, script):
    make_font(deck / "f.ttf", text)
    assert f"{script} script" in deck.cards(f"id: a, name: {text}", settings="font: f.ttf").problem().message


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


def test_a_translation_may_bring_its_own_font(deck):
    make_font(deck / "f.ttf", "家")
    entry = f"cards.a.text: {{text: {'家' * 12}, source: '{source_hash('Home')}'}}"
    deck.write(f"format: 1\nlanguage: ja\nfont: f.ttf\ntexts:\n  {entry}\n", "translations/ja.yaml")
    [card] = deck.face(BOX).cards("id: a, name: A, text: Home").printed(lang="ja")
    assert lines_of(card) == ["家" * 9, "家" * 3]


@pytest.mark.parametrize(
    ("ending", "last_line"),
    [("2 {icon:coin} x", "2x"), ("**2** {icon:coin} x", "2x"), ("a {icon:coin} x", "x"), ("a\\_mm", "amm")],
)
def test_a_number_keeps_its_icon_and_a_no_break_space_binds_words(deck, ending, last_line):
    [card] = deck.face(BOX).cards(f'id: a, name: A, text: "mmmmmmmmmm {ending}"').printed()
    assert lines_of(card)[1:] == [last_line]


def test_the_decks_font_comes_first_and_the_bundled_one_fills_its_gaps(deck):
    make_font(deck / "f.ttf", "ab")
    [card] = deck.face(BOX).cards("id: a, name: A, text: abc", settings="font: f.ttf").printed()
    assert [each.font for each in card.letters] == ["Triangles", "Triangles", "FiraSans-Regular"]


def test_two_fonts_of_one_name_print_side_by_side(deck):
    make_font(deck / "f.ttf", "a")
    make_font(deck / "g.ttf", "家")
    deck.face(BOX).cards("id: a, name: A, text: a家", settings="font: {regular: f.ttf, fallback: g.ttf}")
    [card] = deck.printed()
    assert [each.font for each in card.letters] == ["Triangles", "Triangles-1"]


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


def test_letters_are_kerned(deck):
    kerned, parted = deck.face(BOX).cards("id: a, name: A, text: To", "id: b, name: A, text: T o").printed()
    space = 0.265 * 12 * 25.4 / 72  # in Fira Sans
    assert kerned.letters[1].left - kerned.left < parted.letters[1].left - parted.left - space - 0.1


def test_a_damaged_font_is_named(deck):
    deck.write((FONTS / "FiraSans-Bold.ttf").read_bytes()[:5000], "f.ttf")
    problem = deck.cards("id: a, name: A", settings="font: f.ttf").problem()
    assert (problem.code, problem.line) == ("bad-font", 3)


def test_a_draft_prints_faulty_cards_and_marks_only_those(deck):
    deck.cards(
        "id: a, name: Fine",
        f"id: b, name: B, text: {'word ' * 400}",
        "id: c, name: 家",
        "id: d, name: D, picture: no.png",
    )
    with pytest.raises(cardkit.DeckError):
        deck.build()
    assert ["DRAFT" in card.text for card in deck.printed(draft=True)[:4]] == [False, True, True, True]
    assert [each.severity for each in deck.build(draft=True).diagnostics] == ["warning"] * 3
