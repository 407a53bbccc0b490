"""Reads box.yaml: what the box must hold, typed from its contents list and never from the catalogue."""

from dataclasses import dataclass
from pathlib import Path

from cardkit.diagnostics import Diagnostics
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.schema_checks import SCHEMAS, check_format, read_schema, validate
from cardkit.files.yaml.tree import Map

BOX_FILE = "box.yaml"
BOX_SCHEMA = SCHEMAS / "box.schema.json"


@dataclass(frozen=True)
class Box:
    path: Path
    cards: Map
    colours: Map

    def copies(self, card: str) -> int:
        return int(self.cards[card].get("copies", 1)) if card in self.cards else 0


def read_box(path: Path, diagnostics: Diagnostics) -> Box:
    typed = read_yaml(path, diagnostics)
    schema = read_schema(BOX_SCHEMA)
    check_format(typed, schema)
    validate(typed, schema, "the box", diagnostics)
    diagnostics.stop_on_error()
    box = Box(path, typed["cards"], typed.section("colours"))
    listed = sum(map(box.copies, box.cards))
    if typed.get("total", listed) != listed:
        message = f"the box says that it holds {typed['total']} cards, but its list adds up to {listed}"
        diagnostics.error(
            "box-total", typed.at("total"), message, "check the list against the box, or change the total"
        )
    return box
