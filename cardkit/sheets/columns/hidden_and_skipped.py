"""Takes the roles from the columns that must stay off the cards: the hidden ones, and the skipped ones."""

from collections.abc import Collection
from dataclasses import replace

from cardkit.sheets.choices import Choices
from cardkit.sheets.columns.roles import assign_roles
from cardkit.sheets.columns.table import Table, find_column

_NEEDED_ROLES = frozenset({"id", "name", "copies"})


def keep_unshown_columns_off(
    table: Table, choices: Choices, card_keys: frozenset[str], imported_paths: Collection[str]
) -> None:
    """Keeps off the cards each column that is hidden, or has an error as its heading.

    Such a column keeps its role if no card can do without that, if the user chose it, or if the sheet
    has filled that role before: what printed then goes on printing.
    """
    kept_roles = _NEEDED_ROLES.union(choices.roles, imported_paths)
    kept_off = [column for column in table.columns if column.is_unshown and column.role not in kept_roles]
    if any(column.role for column in kept_off):
        # A role has come free, so the other columns are judged afresh: one of them may take it.
        others = [column for column in table.columns if column not in kept_off]
        for column in others:
            column.role = ""
        assign_roles(others, table.rows, choices, card_keys, is_export=False)
    for column in table.columns:
        if column in kept_off or (column.is_unshown and not column.role):
            column.role = ""
            column.is_printed = False


def roles_lost_to_skipping(table: Table, choices: Choices, card_keys: frozenset[str]) -> set[str]:
    """Returns the roles that the skipped columns would have had, and that no other column has taken."""
    if not choices.skip:
        return set()
    as_if_unskipped = [replace(column, role="") for column in table.columns]
    assign_roles(as_if_unskipped, table.rows, replace(choices, skip=()), card_keys, is_export=False)
    lost = set()
    for name in choices.skip:
        column = find_column(as_if_unskipped, name)
        if column and column.role:
            lost.add(column.role)
    taken = {column.role for column in table.columns}
    return lost - taken - _NEEDED_ROLES
