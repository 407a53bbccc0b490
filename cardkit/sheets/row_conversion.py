"""Turns a table's rows into cards' cells, declaring the kinds, colours and fields that they need."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from cardkit.deck.error_cells import error_marker
from cardkit.deck.folder import OTHER_PICTURE_ENDINGS, is_picture_name
from cardkit.deck.markup import escape
from cardkit.deck.schema import RESERVED, DeckSchema
from cardkit.diagnostics import Diagnostics, Place, quoted
from cardkit.files.loose_values import as_decimal
from cardkit.files.naming import Names, slug
from cardkit.files.tables.formatting import cell_in_language
from cardkit.files.tables.sheet import Row, column_letters
from cardkit.files.tables.special_cells import ErrorCell, PictureCell
from cardkit.files.yaml.formatting import Inline
from cardkit.files.yaml.parsing import as_number
from cardkit.sheets.card_cells import CardShape, Cells, cell_hash, read_stamp
from cardkit.sheets.cell_warnings import (
    warn_of_cells,
    warn_of_decimal_point,
    warn_of_further_pictures,
    warn_of_hidden_column,
    warn_of_picture_among_texts,
)
from cardkit.sheets.colour_names import suit_of
from cardkit.sheets.column_roles import Column, named_column
from cardkit.sheets.columns import Table
from cardkit.sheets.import_memory import Imported
from cardkit.sheets.picture_files import Artwork
from cardkit.sheets.rows import CardRow

REMOVE_OR_KEEP = "to remove it, import again with --prefer sheet; to keep it for good, with --prefer deck"

Prefer = Literal["sheet", "deck"]

_UNNAMED_SHEET = re.compile(
    r"(sheet|hoja|feuil|feuille|tabelle|foglio|full|planilha|blad|arkusz|list|лист) ?\d*|cards", re.I
)
_SIGN = re.compile(r"[+*/<>=&%$#!?]|-(?!\w)|(?<!\w)-")
_USED_BY_TEMPLATES = ("item", "number", "count", "last", "words", "emblem", "ray", "tone")


@dataclass(slots=True)
class Listed:
    """A path that `cells` lacks is one on which the sheet has no opinion."""

    id: str
    cells: Cells
    stamp: str
    place: Place


class Lister:
    def __init__(
        self,
        data: dict[str, Any],
        schema: DeckSchema,
        artwork: Artwork,
        prefer: Prefer | None,
        diagnostics: Diagnostics,
    ) -> None:
        """`data` is the catalogue, which it changes. `schema` is without the deck's own fields."""
        self.data = data
        self.schema = schema
        self.artwork = artwork
        self.prefer = prefer
        self.diagnostics = diagnostics
        self.kind_settings: Mapping[str, dict[str, Any]] = {}
        self._ids: dict[tuple[str, str], str] = {}

    @property
    def shape(self) -> CardShape:
        return CardShape(self.schema.with_own(self.data.get("fields", {})))

    def listed(
        self, table: Table, rows: list[CardRow], memory: Imported, is_one_of_many: bool
    ) -> list[Listed]:
        self._follow_renamed_columns(table, rows, memory)
        paths = self._paths(table, rows, memory)
        emptied = [*self._removed_columns(table, paths, memory), *table.skipped_roles]
        self._warn_of_printed_columns(table, rows, paths)
        shape, sheet, listed = self.shape, table.sheet, []
        kind = sheet.name.strip() if is_one_of_many and not _UNNAMED_SHEET.fullmatch(sheet.name) else ""
        for each in rows:
            cells = dict.fromkeys(emptied, "")
            for column in table.columns:
                if (path := paths.get(column.index)) and path not in ("id", "copies"):
                    cell = self._cell(table, each.row, column, path, shape, memory)
                    if cell is not None:
                        cells[path] = cell
            if kind and not cells.get("kind") and not self.schema.by_kind:
                cells["kind"] = self._kind(kind)
            if isinstance(copies := table.cell(each.row, "copies"), ErrorCell):
                cells["copies"] = error_marker(copies)
            elif table.column("copies") or each.identical or table.stamps is None:
                cells["copies"] = str(each.copies)
            key = table.cell(each.row, "id")
            if isinstance(key, ErrorCell):
                key = ""
            stamp = "" if table.stamps is None else each.row.cells.get(table.stamps, "")
            listed.append(Listed(key, cells, stamp, sheet.place(each.row)))
        return listed

    def _warn_of_printed_columns(self, table: Table, rows: list[CardRow], paths: dict[int, str]) -> None:
        for column in table.columns:
            path = paths.get(column.index)
            if path in (None, "id") or self.data.get("fields", {}).get(path, {}).get("print") is False:
                continue
            warn_of_cells(table, column, rows, self.diagnostics)
            if path != "copies" and table.stamps is None:
                warn_of_hidden_column(table, column, rows, self.diagnostics)

    def _follow_renamed_columns(self, table: Table, rows: list[CardRow], memory: Imported) -> None:
        """A new header over the cells of a column that has gone is that column."""
        fields, headers = self.data.get("fields", {}), {column.label for column in table.columns}
        gone = {label: key for label, key in memory.fields.items() if label not in headers and key in fields}
        if not gone:
            return
        stamps = [read_stamp(stamp) for stamp in memory.cards.values()]
        for column in (each for each in table.columns if not each.role and each.label not in memory.fields):
            now = Counter(cell_hash(escape(each.row.cells.get(column.index, ""))) for each in rows)
            for label, key in gone.items():
                before = Counter(stamp[key] for stamp in stamps if key in stamp)
                if label in memory.fields and (now & before).total() > 0.6 * before.total():
                    memory.fields[column.label] = memory.fields.pop(label)
                    fields[key]["label"] = escape(" ".join(column.label.split()))
                    break

    def _removed_columns(self, table: Table, paths: dict[int, str], memory: Imported) -> list[str]:
        """The fields to take off the sheet's cards."""
        gone = {label: key for label, key in memory.fields.items() if key not in paths.values()}
        with_roles = {column.label for column in table.columns if column.role}
        emptied = []
        for label, key in gone.items():
            if label in with_roles or self.prefer == "sheet":  # with a role, its cells go elsewhere now
                emptied.append(key)
            if label in with_roles or self.prefer:
                del memory.fields[label]
            else:
                message = (
                    f"the column {quoted(label)}{table.sheet.within} is gone; its field stays on the cards"
                )
                self.diagnostics.warn("removed-column", table.place, message, REMOVE_OR_KEEP)
        return emptied

    def _paths(self, table: Table, rows: list[CardRow], memory: Imported) -> dict[int, str]:
        paths: dict[int, str] = {}
        for column in table.columns:
            cells = [each.row.cells[column.index] for each in rows if column.index in each.row.cells]
            sound = [cell for cell in cells if not isinstance(cell, ErrorCell)]
            if (
                column.role == "picture"
                and table.stamps is None
                and not self._gives_pictures(column, sound, memory)
            ):
                column.role, column.is_printed = "", False  # it describes them
            if column.role:
                paths[column.index] = column.role
            elif cells or column.label in memory.fields:
                if column.holds_pictures and column.is_printed and column.label not in memory.fields:
                    warn_of_further_pictures(table, column, self.diagnostics)
                paths[column.index] = self._field(column, sound, memory, set(paths.values()))
            field = self.data.get("fields", {}).get(paths.get(column.index), {})
            is_own_number = field.get("type") == "number" and paths[column.index] in memory.fields.values()
            if is_own_number and not all(map(_is_number, sound)):
                del field["type"]
            if field:
                self._settle_printing(column, paths[column.index], memory)
        return paths

    def _settle_printing(self, column: Column, key: str, memory: Imported) -> None:
        """A field that is off the cards only because its column was hidden prints once that is shown."""
        field = self.data["fields"][key]
        if key in memory.unshown and not column.is_unshown:
            memory.unshown.remove(key)
            if column.is_printed and field.get("type") != "picture":
                field.pop("print", None)
        column.is_printed = field.get("print") is not False

    def _gives_pictures(self, column: Column, cells: list[str], memory: Imported) -> bool:
        """Whether it names pictures, rather than describing them."""
        if column.label in memory.fields and "picture" not in memory.roles:
            # It was kept as a field before. Names of files that cannot be printed would now stop the build.
            cells = [cell for cell in cells if not cell.lower().endswith(OTHER_PICTURE_ENDINGS)]
        elif not cells:
            return True
        return any(is_picture_name(cell) or self.artwork.find(cell) for cell in cells[:50])

    def _field(self, column: Column, cells: list[str], memory: Imported, used: set[str]) -> str:
        fields = self.data.setdefault("fields", {})
        label = escape(" ".join(column.label.split()))
        alike = (
            key
            for key, field in fields.items()
            if str(field.get("label", key)).casefold() == label.casefold()
        )
        key = next(
            (key for key in (memory.fields.get(column.label), *alike) if key in fields and key not in used),
            None,
        )
        if key is None:
            taken = (*RESERVED, *_USED_BY_TEMPLATES, *self.schema.field_names, *fields)
            key = Names(taken).new(column.header, f"column-{column_letters(column.index).lower()}")
            fields[key] = Inline(label=label)
            if column.holds_pictures:
                fields[key]["type"], column.is_printed = "picture", False
            elif all(_is_number(cell) and "," not in cell for cell in cells):  # 1,2 may as well be a list
                fields[key]["type"] = "number"
            elif all(map(is_picture_name, cells)):
                column.is_printed = False
            if not column.is_printed:
                fields[key]["print"] = False
            if column.is_unshown:
                memory.unshown.append(key)
        elif any(named_column([column], name) for name in memory.skip):
            fields[key]["print"] = False
        memory.fields[column.label] = key
        return key

    def _cell(
        self, table: Table, row: Row, column: Column, path: str, shape: CardShape, memory: Imported
    ) -> str | None:
        cell = row.cells.get(column.index, "")
        if not cell:
            return ""
        if isinstance(cell, ErrorCell):
            return error_marker(cell)
        if shape.of(path).get("format") == "picture" or (path == "back" and cell.lower() != "none"):
            return self._picture(table, row, cell, path, memory)
        if isinstance(cell, PictureCell):
            warn_of_picture_among_texts(table, row, column, self.diagnostics)
            return ""
        if path == "kind":
            return self._kind(cell)
        if path == "colour":
            return self._colour(cell)
        if shape.of(path).get("type") in ("number", "integer") and not _is_number(cell):
            english = cell_in_language(cell, "en")
            if english != cell and as_number(english) is not None:
                warn_of_decimal_point(table, row, column, english, self.diagnostics)
            cell = english
        return shape.typed(path, cell, column.is_markup)

    def _picture(self, table: Table, row: Row, cell: str, path: str, memory: Imported) -> str | None:
        if isinstance(cell, PictureCell):
            words = table.cell(row, "name")
            if path != "picture":
                words += f" {path}"
            return self.artwork.take(cell.picture.content, words, cell.ending, memory.pictures)
        name = self.artwork.place(cell, memory.pictures)
        if name is None:
            message = f"found no picture {quoted(cell)}, or several"
            hint = "put it beside the sheet, or name its folder with --picture-folder; then import again"
            self.diagnostics.warn("missing-picture", table.sheet.place(row), message, hint)
        return name

    def _kind(self, name: str) -> str:
        known = self._known("kinds", name)
        if known or self.schema.by_kind:
            return known or (slug(name) if slug(name) in self.schema.by_kind else name)
        if not self.data.get("kinds") and any("kind" in card for card in self.data["cards"]):
            return name  # the deck's kinds are free text
        return self._declare("kinds", name, self.kind_settings.get(name, {}))

    def _colour(self, name: str) -> str:
        known, suit = self._known("colours", name), suit_of(name)
        if known or suit is None or self.schema.by_kind:
            return known or name
        return self._declare("colours", name, suit._asdict())

    def _known(self, section: str, name: str) -> str | None:
        if (section, "") not in self._ids:
            self._ids[section, ""] = ""
            for key, entry in self.data.get(section, {}).items():
                self._ids.setdefault((section, str(entry.get("name", key)).casefold()), key)
                self._ids[section, key.casefold()] = key
        if name in self.data.get(section, ()):
            return name
        if key := self._ids.get((section, escape(name).casefold())):
            return key
        # Kinds such as "A+" and "A-" differ in nothing that an id can hold.
        key = self._ids.get((section, slug(name) or "-"))
        own = str(self.data[section][key].get("name", key)) if key else ""
        return key if _SIGN.findall(own) == _SIGN.findall(name) else None

    def _declare(self, section: str, name: str, settings: Mapping[str, Any]) -> str:
        entries = self.data.setdefault(section, {})
        key = Names(entries).new(name, "other")
        entries[key] = Inline(name=escape(name), **settings)
        self._ids[section, escape(name).casefold()] = self._ids[section, key] = key
        return key


def _is_number(cell: str) -> bool:
    """Whether a deck would read the cell as the number that it is. A Spanish 1.500 is not one and a half."""
    return as_decimal(cell) is not None and as_decimal(cell_in_language(cell, "en")) is not None
