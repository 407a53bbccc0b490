"""What the user says about a sheet, which overrules whatever the import would guess."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

NO_COLUMN = "none"  # given in place of a column, it says that no column has the role

Side = Literal["sheet", "deck"]  # the one that wins where the two disagree


@dataclass(frozen=True)
class Choices:
    """How the user wants a sheet to be read. A column is named by its header, its letter or its number."""

    roles: Mapping[str, str] = field(default_factory=dict)  # a column for each role, such as "copies"
    skip: tuple[str, ...] = ()  # the columns to keep off the cards
    header: int | None = None  # the header's row: 0 if there is none, and None if the user has not said
    skip_hidden: bool | None = None  # whether to leave out hidden rows; None if the user has not said
