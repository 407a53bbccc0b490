"""Reads JSON and YAML lists as sheets: each entry is a row, and each key a column.

Once the file is parsed, `shapes` finds the lists of cards in it, and `entries` makes a sheet of each.
"""

import re
from collections.abc import Callable

from cardkit.diagnostics import Diagnostics, SourceFile
from cardkit.files.naming import UniqueNames
from cardkit.files.tables.lists.entries import sheet_of_entries
from cardkit.files.tables.lists.errors import no_list
from cardkit.files.tables.lists.json_parsing import parse_json
from cardkit.files.tables.lists.shapes import find_lists
from cardkit.files.tables.sheet import Sheet
from cardkit.files.yaml.parsing import parse_yaml

_YAML_ENDINGS = (".yaml", ".yml")
_JSON_ENDINGS = (".json", ".jsonl", ".ndjson")
_JSON_START = re.compile(r'\s*(\[\s*[{"]|\{\s*")')


def is_json_or_yaml(source: SourceFile) -> bool:
    """Tells whether a file is JSON or YAML. JSON is also known by how it starts, whatever it is called."""
    if source.path.suffix.lower() in (*_YAML_ENDINGS, *_JSON_ENDINGS):
        return True
    return bool(_JSON_START.match(source.text))


def read_lists(
    source: SourceFile, is_heading: Callable[[str], bool], diagnostics: Diagnostics
) -> list[Sheet]:
    """Returns a sheet for each list of cards in a file. If there are several, each has its own name."""
    if source.path.suffix.lower() in _YAML_ENDINGS:
        data = parse_yaml(source, diagnostics)
    else:
        data = parse_json(source, diagnostics)
    diagnostics.stop_on_error()

    card_lists = find_lists(data, is_heading)
    if not card_lists:
        raise no_list(source)
    if len(card_lists) == 1:
        return [sheet_of_entries(source, "", card_lists[0].entries)]

    sheets: dict[str, Sheet] = {}
    unique_names = UniqueNames()
    for card_list in card_lists:
        name = card_list.name
        unique_name = unique_names.new(name)
        if not name or name in sheets:
            name = unique_name
        sheets[name] = sheet_of_entries(source, name, card_list.entries)
    return list(sheets.values())
