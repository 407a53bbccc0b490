"""A sheet names its cells, and has limits."""

import pytest

from cardkit.diagnostics import Audience, speaking_to
from cardkit.files.tables.sheet import column_letters

from support.sheet_reading import ods_row, refusal, xlsx
from support.sheets import ods


def test_a_stray_cell_far_below_is_refused_by_name():
    error = refusal(xlsx({"A1": "Name", "A2": "Fox", "Z1048576": "oops"}))
    assert "Z1048576" in error.message
    assert "5,000,000" in error.message


def test_a_stray_cell_far_to_the_right_is_refused_by_name():
    assert "XFD2" in refusal(xlsx({f"A{row}": "Fox" for row in range(1, 400)} | {"XFD2": "oops"})).message


def test_too_many_rows_are_refused():
    assert "20,000" in refusal(ods(ods_row("Fox", 1_000_000))).message


def test_a_limit_is_named_in_spanish():
    error = refusal(xlsx({"A1": "Name", "A2": "Fox", "Z1048576": "oops"}))
    with speaking_to(Audience("es")):
        assert error.message == (
            'con la celda Z1048576 de la hoja "Sheet", la hoja abarca más del límite de 5.000.000 celdas'
        )


@pytest.mark.parametrize(("column", "letters"), [(0, "A"), (25, "Z"), (26, "AA"), (16_383, "XFD")])
def test_columns_are_lettered_as_in_a_spreadsheet_program(column, letters):
    assert column_letters(column) == letters
