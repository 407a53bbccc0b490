from pathlib import Path

import pytest

from support.commands import codes, done, refused
from support.exchange import exported, fill
from support.translations import harbour, translate


@pytest.fixture
def started(deck):
    return translate(harbour(deck), {})


def title_file(text, says, encoding):
    header = f'msgid ""\nmsgstr "Language: de\\nContent-Type: text/plain; charset={says}\\n"\n\n'
    Path("title.po").write_text(f'{header}msgctxt "title"\nmsgid "Harbour"\nmsgstr "{text}"\n', encoding)
    return "title.po"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_po_file_reads_the_same_however_it_was_saved(started, encoding):
    file = fill(exported(started, "po"), {"title": "Häfen"})
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert done("text", "import", file, started)["changes"][0]["new"] == "Häfen"


@pytest.mark.parametrize("line", ['msgstr "Hafen', 'msgstr "Der "alte" Hafen"', "msgstr Hafen"])
def test_a_mistyped_po_line_is_named(started, line):
    file = exported(started, "po")
    text = file.read_text("utf-8").replace('"Harbour"\nmsgstr ""', f'"Harbour"\n{line}')
    file.write_text(text, "utf-8")
    assert refused("text", "import", file, started)["line"] == text.split("\n").index(line) + 1


@pytest.mark.parametrize(
    ("charset", "typed", "meant"),
    [
        ("UTF-8", r"H\303\244fen", "Häfen"),
        ("UTF-8", r"H\xc3\xa4user", "Häuser"),
        ("UTF-8", 'H\\303"\n"\\244fen', "Häfen"),
        ("ISO-8859-1", r"H\344fen", "Häfen"),
        ("UTF-8", r"Hafen\'s", "Hafen's"),
        ("UTF-8", r"\42Hafen\042", '"Hafen"'),
        ("UTF-8", r"Hafen\\\\ö", r"Hafen\\ö"),
    ],
)
def test_a_po_escape_is_a_byte_in_the_files_encoding(started, charset, typed, meant):
    file = fill(exported(started, "po"), {"title": "TYPED"})
    file.write_text(file.read_text("utf-8").replace("TYPED", typed).replace("UTF-8", charset), "utf-8")
    assert done("text", "import", file, started)["changes"][0]["new"] == meant


def test_po_escapes_that_spell_no_letter_are_refused(started):
    file = fill(exported(started, "po"), {"title": "TYPED"})
    file.write_text(file.read_text("utf-8").replace("TYPED", r"H\344fen"), "utf-8")
    assert refused("text", "import", file, started)["code"] == "encoding"


@pytest.mark.parametrize(
    ("charset", "text"), [("ISO-8859-2", "Przystań żeglarska"), ("KOI8-R", "Гавань"), ("Shift_JIS", "港の表")]
)
def test_a_po_file_is_read_in_the_charset_that_it_declares(started, charset, text):
    file = title_file(text, says=charset, encoding=charset)
    output = done("text", "import", file, started)
    assert (output["changes"][0]["new"], "encoding" in codes(output)) == (text, False)


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1250", "Przystań żeglarska"), ("cp1251", "Старая гавань")]
)
def test_a_po_file_that_only_claims_utf8_is_guessed_with_a_warning(started, encoding, text):
    file = title_file(text, says="UTF-8", encoding=encoding)
    output = done("text", "import", file, started)
    assert (output["changes"][0]["new"], "encoding" in codes(output)) == (text, True)
