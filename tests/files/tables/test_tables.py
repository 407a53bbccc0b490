"""A list is read by what it holds, in whichever encoding it was saved."""

import pytest

from cardkit.diagnostics import Diagnostics

from support.sheet_reading import cells


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *(
            (each, "Cigüeña 5 €")
            for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
        ),
        ("cp850", "Cigüeña del río"),
        ("cp850", "Bär und Möwe grüßen"),
        ("cp437", "Épée brisée à côté"),
        ("cp1250", "Żółw i łoś mają pięć"),
        ("cp1250", "Příliš žluťoučký kůň"),
        ("cp852", "Żółw i łoś mają pięć"),
        ("mac_roman", "Épée brisée à côté"),
        ("cp1251", "Рыжая лиса бежит"),
    ],
)
def test_the_encoding_is_worked_out(encoding, words):
    assert cells(f"Name,Qty\r\n{words},2\r\n".encode(encoding))[1] == [words, "2"]


def test_an_accent_far_into_a_file_is_read_and_the_guess_is_stated():
    diagnostics = Diagnostics()
    content = ("Name,Qty\n" + "Plain,1\n" * 1400 + "Café,2\n").encode("cp1252")
    assert cells(content, diagnostics=diagnostics)[-1] == ["Café", "2"]
    assert [(each.code, each.line) for each in diagnostics.found] == [("encoding", 1402)]


def test_a_named_encoding_is_obeyed():
    assert cells("Name\n狐\n".encode("shift_jis"), encoding="shift_jis")[1] == ["狐"]


@pytest.mark.parametrize("name", ["BMW", "MZ-1", "ID3", "GIF"])
def test_a_list_that_starts_as_a_binary_format_does_is_still_a_list(name):
    assert cells(f"{name},2\nOwl,3\n".encode())[0] == [name, "2"]


@pytest.mark.parametrize(
    ("language", "encoding", "word"),
    [
        ("es", "cp1252", "La montaña del dragón"),
        ("es-MX", "cp1252", "Cigüeña"),
        ("ca", "cp1252", "Història"),
        ("fr", "cp1252", "Forêt"),
        ("it", "cp1252", "Caffè"),
        ("en", "cp1252", "Pokémon"),
        ("tr", "cp1254", "Ayı"),
        ("es", "utf-8", "Łódź"),
        ("qqq", "cp1251", "Рыжая лиса бежит"),
    ],
)
def test_the_lists_language_settles_the_encoding_of_a_single_cell(language, encoding, word):
    content = f"Name,Qty\r\n{word},2\r\n".encode(encoding)
    assert cells(content, language=language)[1] == [word, "2"]


@pytest.mark.parametrize("language", [None, "es"])
@pytest.mark.parametrize("word", ["Montaña", "Araña", "Bœuf", "Pokémon", "Història"])
def test_a_list_too_short_to_guess_shows_its_word_as_read_and_can_be_overruled(word, language):
    """chardet misreads some of these, as the manual says. None may be misread in silence."""
    content = f"Name,Qty\r\n{word},2\r\n".encode("cp1252")
    diagnostics = Diagnostics()
    as_read = cells(content, language=language, diagnostics=diagnostics)[1][0]
    (warning,) = diagnostics.found
    assert f'"{as_read}"' in warning.message
    assert cells(content, language=language, encoding="cp1252")[1][0] == word
