"""Lists that the tests of several steps of an import share, and ways to look at what came of them."""

from pathlib import Path

from openpyxl import load_workbook
from PIL import Image

from support.commands import done
from support.sheets import (
    workbook,
)

SHEET_PART = "xl/worksheets/sheet1.xml"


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


def exported_workbook(deck):
    file = done("export", deck, "--to", "xlsx")["files"][0]
    return load_workbook(file), file


def cells_under(book, header):
    return next(cells[1:] for cells in book.active.columns if cells[0].value == header)


# Hidden rows and columns

WITH_HIDDEN = [["Name", "Qty", "Score"], ["Hut", "1", "777"], ["Raft", "1", "777"], ["Boat", "1", "777"]]


def hiding_xlsx(rows=WITH_HIDDEN, row=3, column="C"):
    book = workbook(Cards=rows)
    book.active.row_dimensions[row].hidden = True
    book.active.column_dimensions[column].hidden = True
    book.save("cards.xlsx")
    return "cards.xlsx"


# Merged cells


def merged(rows, *ranges):
    book = workbook(Cards=rows)
    for each in ranges:
        book.active.merge_cells(each)
    book.save("cards.xlsx")
    return "cards.xlsx"


HEADERLESS = "1;Rana;Agua;3\n2;Pez;Agua;2\n3;Topo;Tierra;1\n4;Oruga;Tierra;4\n"


HARBOUR_LIST = "Name,Boxed,Power,Text\nTug,4,1,Moves a ship.\nCrane,3,2,Unloads.\nFog,2,0,Nobody sails.\n"


def bring(deck, text, *flags, file="cards.csv"):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(text, encoding="utf-8")
    return done("import", file, deck, *flags)


def cards_by_id(deck):
    return {card.pop("id"): card for card in deck.values()["cards"]}


def paint(name, colour, size=(750, 1050)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name)


def inks(deck, **options):
    return [card.page.pixel(card.left + 30, card.top + 30) for card in deck.pages(**options)[0].slots]
