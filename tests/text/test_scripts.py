"""Other scripts, set in the fonts of the extra.

The expected glyphs are what `hb-shape` gives. The order of words, and Thai's words, are Chromium's.
"""

import pytest

from cardkit.api.decks import open_deck
from cardkit.deck.sizes import Size
from cardkit.deck.texts.markup import parse_markup
from cardkit.diagnostics import Audience, Diagnostics
from cardkit.template.faces import Faces
from cardkit.text import fonts_extra
from cardkit.text.line_breaking import break_lines
from cardkit.text.scripts import suggest_font
from cardkit.text.shaping import shape_text
from cardkit.text.style import TextStyle
from cardkit.text.word_breaks import breaks_between_words

from support.commands import as_json, codes, done
from support.texts import make_font
from support.translations import harbour


@pytest.fixture
def set_lines(deck):
    """Gives each line's runs from left to right. A bar marks where the first of two lines is to end."""
    faces = Faces(open_deck(harbour(deck), None, Diagnostics()), Diagnostics())
    fonts = faces.page_drawing(Size(210, 297)).painter.fonts
    style = TextStyle()

    def lines(markup, language, width):
        return break_lines(
            shape_text(parse_markup(markup), style.letter_style, fonts, language), style, width
        )

    def runs(marked, language):
        [first] = lines(marked.partition("|")[0], language, 100)
        return [line.runs() for line in lines(marked.replace("|", " "), language, first.width + 0.01)]

    return runs


@pytest.mark.parametrize(
    ("language", "word", "glyphs"),
    [
        (
            "ar",
            "بطاقة",
            "285@101,65+0 83@0,0+486 285@80,38+0 53@0,0+447 9@0,0+291 44@0,0+710 314@31,-3+0 19@0,0+269",
        ),
        ("ar", "لَا", "10@0,0+363 368@-114,256+0 73@0,0+219"),
        ("fa", "می\u200cشد", "29@0,0+532 290@286,-131+0 37@0,0+784 102@0,0+736 79@0,0+525"),
        ("he", "שָׁל", "55@0,0+522 79@227,0+0 100@539,0+0 96@0,0+730"),
        ("hi", "क्षि", "547@0,0+259 89@0,0+717"),
        ("th", "น้ำ", "63@0,0+613 59@0,0+0 49@-29,0+0 78@0,0+406"),
    ],
)
def test_letters_join_stack_and_change_places(set_lines, language, word, glyphs):
    [[run]] = set_lines(word, language)
    found = [
        f"{glyph.id}@{glyph.x_offset * 1000:.0f},{glyph.y_offset * 1000:.0f}+{glyph.advance * 1000:.0f}"
        for cluster in run.clusters
        for glyph in cluster.glyphs
    ]
    assert " ".join(found) == glyphs


# The words are named, since an editor would show them in another order than the lists have.
DRAW, FROM, OR, PLAY, TIMES = "اسحب", "من", "أو", "العب", "مرة"


@pytest.mark.parametrize(
    ("language", "marked", "from_the_left"),
    [
        ("ar", f"{DRAW} 2 {FROM} **Big** Joker {OR} 3", [["3", OR, "Big", "Joker", FROM, "2", DRAW]]),
        (
            "ar",
            f"{PLAY} Big {{icon:star}} Joker 12|{TIMES} {{icon:star}} 4",
            [["Big", "star", "Joker", "12", PLAY], ["4", "star", TIMES]],
        ),
    ],
)
def test_each_line_has_its_words_in_order(set_lines, language, marked, from_the_left):
    lines = set_lines(marked, language)
    assert [[run.text for run in runs if run.text != " "] for runs in lines] == from_the_left


@pytest.mark.parametrize(
    "marked", ["ฉัน|รัก|ภาษา|ไทย", "ผู้|เล่น|ทุก|คน|จ่าย|เงิน", "สี|ต่างๆ|ของ|เกม", "กรุงเทพฯ|เป็น|เมือง"]
)
def test_thai_breaks_between_its_words_and_never_before_a_sign_of_repetition(marked):
    letters = marked.replace("|", "")
    starts = [0, *breaks_between_words(letters)]
    assert [
        letters[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)
    ] == marked.split("|")


@pytest.mark.parametrize(("letter", "font"), [("ދ", "Noto Sans Thaana"), ("ཀ", "Noto Serif Tibetan")])
def test_the_font_that_is_suggested_is_one_for_the_script(letter, font):
    assert suggest_font(letter).words_for(Audience("en")) == font


def test_adding_a_language_that_no_font_serves_names_one(deck):
    [warning] = done("text", "add", "dv", harbour(deck))["diagnostics"]
    assert "Noto Sans Thaana" in warning["hint"]
    assert done("text", "add", "ar", deck)["diagnostics"] == []


def test_without_the_extra_a_new_language_comes_with_what_to_type(deck, tmp_path, monkeypatch):
    monkeypatch.setattr(fonts_extra, "is_installed", lambda: False)
    monkeypatch.setattr(fonts_extra, "can_install", lambda: False)
    for result in (done("text", "add", "ja", harbour(deck)), done("new", tmp_path / "new", "--lang", "th")):
        [warning] = result["diagnostics"]
        assert '"cardkit[fonts]"' in warning["hint"]
    assert done("text", "add", "ru", deck)["diagnostics"] == []


def test_a_text_that_awaits_its_font_is_not_said_to_be_too_long(deck, without_extra):
    deck.cards(f"id: a, name: A, text: {'ผู้เล่นทุกคนจ่ายเงิน' * 6}")
    _, output = as_json("check", deck.path)
    assert codes(output) == ["missing-fonts"]


def test_a_bracket_is_mirrored_even_if_the_decks_font_lacks_its_partner(deck):
    make_font(deck / "f.ttf", "(")
    deck.cards("id: a, name: A", settings="font: f.ttf")
    faces = Faces(open_deck(deck.path, None, Diagnostics()), Diagnostics())
    fonts = faces.page_drawing(Size(210, 297)).painter.fonts
    text = shape_text(parse_markup("(שלום"), TextStyle().letter_style, fonts, "he")
    bracket = text.paragraphs[0].words[0].runs[0]
    [glyph] = bracket.clusters[0].glyphs
    assert glyph.id == bracket.typeface.font.harfbuzz.get_nominal_glyph(ord(")"))
