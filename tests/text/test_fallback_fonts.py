"""Symbols, emoji and other scripts print with no font to find or name."""

import pytest

from cardkit.studio.services.preview import FacePictures, Previewer
from cardkit.text.glyphs import shape_run

from support.font_files import chosen, font_set

SYMBOLS = "♠♥♦♣♡⚀⚅♔♟↻⇒↗⟳★☆✓✗①❶⓴⚔🂡🁫"
EMOJI = [
    "🔥",
    "❤\ufe0f",
    "🫩",  # of Unicode 16
    "👍🏽",
    "👨\u200d👩\u200d👧",
    "🐦\u200d🔥",
    "1\ufe0f\u20e3",
    "🇪🇸",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
]


@pytest.fixture
def fonts(deck):
    return font_set(deck.cards("id: a, name: A"))


def test_suits_dice_and_emoji_print_as_text_in_its_ink(deck):
    [card] = deck.cards("id: a, name: A♠, text: Roll ⚀ to ⚅ for ★ and 🔥").printed()
    assert "A♠" in card.text and "Roll ⚀ to ⚅ for ★" in card.text
    inks = {letter.text: letter.ink for letter in card.letters}
    assert inks["♠"] == inks["A"] != inks["★"] == inks["R"]


def test_each_symbol_and_emoji_is_one_bundled_glyph_that_is_never_thickened_or_slanted(fonts, without_extra):
    for cluster in [*SYMBOLS, *EMOJI]:
        typeface = fonts.typeface_for(cluster, "title", bold=True, italic=True)
        assert not typeface.thicken
        assert not typeface.slant or "Fira" in typeface.font.postscript_name
        glyphs = [glyph for each in shape_run(cluster, typeface, "en").clusters for glyph in each.glyphs]
        assert len(glyphs) == 1 and glyphs[0].id != 0, cluster


@pytest.mark.parametrize(
    ("letters", "family"),
    [
        ("بپ۴،", "Arabic"),
        ("ש", "Hebrew"),
        ("क।", "Devanagari"),
        ("ก", "Thai"),
        ("ক", "Bengali"),
        ("ક", "Gujarati"),
        ("ਕ", "Gurmukhi"),
        ("ಕ", "Kannada"),
        ("ക", "Malayalam"),
        ("କ", "Oriya"),
        ("ක", "Sinhala"),
        ("க", "Tamil"),
        ("క", "Telugu"),
        ("Հ", "Armenian"),
        ("ქ", "Georgian"),
        ("አ", "Ethiopic"),
        ("家あカ한、！", "CJKSC"),
        ("ꝑ", ""),
    ],
)
def test_each_script_has_a_font_with_a_real_bold(fonts, letters, family):
    for letter in letters:
        assert chosen(fonts, letter) == f"NotoSans{family}-Regular"
        assert chosen(fonts, letter, bold=True) == chosen(fonts, letter, "title") == f"NotoSans{family}-Bold"


@pytest.mark.parametrize(
    ("language", "other_text", "family"),
    [
        ("ja", "骨", "JP"),
        ("ko", "骨", "KR"),
        ("zh", "する", "SC"),
        ("zh-Hans-HK", "骨", "SC"),
        ("zh-Hant", "骨", "TC"),
        ("zh-TW", "骨", "TC"),
        ("zh-HK", "骨", "HK"),
        ("es", "回復する", "JP"),
        ("en", "카드", "KR"),
        ("en", "发两张牌", "SC"),
        ("en", "發兩張牌給對手", "TC"),
        ("en", "駅 図 桜", "JP"),
    ],
)
def test_han_letters_take_the_forms_of_the_decks_language_or_else_of_all_its_texts(
    deck, language, other_text, family
):
    deck.cards("id: a, name: 直", f"id: b, name: B, text: {other_text}")
    deck.replace("language: en", f"language: {language}")
    assert chosen(font_set(deck), "直") == f"NotoSansCJK{family}-Regular"


def test_the_studios_preview_of_one_card_takes_its_forms_from_the_whole_deck(deck):
    def preview(other_text, language="en"):
        deck.cards(f"id: b, name: B, text: {other_text}").replace("language: en", f"language: {language}")
        return Previewer(deck.path, None, FacePictures()).preview({"id": "a", "name": "直骨"}, 200).png

    assert preview("する") == preview("plain", "ja") != preview("plain")


@pytest.mark.parametrize(
    ("language", "name", "font"),
    [("zh", "等等", "NotoSansCJKSC"), ("zh", "Wait", "FiraSans"), ("en", "等等", "FiraSans")],
)
def test_a_chinese_decks_quotes_and_dots_are_chinese_too(deck, language, name, font):
    deck.cards(f"id: a, name: {name}").replace("language: en", f"language: {language}")
    fonts = font_set(deck)
    assert {chosen(fonts, sign) for sign in "“…—”"} == {f"{font}-Regular"}
