from pathlib import Path

import pytest

from cardkit.diagnostics import Audience, Diagnostics, SourceFile, Verbatim, speaking_to
from cardkit.files.schemas import SCHEMAS, read_schema
from cardkit.files.yaml.locating import Locator
from cardkit.files.yaml.parsing import parse_yaml
from cardkit.files.yaml.schema_checks import validate

from support.decks import HEADER


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("card", "keys"),
    [
        ("id: fox", ("cards", "fox", "name")),
        ("id: fox, name: Fox, copies: -1", ("cards", "fox", "copies")),
        ("id: fox, name: Fox, picture: {zoom: 2}", ("cards", "fox", "picture", "file")),
        ("id: fox, name: Fox, picture: {file: a.png, focus: [1, 200]}", ("cards", "fox", "picture", "focus")),
    ],
)
def test_a_wrong_or_missing_value_is_found_in_any_language(language, card, keys):
    diagnostics = Diagnostics()
    root = parse_yaml(SourceFile(Path("deck.yaml"), f"{HEADER}cards:\n  - {{{card}}}\n"), diagnostics)
    with speaking_to(Audience(language)):
        validate(root, read_schema(SCHEMAS / "deck.schema.json"), Verbatim("deck"), diagnostics)
        assert [Locator(root).steps(diagnostic) for diagnostic in diagnostics.found] == [keys]
