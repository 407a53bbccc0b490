"""Puts the user's corrections in the place of cells that an import would refuse.

A correction names its row by a hash of all the row's cells. So it follows a row that is moved, and lapses
once the row is changed in the sheet.
"""

from collections.abc import Mapping
from dataclasses import replace

from cardkit.files.tables.sheet import Row, clean
from cardkit.sheets.cell_hashes import cell_hash
from cardkit.sheets.columns.table import Table


def correction_keys(row: Row, table: Table) -> dict[int, str]:
    """Returns the key of a correction to each cell of an uncorrected row, by the index of its column."""
    row_hash = cell_hash("\t".join(sorted(row.cells.values())))
    return {column.index: f"{row_hash} {column.letters} {column.heading}" for column in table.columns}


def with_corrections(table: Table, corrections: Mapping[str, str]) -> Table:
    """Returns a table with its corrections made. A row that they leave empty stays as it is."""
    if not corrections:
        return replace(table, uncorrected_rows=table.rows)
    rows = []
    for row in table.rows:
        cells = dict(row.cells)
        for index, key in correction_keys(row, table).items():
            if key in corrections:
                cells[index] = clean(corrections[key])
        filled = {index: cell for index, cell in sorted(cells.items()) if cell}
        rows.append(row._replace(cells=filled) if filled else row)
    return replace(table, rows=rows, uncorrected_rows=table.rows)
