"""Languages that run from the right, those that are refused, and texts that are not in Latin letters."""

import pytest
from babel import Locale

import cardkit
from cardkit.api.importing import ImportOptions, import_cards
from cardkit.api.starting import new
from cardkit.api.texts import add_language, export_texts, import_texts, set_text
from cardkit.deck.texts.markup import Span, parse_markup
from cardkit.deck.writing_systems import is_right_to_left
from cardkit.diagnostics import Diagnostics
from cardkit.files.naming import slug
from cardkit.translate.exchange.formats import read_file

from support.commands import done
from support.decks import Folder
from support.translations import harbour

CODES = "ar ar-EG he fa ur yi ckb dv pa pa-Arab sd sd-Deva ku en ja sr-Latn"
PERSIAN = "\u200fکارت\u200cها را \u2066(Joker)\u2069 بردار\u200e"


@pytest.mark.parametrize("code", CODES.split())
def test_a_languages_direction_is_that_of_the_cldr(code):
    assert is_right_to_left(code) == (Locale.parse(code, sep="-").text_direction == "rtl")


@pytest.mark.parametrize(("code", "script"), [("km", "Khmer"), ("my", "Burmese"), ("mn-Mong", "Mongolian")])
def test_a_language_that_cannot_be_printed_is_refused_when_it_is_added(deck, code, script):
    with pytest.raises(cardkit.DeckError, match=f"{script} script"):
        add_language(code, harbour(deck).path)
    assert not (deck / "translations").exists()


def test_no_deck_is_started_in_a_language_that_cannot_be_printed(tmp_path):
    (tmp_path / "list.csv").write_text("Name,Qty\nTug,2\n", encoding="utf-8")
    with pytest.raises(cardkit.DeckError, match="Lao script"):
        new(tmp_path / "new", lang="lo")
    with pytest.raises(cardkit.DeckError, match="Lao script"):
        import_cards(tmp_path / "list.csv", tmp_path / "new", ImportOptions(lang="lo"))
    assert not (tmp_path / "new" / "deck.yaml").exists()


def test_a_translators_file_in_such_a_language_is_refused_for_its_script(deck):
    add_language("de", harbour(deck).path)
    file = export_texts(deck.path, "de", "po", None)
    file.write_bytes(file.read_bytes().replace(b"Language: de", b"Language: km"))
    with pytest.raises(cardkit.DeckError, match="Khmer script"):
        import_texts(file, deck.path, None, into_source=False, dry_run=False)


@pytest.mark.parametrize("code", ["mn", "km-Latn", "ta", "qaa"])
def test_any_other_language_can_be_added(deck, code):
    assert add_language(code, harbour(deck).path).file.is_file()


@pytest.mark.parametrize("form", ["po", "xlsx", "csv"])
def test_joiners_and_directional_marks_survive_a_translators_file(deck, form):
    add_language("fa", harbour(deck).path)
    set_text("cards.tug.name", PERSIAN, deck.path, "fa")
    file = export_texts(deck.path, "fa", form, None)
    assert PERSIAN in [entry.text for entry in read_file(file, Diagnostics()).entries]


def test_a_persian_word_is_written_to_its_file_as_it_is_typed(deck):
    add_language("fa", harbour(deck).path)
    set_text("cards.tug.name", "کارت\u200cها", deck.path, "fa")
    assert "کارت\u200cها" in deck.read("translations/fa.yaml")


@pytest.mark.parametrize(
    ("language", "sheet"),
    [
        ("ar", "الاسم,الوصف,الكمية\nقافلة,اسحب بطاقة,٣\nحارس,امنع هجوماً,\u200f2\n"),
        ("he", "שם,תיאור,כמות\nשומר,חסום התקפה,3\nסוחר,משוך קלף,2 עותקים\n"),
        ("hi", "नाम,विवरण,मात्रा\nव्यापारी,एक कार्ड लें,३\nराजा,दो कार्ड लें,2\n"),
        ("th", "ชื่อ,คำอธิบาย,จำนวน\nพ่อค้า,จั่วการ์ด,๓\nยาม,ทิ้งการ์ด,2 ใบ\n"),
        ("ja", "名前,効果,枚数\n斥候,山札を見る,３\n料理人,回復する,2枚\n"),
    ],
)
def test_a_list_is_read_by_the_headings_and_digits_of_its_own_script(tmp_path, language, sheet):
    (tmp_path / "list.csv").write_text(sheet, encoding="utf-8")
    done("import", tmp_path / "list.csv", tmp_path / "deck")
    deck = cardkit.load(tmp_path / "deck")
    names = [row.partition(",")[0] for row in sheet.splitlines()[1:]]
    assert (deck.language, [(card.id, card.copies) for card in deck.cards]) == (
        language,
        [(names[0], 3), (names[1], 2)],
    )


def test_an_id_leaves_out_the_vowels_that_a_reader_would_not_type():
    assert [slug("قَافِلَة"), slug("שׁוֹמֵר"), slug("I ❤️ you")] == ["قافلة", "שומר", "i-you"]


def test_a_bold_word_may_follow_a_digit_where_no_spaces_are_used():
    assert parse_markup("2**枚**引く") == (Span("2"), Span("枚", bold=True), Span("引く"))
    assert not any(span.italic for span in parse_markup("2*攻撃+3*防御"))


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_joiners_and_directional_marks_survive_a_list_of_cards(tmp_path, form):
    (tmp_path / "list.csv").write_text(f"Name,Text\nTug,{PERSIAN}\n", encoding="utf-8")
    done("import", tmp_path / "list.csv", tmp_path / "one")
    [file] = done("export", tmp_path / "one", "--to", form, "--out", tmp_path)["files"]
    done("import", file, tmp_path / "two")
    assert Folder(tmp_path / "two").values()["cards"][0]["text"] == PERSIAN
