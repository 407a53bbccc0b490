"""An XLSX cell comes as the text that a spreadsheet program shows."""

import io
from datetime import date, time

import pytest
from openpyxl import Workbook
from openpyxl.chart import BarChart

from cardkit.diagnostics import Audience, Diagnostics, speaking_to

from support.sheet_reading import cells, sheets, xls, xlsx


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


@pytest.mark.parametrize(
    ("formulas", "ending"),
    [(1, ""), (2, ", y a 1 fórmula más le pasa lo mismo"), (3, ", y a 2 fórmulas más les pasa lo mismo")],
)
def test_formulas_with_no_result_are_counted_in_spanish(formulas, ending):
    diagnostics = Diagnostics()
    sheets(xlsx({f"B{row + 1}": "=1+1" for row in range(formulas)}), diagnostics)
    with speaking_to(Audience("es")):
        start = 'la fórmula de la celda B1 de la hoja "Sheet" no tiene guardado su resultado'
        assert diagnostics.found[0].message == start + ending


def test_a_chart_is_no_sheet_and_a_hidden_sheet_is_known_to_be():
    book = Workbook()
    book.active.title = "Cards"
    book.create_chartsheet("Chart").add_chart(BarChart())
    book.create_sheet("Notes").sheet_state = "hidden"
    stream = io.BytesIO()
    book.save(stream)
    found = [(sheet.name, sheet.is_hidden) for sheet in sheets(stream.getvalue())]
    assert found == [("Cards", False), ("Notes", True)]
