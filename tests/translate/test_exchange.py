import csv
import io
from pathlib import Path

import openpyxl
import polib
import pytest

from support.commands import as_json, codes, done, refused
from support.translations import GERMAN, harbour, translate

FORMATS = ["po", "xlsx", "csv"]


def exported(deck, to, *more):
    return Path(done("text", "export", deck, "--to", to, *(more or ("--lang", "de")))["files"][0])


def fill(file, texts):
    """As a translator would, in another program."""
    if file.suffix == ".po":
        catalogue = polib.pofile(str(file))
        for entry in catalogue:
            if entry.msgctxt in texts:
                entry.msgstr, entry.flags = texts[entry.msgctxt], []
        catalogue.save()
    elif file.suffix == ".xlsx":
        book = openpyxl.load_workbook(file)
        for row in book.active:
            if row[0].value in texts:
                row[2].value, row[3].value = texts[row[0].value], None
        book.save(file)
    else:
        rows, stream = list(csv.reader(io.StringIO(file.read_text("utf-8-sig")))), io.StringIO()
        for row in rows:
            row[2:4] = [texts[row[0]], ""] if row[0] in texts else row[2:4]
        csv.writer(stream, delimiter=";").writerows([["Für den Hafen"], [], *rows])
        file.write_bytes(stream.getvalue().encode("cp1252"))
    return file


@pytest.fixture
def started(deck):
    return translate(harbour(deck), {})


@pytest.mark.parametrize("to", FORMATS)
def test_a_filled_file_translates_the_deck_after_a_dry_run_that_changes_nothing(started, to):
    file, before = fill(exported(started, to), GERMAN), started.files()
    dry = done("text", "import", file, started, "--dry-run")
    assert ({each["key"]: each["new"] for each in dry["changes"]}, started.files()) == (GERMAN, before)
    assert done("text", "import", file, started)["changes"] == dry["changes"]
    assert started.printed(lang="de")[0].text == "Schlepper Ziehe 2 Karten."
    assert done("text", "import", file, started)["changes"] == []


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("lang", ["es", "en-US", "de"])
def test_export_and_import_change_nothing(deck, to, lang):
    before = deck.as_deal(translated=True).files()
    output = done(
        "text", "import", exported(deck, to, "--lang", lang), deck, *["--into-source"] * (lang == "es")
    )
    assert (output["changes"], output["diagnostics"], deck.files()) == ([], [], before)


def test_the_translator_is_told_the_card_the_field_and_the_room(started):
    entries = {entry.msgctxt: entry.comment for entry in polib.pofile(str(exported(started, "po")))}
    assert entries["cards.tug.text"].startswith("Card Tug: text. Prints as: Draw 2 cards.")
    room = {key: int(entries[f"cards.tug.{key}"].split("about ")[1].split()[0]) for key in ("name", "text")}
    assert 15 < room["name"] < 200 < room["text"] < 2000


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("broken", ["**offen", "{nichts}"])
def test_one_broken_text_stops_the_whole_import(started, to, broken):
    file, before = fill(exported(started, to), GERMAN | {"cards.fog.text": broken}), started.files()
    error = refused("text", "import", file, started)
    assert (Path(error["file"]).name, error["line"] > 1, started.files()) == (file.name, True, before)


@pytest.mark.parametrize("to", FORMATS)
def test_the_source_language_is_never_overwritten_by_mistake(started, to):
    before, own = started.files(), fill(exported(started, to, "--lang", "en"), {"title": "Port"})
    german = fill(exported(started, to), GERMAN)
    for arguments in ([own], [own, "--lang", "de"], [german, "--lang", "en"], [german, "--into-source"]):
        assert "language" in refused("text", "import", arguments[0], started, *arguments[1:])["code"]
    assert started.files() == before
    done("text", "import", own, started, "--into-source")
    assert started.values()["title"] == "Port"


@pytest.mark.parametrize("to", FORMATS)
def test_a_text_made_from_an_earlier_source_comes_in_stale_until_it_is_confirmed(started, to):
    file = fill(exported(started, to), GERMAN)
    started.replace("name: Fog", "name: Mist")
    done("text", "import", file, started)
    assert refused("build", started, "--lang", "de")["code"] == "translation-stale"
    assert done("text", "import", exported(started, to), started)["changes"] == []
    done("text", "import", fill(file, {"cards.fog.name": "Nebel"}), started)
    done("build", started, "--lang", "de")


@pytest.mark.parametrize("to", FORMATS)
def test_an_old_file_undoes_no_later_work(deck, to):
    file = exported(translate(harbour(deck)), to)
    done("text", "set", "title", "Seehafen", deck, "--lang", "de")
    output = done("text", "import", fill(file, {"cards.tug.name": ""}), deck)
    assert (output["changes"], "changed-in-deck" in codes(output)) == ([], True)


@pytest.mark.parametrize("to", FORMATS)
def test_an_export_never_replaces_work_that_was_not_imported(started, to):
    fill(exported(started, to), GERMAN)
    assert refused("text", "export", started, "--lang", "de", "--to", to)["code"] == "exists"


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


@pytest.mark.parametrize("to", FORMATS)
def test_a_file_sent_again_undoes_no_later_work_but_brings_its_new_texts(started, to):
    file = fill(exported(started, to), GERMAN)
    done("text", "import", file, started)
    done("text", "set", "title", "Seehafen", started, "--lang", "de")
    output = done("text", "import", fill(file, {"cards.fog.name": "Dunst"}) if to != "csv" else file, started)
    assert [each["new"] for each in output["changes"]] == ["Dunst"] * (to != "csv")
    assert "changed-in-deck" in codes(output)


def test_all_the_errors_of_a_file_come_together(started):
    file = fill(exported(started, "po"), {"cards.fog.text": "**offen", "cards.tug.text": "{nichts}"})
    found = as_json("text", "import", file, started)[1]["diagnostics"]
    assert sum(each["severity"] == "error" for each in found) == 2


def test_rows_sorted_without_the_last_column_are_named_once(started):
    book = openpyxl.load_workbook(file := fill(exported(started, "xlsx"), GERMAN))
    book.active["G2"], book.active["G3"] = book.active["G3"].value, book.active["G2"].value
    book.save(file)
    assert codes(done("text", "import", file, started)) == ["out-of-step"]
    done("build", started, "--lang", "de")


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


@pytest.mark.parametrize("said", ["de_DE", "de_DE.UTF-8", "de_DE@euro", "DE"])
def test_a_region_that_a_po_editor_added_is_passed_over(started, said):
    file = fill(exported(started, "po"), {"title": "Hafen"})
    file.write_text(file.read_text("utf-8").replace("Language: de", f"Language: {said}"), "utf-8")
    assert done("text", "import", file, started)["language"] == "de"


def test_a_region_that_the_deck_has_is_kept(started):
    file = fill(exported(started, "po"), {"title": "Hafen"})
    file.write_text(file.read_text("utf-8").replace("Language: de", "Language: de_AT"), "utf-8")
    done("text", "add", "de-AT", started)
    assert done("text", "import", file, started)["language"] == "de-AT"


@pytest.mark.parametrize(("to", "cell"), [("xlsx", "C2"), ("csv", "C4")])  # the CSV gains two rows on top
def test_a_formulas_error_is_no_translation(started, to, cell):
    error = refused("text", "import", fill(exported(started, to), {"title": "#VALUE!"}), started)
    assert (error["code"], error["message"].split()[1]) == ("error-cell", cell)
