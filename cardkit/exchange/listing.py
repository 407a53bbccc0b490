"""Turns a table's rows into cards' cells, declaring the kinds, colours and fields that they need."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from cardkit.catalogue.deck_schema import RESERVED, DeckSchema
from cardkit.catalogue.folder import PICTURE_ENDINGS
from cardkit.catalogue.markup import escape
from cardkit.exchange.artwork import Artwork
from cardkit.exchange.cells import CardShape, Cells, cell_hash, read_stamp
from cardkit.exchange.columns import Table
from cardkit.exchange.memory import Imported
from cardkit.exchange.roles import Column, named_column
from cardkit.exchange.rows import CardRow
from cardkit.exchange.suits import suit_of
from cardkit.source.diagnostics import Place, Problems, quoted
from cardkit.source.naming import Names, slug
from cardkit.source.strict_yaml import as_number
from cardkit.source.tables.sheet import column_letters
from cardkit.source.yaml_writing import Inline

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
        problems: Problems,
    ) -> None:
        """`data` is the catalogue, which it changes. `schema` is without the deck's own fields."""
        self.data = data
        self.schema = schema
        self.artwork = artwork
        self.prefer = prefer
        self.problems = problems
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
        emptied = self._removed_columns(table, paths, memory)
        shape, sheet, listed = self.shape, table.sheet, []
        kind = sheet.name.strip() if is_one_of_many and not _UNNAMED_SHEET.fullmatch(sheet.name) else ""
        for each in rows:
            place, cells = sheet.place(each.row), dict.fromkeys(emptied, "")
            for column in table.columns:
                if (path := paths.get(column.index)) and path not in ("id", "copies"):
                    cell = self._cell(
                        each.row.cells.get(column.index, ""), path, column, shape, place, memory
                    )
                    if cell is not None:
                        cells[path] = cell
            if kind and not cells.get("kind") and not self.schema.by_kind:
                cells["kind"] = self._kind(kind)
            if table.column("copies") or each.is_counted or table.stamps is None:
                cells["copies"] = str(each.copies)
            key = each.row.cells.get(found.index, "") if (found := table.column("id")) else ""
            stamp = "" if table.stamps is None else each.row.cells.get(table.stamps, "")
            listed.append(Listed(key, cells, stamp, place))
        return listed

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
        for label in gone:
            if self.prefer:
                del memory.fields[label]
            else:
                message = (
                    f"the column {quoted(label)}{table.sheet.within} is gone; its field stays on the cards"
                )
                self.problems.warn("removed-column", table.place, message, REMOVE_OR_KEEP)
        return list(gone.values()) if self.prefer == "sheet" else []

    def _paths(self, table: Table, rows: list[CardRow], memory: Imported) -> dict[int, str]:
        paths: dict[int, str] = {}
        for column in table.columns:
            cells = [each.row.cells[column.index] for each in rows if column.index in each.row.cells]
            if column.role == "picture" and table.stamps is None and not self._names_pictures(cells):
                column.role, column.is_printed = "", False  # it describes them
            if column.role:
                paths[column.index] = column.role
            elif cells or column.label in memory.fields:
                paths[column.index] = self._field(column, cells, memory, set(paths.values()))
            field = self.data.get("fields", {}).get(paths.get(column.index), {})
            is_numbers = all(as_number(cell) is not None for cell in cells)
            if (
                field.get("type") == "number"
                and not is_numbers
                and paths[column.index] in memory.fields.values()
            ):
                del field["type"]
        return paths

    def _names_pictures(self, cells: list[str]) -> bool:
        return not cells or any(
            cell.lower().endswith(PICTURE_ENDINGS) or self.artwork.find(cell) for cell in cells[:50]
        )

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
            if all(as_number(cell) is not None for cell in cells):
                fields[key]["type"] = "number"
            elif all(cell.lower().endswith(PICTURE_ENDINGS) for cell in cells):
                column.is_printed = False
            if not column.is_printed:
                fields[key]["print"] = False
        elif any(named_column([column], name) for name in memory.skip):
            fields[key]["print"] = False
        memory.fields[column.label] = key
        return key

    def _cell(
        self, cell: str, path: str, column: Column, shape: CardShape, place: Place, memory: Imported
    ) -> str | None:
        if not cell:
            return ""
        if path == "kind":
            return self._kind(cell)
        if path == "colour":
            return self._colour(cell)
        if shape.of(path).get("format") == "picture" or (path == "back" and cell.lower() != "none"):
            name = self.artwork.place(cell, memory.pictures)
            if name is None:
                hint = "put it beside the sheet, or name its folder with --picture-folder; then import again"
                self.problems.warn(
                    "missing-picture", place, f"found no picture {quoted(cell)}, or several", hint
                )
            return name
        return shape.typed(path, cell, column.is_markup)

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
