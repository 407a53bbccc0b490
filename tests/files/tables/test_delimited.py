"""A CSV is read as people save it, and as they type it."""

from pathlib import Path

import pytest

from cardkit.files.tables import write_sheet

from support.sheet_reading import cells, sheets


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
    ("typed", "meant"),
    [
        ('Fox, "red, quick" , 2', ["Fox", "red, quick", "2"]),
        ('"Go" she said,"red, quick",2', ['"Go" she said', "red, quick", "2"]),
        ('"Go" she said,"two\nlines" ,2', ['"Go" she said', "two\nlines", "2"]),
        ('A 6" nail,"say ""hi"" , go",2', ['A 6" nail', 'say "hi" , go', "2"]),
    ],
)
def test_typed_and_saved_quotes_can_share_a_row(typed, meant):
    assert cells(f"Name,Text,Qty\n{typed}\nOwl,Hoots,3\n".encode())[1:] == [meant, ["Owl", "Hoots", "3"]]


def test_a_row_is_placed_by_its_line_and_named_as_a_spreadsheet_program_shows_it():
    [sheet] = sheets(b'sep=;\nName;Qty\n"Red\nfox";2\n\nOwl;3\n')
    assert [sheet.place(row).line for row in sheet.rows] == [2, 3, 6]
    assert [str(sheet.address(row, 1)) for row in sheet.rows] == ["B1", "B2", "B4"]


def test_a_list_of_one_column_keeps_its_commas():
    assert cells(b"Name\nFox, red\nOwl\nElk\n") == [["Name"], ["Fox, red"], ["Owl"], ["Elk"]]


def test_a_cell_may_be_longer_than_the_csv_module_allows():
    assert len(cells(b"Name,Qty\n" + b"x" * 200_000 + b",1\n")[1][0]) == 200_000
