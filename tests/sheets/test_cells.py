"""A cell prints as its sheet showed it, or else it is named."""

from datetime import date
from pathlib import Path

import pytest
import xlwt
from openpyxl import load_workbook

from support.commands import codes, done, refused
from support.sheets import (
    copies,
    counts,
    ods,
    ods_cells,
    parts_of,
    printed,
    replace_in_part,
    said,
    saved,
    workbook,
    zipped,
)

SHEET = "xl/worksheets/sheet1.xml"


def formatted(rows, **codes_by_column):
    book = workbook(Cards=rows)
    for letter, code in codes_by_column.items():
        for cell in book.active[letter][1:]:
            cell.number_format = code
    book.save("cards.xlsx")
    return "cards.xlsx"


def messages(output, code):
    return [each["message"] for each in output["diagnostics"] if each["code"] == code]


def faces(deck, **options):
    return [card.text for card in deck.printed(**options)]


def test_a_formats_conditions_choose_what_prints(deck):
    rows = [["Name", "Price", "Prize"], ["Hut", 0, 250], ["Boat", 3, 1500]]
    done("import", formatted(rows, B='[=0]"Gratis";0', C='[>=1000]0.0,"k";0'), deck)
    assert [(card["price"], card["prize"]) for card in deck.values()["cards"]] == [
        ("Gratis", 250),
        (3, "1.5k"),
    ]


def test_a_format_that_cannot_be_shown_faithfully_is_named_by_its_cells(deck):
    output = done("import", formatted([["Name", "Rank"], ["Hut", 1], ["Boat", 2]], B="[DBNum1]0"), deck)
    [message] = messages(output, "cell-format")
    assert "B2" in message
    assert "B3" in message


@pytest.mark.parametrize(
    ("header", "options", "shown"),
    [
        ("Nombre", (), ["1,5", "12.000", "enero"]),
        ("Name", ("--lang", "es"), ["1,5", "12.000", "enero"]),
        ("Name", ("--lang", "de"), ["1,5", "12.000", "Januar"]),
        ("Name", (), ["1.5", "12,000", "January"]),
    ],
)
def test_numbers_and_months_are_in_the_decks_language(deck, header, options, shown):
    file = formatted(
        [[header, "Kg", "Km", "Mes"], ["Oso", 1.5, 12000, date(2024, 1, 9)]], C="#,##0", D="mmmm"
    )
    done("import", file, deck, *options)
    assert printed(deck, *shown) == [1, 1, 1, 1]
    assert done("import", file, deck)["changes"] == []


def test_a_spanish_value_keeps_its_comma_and_a_thousand_is_not_one_and_a_half(deck):
    done("import", formatted([["Nombre", "Valor", "Km"], ["Oso", 2.5, 1500]], C="#,##0"), deck)
    assert "type" not in deck.values()["fields"]["km"]
    assert printed(deck, "2,5", "1.500") == [1, 1, 1]


def test_a_field_of_numbers_stays_one_when_it_gets_a_decimal_comma(deck):
    for weight in (2, 1.5):
        done("import", formatted([["Nombre", "Kg"], ["Oso", weight]]), deck)
    assert deck.values()["fields"]["kg"]["type"] == "number"
    assert printed(deck, "1,5") == [1, 1]


def exported_workbook(deck):
    file = done("export", deck, "--to", "xlsx")["files"][0]
    return load_workbook(file), file


def cells_under(book, header):
    return next(cells[1:] for cells in book.active.columns if cells[0].value == header)


def test_a_spanish_value_with_three_decimals_keeps_its_point_and_is_named(deck):
    deck.write("format: 1\nlanguage: es\ncards: [{id: a, name: A, value: 1}]\n")
    book, file = exported_workbook(deck)
    cells_under(book, "value")[0].value = 1.125
    book.save(file)
    assert codes(done("import", file, deck)) == ["cell-format"]
    assert deck.values()["cards"][0]["value"] == 1.125


def test_a_strict_workbook_reads_as_any_other(deck):
    formatted([["Name", "Qty", "Day"], ["Hut", 2, 1]], C="d mmm yyyy")
    replace_in_part(SHEET, 't="n"><v>1</v>', 't="d"><v>2024-03-09</v>')
    parts = parts_of()
    for name, content in parts.items():
        for space in (b"spreadsheetml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/%s/2006/" % space
            content = parts[name] = content.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % space)
    Path("cards.xlsx").write_bytes(zipped(parts))
    done("import", "cards.xlsx", deck)
    assert printed(deck, "Hut", "9 Mar 2024") == [2, 2, 2]


@pytest.mark.parametrize("code", ["0;;", '0;0;"-"', '[=0]"none";0 "of them"'])
def test_a_quantity_counts_by_its_value_however_it_is_shown(deck, code):
    done("import", formatted([["Name", "Qty"], ["Hut", 0], ["Boat", 3]], B=code), deck)
    assert copies(deck) == {"Hut": 0, "Boat": 3}


def test_a_quantity_may_say_what_it_counts(deck):
    text = "Name,Qty\nHut,2 copies\nBoat,3 cartas\nOar,1 Copy\nTotal,6 cards\n"
    done("import", saved(text), deck)
    assert copies(deck) == {"Hut": 2, "Boat": 3, "Oar": 1}


@pytest.mark.parametrize("typed", ["2 per player", "2-3", "2 dozen"])
def test_a_quantity_that_may_mean_several_things_is_refused(deck, typed):
    assert "B2" in refused("import", saved(f"Name,Qty\nHut,{typed}\n"), deck)["message"]


def test_a_column_that_is_named_as_the_quantity_later_prints_no_more(deck):
    done("import", saved("Name,In the box\nHut,2\n"), deck)
    assert codes(done("import", "cards.csv", deck, "--copies", "In the box")) == []
    assert deck.values()["cards"] == [{"id": "hut", "name": "Hut", "copies": 2}]


# Errors

WITH_ERRORS = [["Name", "Text", "Cost"], ["Hut", "Rest.", "#N/A"], ["Boat", "#REF!", 2], ["Oar", "Row.", 1]]


def test_an_error_is_named_and_only_a_draft_prints_its_card(deck):
    workbook(Cards=WITH_ERRORS)
    found = messages(done("import", "cards.xlsx", deck), "error-cell")
    assert [message.split()[1] for message in found] == ["C2", "B3"]
    assert refused("build", deck)["code"] == "error-cell"
    assert [each.severity for each in deck.diagnostics()] == ["error", "error"]
    assert [("DRAFT" in text, "#" in text) for text in faces(deck, draft=True)] == [
        (True, True),
        (True, True),
        (False, False),
    ]
    assert len(faces(deck, only={"oar": 1})) == 1


def test_a_corrected_error_prints(deck):
    workbook(Cards=WITH_ERRORS)
    done("import", "cards.xlsx", deck)
    workbook(Cards=[WITH_ERRORS[0], ["Hut", "Rest.", 4], ["Boat", "Sail.", 2], WITH_ERRORS[3]])
    done("import", "cards.xlsx", deck)
    assert deck.diagnostics() == []
    assert printed(deck, "Sail.", "4") == [3, 1, 1]


@pytest.mark.parametrize("header", ["Name", "Qty", "Kind", "Value", "Colour", "Image", "Flavour", "Back"])
def test_an_error_in_any_column_keeps_its_card_to_a_draft(deck, header):
    row = {"Name": "Hut", "Text": "Rest.", header: "#N/A"}
    done("import", saved(f"{','.join(row)}\n{','.join(row.values())}\n"), deck)
    assert refused("build", deck)["code"] == "error-cell"
    assert ["DRAFT" in text for text in faces(deck, draft=True)] == [True]


@pytest.mark.parametrize(
    "error",
    ["#DIV/0!", "#¡DIV/0!", "#¿NOMBRE?", "#N/D", "#NV", "#BEZUG!", "#VALEUR!", "#ДЕЛ/0!", "#YOK", "Err:502"],
)
def test_a_csv_may_spell_an_error_in_any_language(deck, error):
    assert codes(done("import", saved(f"Name,Text\nHut,{error}\n{error},\n"), deck)) == ["error-cell"] * 2


@pytest.mark.parametrize(
    ("text", "found"), [("#1 fan", []), ("#YOLO", []), ("#BOOM!", ["cell-format"]), ("####", ["cell-format"])]
)
def test_a_text_with_a_hash_prints(deck, text, found):
    assert codes(done("import", saved(f"Name,Text\nHut,{text}\n"), deck)) == found
    assert printed(deck, text) == [1, 1]


@pytest.mark.parametrize("to", ["csv", "xlsx"])
def test_an_error_and_a_text_like_one_each_come_back_from_an_export(deck, to):
    done("import", saved("Name,Text\nHut,'#N/A\nBoat,#N/A\n"), deck)
    done("import", done("export", deck, "--to", to)["files"][0], "other")
    for catalogue in (deck.read(), Path("other/deck.yaml").read_text("utf-8")):
        assert catalogue.index('"#N/A"') < catalogue.index('"{error:#N/A}"')


def test_a_csvs_cell_is_named_as_a_spreadsheet_shows_it(deck):
    [warning] = done("import", saved('Name,Text\nHut,"Two\nlines."\nBoat,#N/A\n'), deck)["diagnostics"]
    assert (warning["line"], warning["message"].split()[1]) == (4, "B3")


def test_an_error_in_a_header_is_named_and_labels_nothing_until_it_is_corrected(deck):
    output = done("import", saved("Name,Qty,#REF!\nHut,1,777\n"), deck)
    assert "C1" in messages(output, "header-error")[0]
    assert faces(deck) == ["Hut"]
    done("import", saved("Name,Qty,Cost\nHut,1,777\n"), deck)
    assert printed(deck, "Cost", "777") == [1, 1, 1]


@pytest.mark.parametrize("column", ["value", "effect.amount", "colours"])
def test_an_error_in_what_a_game_needs_stops_the_import(deck, column):
    book, file = exported_workbook(deck.as_deal())
    cell = next(cell for cell in cells_under(book, column) if cell.value)
    cell.value = "#N/A"
    book.save(file)
    error = refused("import", file, deck)
    assert (error["code"], error["line"]) == ("error-cell", cell.row)


def test_an_error_that_does_not_print_stops_nothing(deck):
    assert codes(done("import", saved("Name,Qty,Notes\nHut,1,#REF!\n"), deck)) == []
    assert deck.diagnostics() == []


def test_a_total_over_an_error_is_still_no_card(deck):
    assert counts(done("import", saved("Name,Qty\nHut,2\nBoat,#N/A\nTotal,#N/A\n"), deck)) == (2, 3)


def test_a_formula_whose_error_is_stored_as_text_is_an_error(deck):
    workbook(Cards=[["Name", "Text"], ["Hut", 7]])
    replace_in_part(SHEET, 't="n"><v>7</v>', 't="str"><f>NA()</f><v>#N/A</v>')
    assert codes(done("import", "cards.xlsx", deck)) == ["error-cell"]


def test_an_ods_error_is_an_error(deck):
    error = '<t:table-cell c:value-type="error"><x:p>Err:999</x:p></t:table-cell>'
    Path("cards.ods").write_bytes(ods(ods_cells("Name", "Text") + ods_cells("Hut", error)))
    assert codes(done("import", "cards.ods", deck)) == ["error-cell"]


# Hidden rows and columns

WITH_HIDDEN = [["Name", "Qty", "Score"], ["Hut", "1", "777"], ["Raft", "1", "777"], ["Boat", "1", "777"]]


def hiding_xlsx(rows=WITH_HIDDEN, row=3, column="C"):
    book = workbook(Cards=rows)
    book.active.row_dimensions[row].hidden = True
    book.active.column_dimensions[column].hidden = True
    book.save("cards.xlsx")
    return "cards.xlsx"


def hiding_xls():
    book = xlwt.Workbook()
    page = book.add_sheet("Cards")
    for number, row in enumerate(WITH_HIDDEN):
        for column, cell in enumerate(row):
            page.write(number, column, cell)
    page.row(2).hidden = page.col(2).hidden = True
    book.save("cards.xls")
    return "cards.xls"


def hiding_ods():
    columns = '<t:table-column t:number-columns-repeated="2"/><t:table-column t:visibility="collapse"/>'
    rows = [ods_cells(*row, settings='t:visibility="filter"' * (row[0] == "Raft")) for row in WITH_HIDDEN]
    Path("cards.ods").write_bytes(ods(columns + "".join(rows)))
    return "cards.ods"


@pytest.mark.parametrize("hiding", [hiding_xlsx, hiding_xls, hiding_ods])
def test_a_hidden_row_is_named_and_a_hidden_column_is_kept_off_the_cards(deck, hiding):
    output = done("import", hiding(), deck)
    assert codes(output) == ["hidden-row"]
    assert "row 3" in said(output)
    assert "--skip-hidden" in said(output)
    assert printed(deck, "Raft", "777") == [3, 1, 0]
    assert deck.values()["cards"][0]["score"] == 777


@pytest.mark.parametrize("hiding", [hiding_xlsx, hiding_xls, hiding_ods])
def test_hidden_rows_can_be_skipped_and_that_is_remembered(deck, hiding):
    for options in (["--skip-hidden"], []):
        assert codes(done("import", hiding(), deck, *options)) == []
        assert list(copies(deck)) == ["Hut", "Boat"]
    assert codes(done("import", hiding(), deck, "--keep-hidden")) == []
    assert list(copies(deck)) == ["Hut", "Raft", "Boat"]


def test_following_the_warning_takes_the_hidden_card_out(deck):
    done("import", hiding_xlsx(), deck)
    done("import", hiding_xlsx(), deck, "--skip-hidden")
    assert list(copies(deck)) == ["Hut", "Boat"]


def test_a_hidden_card_that_was_edited_in_the_deck_is_not_lost(deck):
    done("import", hiding_xlsx(), deck)
    done("text", "set", "cards.raft.name", "Ferry", deck)
    assert codes(done("import", hiding_xlsx(), deck, "--skip-hidden")) == ["removed-row"]
    assert "Ferry" in copies(deck)


def test_a_shown_column_takes_the_role_of_a_hidden_one(deck):
    done("import", hiding_xlsx([["Name", "Text", "Description"], ["Hut", "Old.", "New."]], 9, "B"), deck)
    assert faces(deck) == ["Hut New."]


def test_a_hidden_quantity_still_counts(deck):
    assert counts(done("import", hiding_xlsx([["Name", "Qty"], ["Hut", 4]], 9, "B"), deck)) == (1, 4)


@pytest.mark.parametrize("header", ["Text", "Score"])
def test_a_column_that_is_hidden_later_still_prints_and_is_named(deck, header):
    workbook(Cards=[["Name", header], ["Hut", "Old."]])
    done("import", "cards.xlsx", deck)
    output = done("import", hiding_xlsx([["Name", header], ["Hut", "New."]], 9, "B"), deck)
    assert codes(output) == ["hidden-column"]
    assert printed(deck, "New.") == [1, 1]


@pytest.mark.parametrize("header", ["Text", "Score"])
def test_skipping_a_column_that_printed_takes_it_off_the_cards(deck, header):
    done("import", saved(f"Name,{header}\nHut,Old.\n"), deck)
    assert codes(done("import", "cards.csv", deck, "--skip", header)) == []
    assert faces(deck) == ["Hut"]
    assert "Old." in deck.read()


@pytest.mark.parametrize("header", ["Text", "Score", "Hit points"])
def test_a_hidden_column_prints_once_it_is_shown(deck, header):
    rows = [["Name", header], ["Hut", "Old."]]
    done("import", hiding_xlsx(rows, 9, "B"), deck)
    workbook(Cards=rows)
    assert codes(done("import", "cards.xlsx", deck)) == []
    assert printed(deck, "Old.") == [1, 1]


def test_a_hidden_column_of_a_further_list_is_named(deck):
    rows = [["Name", "Qty", "Rank", None, "Name", "Qty", "Rank"], ["Hut", 1, "a", None, "Boat", 1, "b"]]
    assert "column G " in messages(done("import", hiding_xlsx(rows, 9, "G"), deck), "hidden-column")[0]


def test_a_hidden_column_of_a_list_below_is_kept_off_too(deck):
    rows = [["Name", "Qty", "Rank"], ["Hut", 1, "xx"], [], ["Name", "Qty", "Range"], ["Boat", 1, "xx"]]
    done("import", hiding_xlsx(rows, 9, "C"), deck)
    assert printed(deck, "xx") == [2, 0]


def test_a_hidden_card_with_a_comment_is_not_lost(deck):
    done("import", hiding_xlsx(), deck)
    deck.replace("name: Raft", "name: Raft  # too slow?")
    assert "is hidden in the sheet" in said(done("import", hiding_xlsx(), deck, "--skip-hidden"))
    assert "# too slow?" in deck.read()


def test_a_hidden_earlier_version_of_a_card_is_taken_out(deck):
    file = hiding_xlsx([["Name", "Text"], ["Hut", "Old."], ["Hut", "New."]], 2, "Z")
    done("import", file, deck)
    assert codes(done("import", file, deck, "--skip-hidden")) == []
    assert faces(deck) == ["Hut New."]


def test_skipping_the_filtered_rows_of_an_export_leaves_their_cards(deck):
    deck.cards("id: a, name: A", "id: b, name: B")
    book, file = exported_workbook(deck)
    book.active.row_dimensions[2].hidden = True
    book.active["B3"] = "Bee"
    book.save(file)
    assert codes(done("import", file, deck, "--skip-hidden")) == []
    assert list(copies(deck)) == ["A", "Bee"]


# Merged cells


def merged(rows, *ranges):
    book = workbook(Cards=rows)
    for each in ranges:
        book.active.merge_cells(each)
    book.save("cards.xlsx")
    return "cards.xlsx"


def test_a_total_beside_a_merged_kind_is_no_card(deck):
    rows = [
        ["Kind", "Name", "Qty"],
        ["Beast", "Fox", 2],
        [None, "Owl", 3],
        [None, "Total", 5],
        ["Place", "Hut", 1],
    ]
    assert counts(done("import", merged(rows, "A2:A4"), deck)) == (3, 6)


def test_a_name_that_is_merged_over_two_rows_is_warned_of(deck):
    rows = [["Name", "Qty", "Text"], ["Dragon", 3, "Flies."], [None, None, "Burns."]]
    assert codes(done("import", merged(rows, "A2:A3", "B2:B3"), deck)) == ["merged-name"]
