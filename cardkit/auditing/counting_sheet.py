"""Writes the sheet on which a physical box is counted, and reads it back however it was saved."""

import csv
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.auditing.catalogue_audit import card_name
from cardkit.catalogue.model import Deck
from cardkit.catalogue.wording import plain
from cardkit.source.diagnostics import Place, Problems, Source, quoted, refusal, suggest
from cardkit.source.reading import read_text

_FORMAT = 1
_FORMAT_NOTE = re.compile(r"cardkit counting sheet (\d{1,6})")
_HEADER = ("id", "name", "kind", "details", "expected", "counted")
_SEPARATORS = ",;\t|"
_WHOLE_NUMBER = re.compile(r"[x×]? *([0-9]{1,6})(?:[.,]0{1,2})? *[x×]?")
_FORMULA_STARTS = ("=", "+", "-", "@", "'")
_NAMED_UNCOUNTED = 5


@dataclass(frozen=True)
class Tally:
    copies: int
    place: Place


def counting_sheet(deck: Deck, expected: Mapping[str, int]) -> bytes:
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow([*_HEADER, f"cardkit counting sheet {_FORMAT}"])
    for key, copies in expected.items():
        card = deck.cards.get(key)
        kind = plain(card.values["kind"]) if card and card.kind else ""
        texts = (key, card_name(deck, key), kind, deck.details_of(card) if card else "")
        writer.writerow(
            [*("'" + text if text.startswith(_FORMULA_STARTS) else text for text in texts), copies, "", ""]
        )
    return stream.getvalue().encode("utf-8-sig")  # Excel needs the mark to show accents


def read_counts(path: Path, expected: Mapping[str, int], problems: Problems) -> dict[str, Tally]:
    source = read_text(path, problems)
    if (note := _FORMAT_NOTE.search(source.text)) and int(note[1]) > _FORMAT:
        message = f"this sheet has format {note[1]}, and this cardkit reads up to format {_FORMAT}"
        raise refusal("newer-format", Place(source, 1), message, "upgrade cardkit")
    known = {key.casefold(): key for key in expected}
    tallies: dict[str, Tally] = {}
    seen: dict[str, Place] = {}
    blank: list[str] = []
    rows = _rows(source)
    if rows and not any(row.id.casefold() in known for row in rows):
        message = "none of the cards on this sheet is in the deck"
        raise refusal("unknown-card", rows[0].place, message, "name the deck that the sheet was written for")
    for row in rows:
        key = row.id if row.id in expected else known.get(row.id.casefold())
        if key is None:
            if row.id and row.counted and not row.id.casefold().startswith(("total", "sum", "#")):
                problems.error(
                    "unknown-card",
                    row.place,
                    f"the deck has no card {quoted(row.id)}",
                    suggest(row.id, expected),
                )
        elif key in seen:
            message = f"{key} is counted twice: here and on line {seen[key].line}"
            problems.error("counted-twice", row.place, message, "add the two up in one row")
        elif number := _WHOLE_NUMBER.fullmatch(row.counted.casefold()):
            tallies[key] = Tally(int(number[1]), row.place)
        elif row.counted:
            message = f"the count of {key} must be a whole number, not {quoted(row.counted)}"
            problems.error("wrong-type", row.place, message, "write how many you have, or 0")
        else:
            blank.append(key)
        if key:
            seen.setdefault(key, row.place)

    if uncounted := blank + [key for key, copies in expected.items() if copies and key not in seen]:
        more = f" and {len(uncounted) - _NAMED_UNCOUNTED} more" if len(uncounted) > _NAMED_UNCOUNTED else ""
        message = f"there is no count for {', '.join(uncounted[:_NAMED_UNCOUNTED])}{more}"
        hint = 'give every card a row with a number under "counted"; write 0 if you have none'
        problems.error("not-counted", seen.get(uncounted[0], Place(source, 1)), message, hint)
    problems.stop_on_error()
    return tallies


@dataclass(frozen=True)
class _Row:
    id: str
    counted: str
    place: Place


def _rows(source: Source) -> list[_Row]:
    """The header is the first line that names both columns, with whichever separator shows them."""
    lines = source.text.split("\n")
    for number, line in enumerate(lines):
        for separator in _SEPARATORS if "counted" in line.casefold() else "":
            names = [cell.strip("\"' \xa0\t").casefold() for cell in line.split(separator)]
            if "id" in names and "counted" in names:
                return _rows_under(source, number + 1, separator, names.index("id"), names.index("counted"))
    hint = 'keep the header row as "audit --sheet" wrote it, and save the file as CSV'
    raise refusal("no-header", Place(source, 1), 'no row names the columns "id" and "counted"', hint)


def _rows_under(source: Source, header: int, separator: str, id_column: int, count_column: int) -> list[_Row]:
    body = source.text.split("\n", header)[header:]
    reader = csv.reader(io.StringIO("".join(body)), delimiter=separator, skipinitialspace=True)
    rows = []
    try:
        for cells in reader:
            cells += [""] * (max(id_column, count_column) + 1 - len(cells))
            key, counted = (cells[column].strip().strip("'") for column in (id_column, count_column))
            line = header + reader.line_num
            if key.casefold() != "id" or counted.casefold() != "counted":
                rows.append(_Row(key, counted, Place(source, line, 1, len(source.line(line)))))
    except csv.Error as error:
        place = Place(source, header + reader.line_num)
        raise refusal(
            "syntax", place, "this row cannot be read", "look for a quote that is never closed"
        ) from error
    return rows
