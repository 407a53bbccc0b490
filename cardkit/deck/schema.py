"""Puts together the schemas for one deck: cardkit's, its ruleset's, and its own fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from cardkit.diagnostics import Diagnostics, quoted
from cardkit.files.yaml.schema_checks import SCHEMAS, Schema, read_schema
from cardkit.files.yaml.tree import Map

CORE_SCHEMA = SCHEMAS / "deck.schema.json"

# Names that templates and placeholders already use.
RESERVED = frozenset(
    {"deck", "cards", "kinds", "rules", "labels", "game", "fields", "tiles", "paragraphs", "face"}
)


class _Ruleset(Protocol):
    @property
    def folder(self) -> Path: ...


@dataclass(frozen=True)
class DeckSchema:
    """The parts are kept apart, since a card is checked several times faster against its kind alone."""

    settings: Schema
    colour: Schema
    card: Schema
    by_kind: dict[str, Schema]

    def with_fields(self, fields: Map, diagnostics: Diagnostics) -> "DeckSchema":
        taken = fields.keys() & (RESERVED | self.field_names)
        for key in taken:
            hint = f"give the field another name, and keep its wording with label: {key}"
            message = f"the name {quoted(key)} already has a meaning"
            diagnostics.error("reserved-name", fields.key_places[key], message, hint)
        return self.with_own({key: field for key, field in fields.items() if key not in taken})

    def with_own(self, fields: Mapping[str, Any]) -> "DeckSchema":
        own: Schema = {"properties": {}, "required": []}
        definitions = read_schema(CORE_SCHEMA)["$defs"]
        for key, field in fields.items():
            kind = field.get("type", "text").strip().lower()  # an import gives the fields as they are typed
            own["properties"][key] = (
                {"type": "number", "examples": [3]} if kind == "number" else definitions[kind]
            )
            if field.get("required"):
                own["required"].append(key)
        by_kind = {kind: _closed(schema, own) for kind, schema in self.by_kind.items()}
        return DeckSchema(self.settings, self.colour, _closed(self.card, own), by_kind)

    @cached_property
    def field_names(self) -> frozenset[str]:
        return frozenset(
            key for schema in (self.card, *self.by_kind.values()) for key in schema["properties"]
        )

    @property
    def rule_defaults(self) -> dict[str, str | int | bool]:
        rules = self.settings["properties"]["rules"].get("properties", {})
        return {key: rule["default"] for key, rule in rules.items()}


def schema_file(ruleset: _Ruleset | None) -> Path:
    return ruleset.folder / CORE_SCHEMA.name if ruleset else CORE_SCHEMA


def deck_schema(ruleset: _Ruleset | None) -> DeckSchema:
    core = read_schema(CORE_SCHEMA)
    card, colour = core["$defs"]["card"], core["$defs"]["colour"]
    properties = dict(core["properties"])
    properties["cards"] = {**properties["cards"], "items": {"type": "object", "examples": card["examples"]}}
    properties["colours"] = {
        **properties["colours"],
        "additionalProperties": {"type": "object", "examples": colour["examples"]},
    }
    if ruleset is None:
        return DeckSchema({**core, "properties": properties}, _closed(colour, {}), _closed(card, {}), {})

    game = read_schema(schema_file(ruleset))["properties"]
    properties["rules"] = game["rules"]
    any_card = game["cards"]["items"]
    card = _closed(card, any_card)
    by_kind = {
        case["if"]["properties"]["kind"]["const"]: _closed(card, case["then"]) for case in any_card["allOf"]
    }
    colour = _closed(colour, game["colours"]["additionalProperties"])
    return DeckSchema({**core, "properties": properties}, colour, card, by_kind)


def _closed(base: Schema, more: Schema) -> Schema:
    return {
        **base,
        "properties": {**base["properties"], **more.get("properties", {})},
        "required": [*base["required"], *more.get("required", [])],
        "additionalProperties": False,
    }
