"""Every cell comes as the text that a spreadsheet program shows."""

import io
from datetime import date, time
from pathlib import Path

import pytest
import xlwt
from openpyxl import Workbook

from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.tables import read_sheets, write_sheet

from support.sheets import ods, zipped


def sheets(content, diagnostics=None, encoding=None):
    return read_sheets(
        content, Path("list"), {"Name", "Qty"}.__contains__, diagnostics or Diagnostics(), encoding
    )


def cells(content, **options):
    return [list(row.cells.values()) for row in sheets(content, **options)[0].rows]


def refusal(content):
    with pytest.raises(DeckError) as caught:
        sheets(content)
    return caught.value.diagnostics[0]


def xlsx(values, code="General", merged=None):
    book, stream = Workbook(), io.BytesIO()
    for address, value in values.items():
        book.active[address] = value
        book.active[address].number_format = code
    if merged:
        book.active.merge_cells(merged)
    book.save(stream)
    return stream.getvalue()


def xls(value, code):
    book, stream = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Cards").write(0, 0, value, xlwt.easyxf(num_format_str=code))
    book.save(stream)
    return stream.getvalue()


def ods_row(text, times=1, settings=""):
    cell = f"<t:table-cell {settings}><x:p>{text}</x:p></t:table-cell>"
    padding = '<t:table-cell t:number-columns-repeated="1000"/>'
    return f'<t:table-row t:number-rows-repeated="{times}">{cell}{padding}</t:table-row>'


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


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_separator_is_worked_out(separator, end):
    text = f'Name{separator}Qty{end}"a, b; c | d"{separator}2{end}'
    assert cells(text.encode()) == [["Name", "Qty"], ["a, b; c | d", "2"]]


def test_a_quote_typed_by_hand_swallows_nothing():
    rows = cells(b'Name,Qty\n"Go" she said,1\n"Open,2\nOwl,3\n')
    assert rows[1:] == [['"Go" she said', "1"], ['"Open', "2"], ["Owl", "3"]]


@pytest.mark.parametrize("cell", ["=1+1", "+2", "-3", "@all", "'tis", "'=x"])
def test_a_csv_guards_formulas_with_an_apostrophe_that_reading_takes_off(cell):
    content = write_sheet(Path("list.csv"), "Cards", [["Name", "Qty"], [cell, 1]])
    assert f"\n'{cell},".encode() in content
    assert cells(content)[1][0] == cell


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.04, "0.0", "0.0"),
        (7, "000", "007"),
        (0.25, "0%", "25%"),
        (1 / 3, "0.0%", "33.3%"),
        (1234567.8, "#,##0", "1,234,568"),
        (4, '"$"0.00', "$4.00"),
        (4, "0 [$€-407]", "4 €"),
        (2, "+0;-0;0", "+2"),
        (-2, "0;(0)", "(2)"),
        (1.5, "# ?/?", "1 1/2"),
        (True, "General", "TRUE"),
        (date(2020, 3, 4), "d/m", "4/3"),
        (date(2020, 3, 4), "dd mmm yyyy", "04 Mar 2020"),
        (time(12, 30), "h:mm", "12:30"),
    ],
)
def test_a_number_comes_as_the_sheet_shows_it(value, code, shown):
    assert cells(xlsx({"A1": value}, code)) == cells(xls(value, code)) == [[shown]]


def test_a_cell_merged_over_rows_belongs_to_each():
    content = xlsx({"A1": "Beast", "B1": "Fox", "B2": "Elk", "B3": "Owl"}, merged="A1:A2")
    assert [row.cells.get(0) for row in sheets(content)[0].rows] == ["Beast", "Beast", None]


def test_a_formula_with_no_stored_result_is_warned_of():
    diagnostics = Diagnostics()
    sheets(xlsx({"A1": "Fox", "B1": "=1+1"}), diagnostics)
    assert "B1" in diagnostics.found[0].message


def test_an_ods_gives_what_it_shows_and_repeats_its_rows():
    rows = ods_row('a<x:s x:c="2"/><x:span>b</x:span>', 2) + ods_row("33%", 1, 'o:value="0.333"')
    assert cells(ods(rows + ods_row("", 1_000_000))) == [["a  b"], ["a  b"], ["33%"]]


def test_a_hidden_ods_sheet_is_known_to_be():
    assert sheets(ods(ods_row("Fox"), 't:style-name="away"'))[0].is_hidden


@pytest.mark.parametrize(
    "content", [xlsx({"A1": 1})[:900], xls(1, "0")[:900], zipped({"content.xml": "<cut"})], ids=len
)
def test_a_damaged_workbook_is_refused(content):
    assert refusal(content).code == "not-a-sheet"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "XLSB"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word document"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}), "a document"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"cards.csv": "Name\nFox"}), "ZIP archive"),
        (zipped({"META-INF/manifest.xml": "<encryption-data/>", "content.xml": "?"}), "password"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (b"%PDF-1.7", "PDF"),
        (b"\0\0\0\x18ftypavif\0\0\0\0avifmif1", "AVIF"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_no_spreadsheet_is_refused_for_what_it_is(content, cause):
    assert cause in refusal(content).message


@pytest.mark.parametrize("name", ["BMW", "MZ-1", "ID3", "GIF"])
def test_a_list_that_starts_as_a_binary_format_does_is_still_a_list(name):
    assert cells(f"{name},2\nOwl,3\n".encode())[0] == [name, "2"]


def test_an_ods_cell_that_is_shown_blank_is_blank():
    blank = ods_row("", 1, 'o:value-type="float" o:value="0"')
    unshown = '<t:table-row><t:table-cell o:value-type="float" o:value="2.0"/></t:table-row>'
    assert cells(ods(ods_row("Fox") + blank + unshown)) == [["Fox"], ["2"]]


def test_a_stray_cell_far_below_is_refused_by_name():
    error = refusal(xlsx({"A1": "Name", "A2": "Fox", "Z1048576": "oops"}))
    assert "Z1048576" in error.message
    assert "5,000,000" in error.message


def test_a_stray_cell_far_to_the_right_is_refused_by_name():
    assert "XFD2" in refusal(xlsx({f"A{row}": "Fox" for row in range(1, 400)} | {"XFD2": "oops"})).message


def test_too_many_rows_are_refused():
    assert "20,000" in refusal(ods(ods_row("Fox", 1_000_000))).message


def test_a_workbook_too_large_when_unzipped_is_refused():
    assert "100 MB" in refusal(zipped({"content.xml": bytes(100_000_001)})).message
