"""Bytes become text, a guess is announced, and text becomes the same bytes again."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit.diagnostics import Audience, DeckError, Diagnostics, speaking_to
from cardkit.files.encodings import DECK_ENCODINGS, LIST_ENCODINGS, DecodedText, decode, encode, is_encoding

ROOT = Path(__file__).parents[2]
FOR_DECKS_AND_LISTS = pytest.mark.parametrize(
    "candidates", [DECK_ENCODINGS, LIST_ENCODINGS], ids=["deck", "list"]
)

SPANISH = "Nombre;Texto;Copias\nCigüeña;Roba una carta más.;2\nDragón;Inflige 3 de daño.;1\n"
FRENCH = "Nom;Texte;Nombre\nÉpée;Inflige 2 dégâts.;2\nSorcière;Défaussez une carte.;1\n"
GERMAN = "Name;Text;Anzahl\nBär;Füge 2 Schaden zu.;2\nStraße;Wähle einen Spieler.;1\n"
POLISH = "Nazwa;Tekst;Liczba\nŻółw;Dobierz kartę.;2\nKsiążę;Zadaj 2 obrażenia.;1\n"
RUSSIAN = "Имя;Текст;Число\nЛиса;Возьмите карту.;2\n"
TURKISH = "Ad;Metin;Adet\nHırsız;Bir kart çek.;2\nŞövalye;Sıranı kaybedersin.;1\n"
GREEK = "Όνομα;Κείμενο;Πλήθος\nΑλεπού;Τράβα μία κάρτα.;2\n"
HEBREW = "שם,טקסט,כמות\nשועל,קח קלף אחד.,2\n"
ARABIC = "الاسم,النص,العدد\nالثعلب,اسحب بطاقة واحدة.,2\n"
THAI = "ชื่อ,ข้อความ,จำนวน\nจิ้งจอก,จั่วการ์ดหนึ่งใบ,2\n"
JAPANESE = "名前,テキスト,枚数\n狐,カードを1枚引く。,2\n"
SIMPLIFIED_CHINESE = "名称,文本,数量\n狐狸,抽一张牌。,2\n"
TRADITIONAL_CHINESE = "名稱,文字,數量\n狐狸,抽一張牌。,2\n"
KOREAN = "이름,내용,수량\n여우,카드를 한 장 뽑습니다.,2\n"


def read(content, diagnostics=None, encoding=None, *, candidates=LIST_ENCODINGS, declared=None):
    diagnostics = diagnostics or Diagnostics()
    return decode(content, Path("list"), diagnostics, encoding, candidates=candidates, declared=declared)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SPANISH, "cp1252"),
        (SPANISH, "cp850"),
        (SPANISH, "mac_roman"),
        (FRENCH, "cp1252"),
        (FRENCH, "mac_roman"),
        (GERMAN, "cp1252"),
        (GERMAN, "cp850"),
        (POLISH, "cp1250"),
        (POLISH, "cp852"),
        (RUSSIAN, "cp1251"),
        (TURKISH, "cp1254"),
        (GREEK, "cp1253"),
        (HEBREW, "cp1255"),
        (ARABIC, "cp1256"),
        (THAI, "cp874"),
        (JAPANESE, "cp932"),
        (SIMPLIFIED_CHINESE, "gbk"),
        (TRADITIONAL_CHINESE, "cp950"),
        (KOREAN, "cp949"),
    ],
    ids=lambda value: value.partition("\n")[0],
)
def test_a_list_in_a_code_page_is_read_as_a_guess_and_written_back(text, encoding):
    decoded = read(text.encode(encoding))
    assert (decoded.text, decoded.is_guess) == (text, True)
    assert decoded.sample_word in text
    assert not decoded.sample_word.isascii()
    assert encode(decoded.text, decoded.encoding) == text.encode(encoding)


@FOR_DECKS_AND_LISTS
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_no_guess_and_is_written_back_with_its_mark(candidates, encoding):
    content = SPANISH.encode(encoding)
    assert read(content, candidates=candidates) == DecodedText(SPANISH, encoding)
    assert encode(SPANISH, encoding) == content


@FOR_DECKS_AND_LISTS
@pytest.mark.parametrize("lines", [0, 1, 100_000])
@pytest.mark.parametrize("last", ["é", "ñ", "€", "🦊", "’", "Ã©", "plain"])
def test_utf8_is_known_by_a_single_letter_anywhere(candidates, lines, last):
    text = "- name: Plain\n" * lines + f"- name: {last}"
    assert read(text.encode(), candidates=candidates) == DecodedText(text, "utf-8")


@FOR_DECKS_AND_LISTS
@pytest.mark.parametrize(
    "text", ["", "GIF89a,2", "a: b\x1a", "a\x01", "# coding: cp1252\na: ñ", "+/v8,~{ab~}"]
)
def test_utf8_that_resembles_something_else_is_still_utf8(candidates, text):
    assert read(text.encode(), candidates=candidates) == DecodedText(text, "utf-8")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_utf8_is_read_right(text):
    assert read(text.encode()) == DecodedText(text, "utf-8")


@FOR_DECKS_AND_LISTS
def test_the_bundled_files_are_read_as_utf8(candidates):
    for folder in ("cards", "templates", "cardkit"):
        files = [*(ROOT / folder).rglob("*.yaml"), *(ROOT / folder).rglob("*.md")]
        assert files
        for file in files:
            content = file.read_bytes()
            assert read(content, candidates=candidates) == DecodedText(content.decode(), "utf-8"), file


@pytest.mark.parametrize("word", ["Café", "Montaña", "Història", "Bœuf", "5 €", "½"])
def test_a_decks_own_file_is_never_taken_for_another_code_page(word):
    assert read(f"name: {word}".encode("cp1252"), candidates=DECK_ENCODINGS).text == f"name: {word}"


def test_a_guess_is_announced_with_a_word_and_its_line_in_each_language():
    diagnostics = Diagnostics()
    read(SPANISH.encode("cp1252"), diagnostics)
    [warning] = diagnostics.found
    assert (warning.code, warning.severity, warning.line) == ("encoding", "warning", 2)
    assert warning.message == 'the file is not UTF-8, so it was read as cp1252, which gives "Cigüeña"'
    with speaking_to(Audience("es")):
        assert warning.message == (
            'el archivo no está en UTF-8, así que se ha leído como cp1252, con lo que sale "Cigüeña"'
        )


def test_the_announced_word_is_one_that_shows_a_wrong_guess():
    content = "Éxtasís, Montaña".encode("cp1252")
    assert read(content, candidates=["cp1250"]).sample_word == "Montańa"


def test_mixed_encodings_are_announced_with_a_garbled_word():
    diagnostics = Diagnostics()
    content = "Niño\n".encode("cp1252") + "Café\n".encode()
    assert read(content, diagnostics, candidates=DECK_ENCODINGS).sample_word == "CafÃ©"
    assert [(each.code, each.line) for each in diagnostics.found] == [("encoding", 2)]


def test_bytes_in_no_candidate_are_refused_at_their_line():
    with pytest.raises(DeckError) as caught:
        read(b"a: b\nc: \x81\n", candidates=DECK_ENCODINGS)
    assert [(each.code, each.line) for each in caught.value.diagnostics] == [("encoding", 2)]


def test_a_named_encoding_overrules_the_guess_but_not_a_byte_order_mark():
    assert read("Rīga".encode("cp1257"), encoding="cp1257") == DecodedText("Rīga", "cp1257")
    assert read("Rīga".encode("utf-8-sig"), encoding="cp1257").text == "Rīga"


def test_a_named_encoding_that_does_not_fit_is_refused():
    with pytest.raises(DeckError, match="not in the encoding utf-8"):
        read(SPANISH.encode("cp1252"), encoding="utf-8")


@pytest.mark.parametrize("saved_as", ["cp1257", "utf-8", "utf-16"])
def test_what_a_file_declares_stands_in_only_for_a_guess(saved_as):
    assert read("Rīga".encode(saved_as), declared="cp1257") == DecodedText("Rīga", saved_as)


def test_a_text_that_outgrows_its_encoding_is_written_in_utf8():
    assert encode("año Łoś", "cp1252") == "año Łoś".encode()


def test_only_the_encodings_of_files_can_be_named():
    assert is_encoding("Windows-1250")
    assert not any(map(is_encoding, ["klingon", "base64", "unicode_escape", "idna", "undefined", "\0"]))
