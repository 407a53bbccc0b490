"""Takes the roles from columns that must stay off the cards: the hidden ones, and the skipped ones."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from cardkit.files.tables.sheet import Row
from cardkit.sheets.column_roles import Choices, Column, assign_roles, named_column

_NEEDED_ROLES = ("id", "name", "copies")


def keep_unshown_columns_off(
    columns: list[Column],
    rows: Sequence[Row],
    choices: Choices,
    keys: frozenset[str],
    imported: Collection[str],
) -> None:
    """`imported` are the cards' keys that the sheet has filled before. What printed then goes on printing."""

    def keeps_its_role(column: Column) -> bool:
        return column.role in _NEEDED_ROLES or column.role in choices.roles or column.role in imported

    kept_off = [column for column in columns if column.is_unshown and not keeps_its_role(column)]
    if any(column.role for column in kept_off):
        # A role has come free, so the other columns are judged afresh: one of them may take it.
        others = [column for column in columns if column not in kept_off]
        for column in others:
            column.role = ""
        assign_roles(others, rows, choices, keys, is_export=False)
    for column in columns:
        if column in kept_off or (column.is_unshown and not column.role):
            column.role, column.is_printed = "", False


def roles_lost_to_skipping(
    columns: Sequence[Column], rows: Sequence[Row], choices: Choices, keys: frozenset[str]
) -> set[str]:
    """Gives the roles that the skipped columns would have had, and that no other column has taken."""
    if not choices.skip:
        return set()
    unskipped = [replace(column, role="") for column in columns]
    assign_roles(unskipped, rows, replace(choices, skip=()), keys, is_export=False)
    skipped = (named_column(unskipped, name) for name in choices.skip)
    lost = {column.role for column in skipped if column}
    return lost - {"", *_NEEDED_ROLES, *(column.role for column in columns)}
