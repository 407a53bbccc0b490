"""Works out each card's size, template and back from the deck's, its kind's and its own settings."""

from cardkit.deck.converter import Converter, Steps
from cardkit.deck.model import Appearance, Back, Named
from cardkit.deck.schema import CORE_SCHEMA
from cardkit.deck.sizes import parse_size
from cardkit.deck.values import Record
from cardkit.diagnostics import Diagnostics
from cardkit.files.yaml.schema_checks import read_schema
from cardkit.files.yaml.tree import Map


def read_appearance(typed: Map, inherited: Appearance, diagnostics: Diagnostics) -> Appearance:
    size = parse_size(typed["size"], typed.at("size"), diagnostics) if "size" in typed else None
    return Appearance(
        template=_named(typed, "template") or inherited.template,
        size=size or inherited.size,
        orientation=typed.get("orientation", inherited.orientation),
    )


def read_back(
    typed: Map, inherited: Back | None, subject: str, path: Steps, converter: Converter
) -> Back | None:
    """A back of a kind or a card keeps what it does not set, except a picture that would hide it."""
    back = typed.get("back")
    if back is None:
        return inherited
    if isinstance(back, str) and back.lower() == "none":
        return None
    values = Record(inherited.scope if inherited else {})
    values.pop("picture", None)
    design = inherited.design if inherited else None
    if isinstance(back, str):
        values["picture"] = converter.picture(back, typed.at("back"))
        return Back(values, design)
    schema = read_schema(CORE_SCHEMA)["$defs"]["back"]
    values.update(
        converter.record(
            back, schema, f"the back of {subject}", (*path, "back"), only=("picture", "ink", "text")
        )
    )
    return Back(values, _named(back, "design") or design, _named(back, "face"))


def _named(typed: Map, key: str) -> Named | None:
    return Named(typed[key], typed.at(key)) if key in typed else None
