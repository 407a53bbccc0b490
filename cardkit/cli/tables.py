"""Prints tables. Rich is loaded only when one is shown, since it is slow to load."""

from collections.abc import Iterable, Sequence

from cardkit.diagnostics import Message, in_words, printable

Cell = Message | str | int  # a str is a user's own text, or a sign


def table(headings: Sequence[Cell], rows: Iterable[Sequence[Cell]], text_columns: int = 1) -> None:
    """Prints a table. The columns after the first `text_columns` hold numbers, and align to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # Rich would take a plain string for its own markup, so each cell is a Text.
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in headings[:text_columns]:
        grid.add_column(Text(_words(heading)), justify="left", overflow="fold")
    for heading in headings[text_columns:]:
        grid.add_column(Text(_words(heading)), justify="right", overflow="fold")
    for row in rows:
        cells = [Text(_words(cell)) for cell in row]
        grid.add_row(*cells)
    Console().print(grid)


def _words(cell: Cell) -> str:
    if isinstance(cell, Message):
        return printable(in_words(cell))
    return printable(str(cell))
