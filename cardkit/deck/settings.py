"""Reads deck.yaml as far as its settings: all but the entries of its cards and colours."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.deck.model import Ruleset
from cardkit.deck.schema import CORE_SCHEMA, DeckSchema, deck_schema
from cardkit.diagnostics import DeckError, Diagnostics, deck_error, quoted, suggest, whole_file
from cardkit.files.loose_values import known_name
from cardkit.files.new_folders import was_cut_short
from cardkit.files.reading import optional_file
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.schema_checks import check_format, read_schema, validate
from cardkit.files.yaml.tree import Map, Seq

DECK_FILE = "deck.yaml"


@dataclass(frozen=True)
class Settings:
    """Faulty values were reported and taken out, so that the rest of the deck can be checked too."""

    source: Map
    ruleset: Ruleset | None
    schema: DeckSchema
    lost: frozenset[tuple[str, ...]]  # the settings, or entries of settings, that were taken out


def read_settings(
    folder: Path, rulesets: Mapping[str, Ruleset], diagnostics: Diagnostics, overrides: Map | None
) -> Settings:
    """`overrides` take the place of the deck's own rules."""
    path = optional_file(folder, DECK_FILE)
    if path is None and was_cut_short(folder):
        hint = 'run the same "new" or "import" again'
        raise deck_error("no-deck", whole_file(folder), "the making of this deck was cut short", hint)
    if path is None:
        hint = 'name the folder that holds it, or start a deck with the command "new"'
        raise deck_error("no-deck", whole_file(folder), f"this folder has no {DECK_FILE}", hint)
    typed = read_yaml(path, diagnostics)
    check_format(typed, read_schema(CORE_SCHEMA))
    if overrides and isinstance(typed.get("rules", overrides), Map):
        rules = typed.section("rules")
        for rule, value in overrides.items():
            rules.put(rule, value, overrides.key_places[rule], overrides.at(rule))
        typed.put("rules", rules, typed.key_places.get("rules", typed.place), rules.place)
    ruleset = _ruleset(typed, rulesets)
    schema = deck_schema(ruleset)

    lost: set[tuple[str, ...]] = set()
    for key, *inner in validate(typed, schema.settings, "the deck", diagnostics):
        if not inner or key not in ("cards", "colours", "kinds", "fields", "rules", "labels"):
            lost.add((str(key),))
        elif key != "cards":
            lost.add((str(key), str(inner[0])))
    for key, *entry in lost:
        holder, name = (typed.section(key), entry[0]) if entry else (typed, key)
        holder.pop(name, None)
    if not isinstance(typed.get("cards"), Seq):
        raise DeckError(diagnostics.found)
    return Settings(typed, ruleset, schema.with_fields(typed.section("fields"), diagnostics), frozenset(lost))


def _ruleset(typed: Map, rulesets: Mapping[str, Ruleset]) -> Ruleset | None:
    if "ruleset" not in typed:
        for name, ruleset in rulesets.items():
            if typed.get("template") == ruleset.template:
                message = f"the template {ruleset.template} only prints decks with ruleset: {name}"
                raise deck_error("template", typed.at("template"), message, f'add the line "ruleset: {name}"')
        return None
    name = typed["ruleset"] = known_name(str(typed["ruleset"]), rulesets)
    if name not in rulesets:
        raise deck_error(
            "unknown-ruleset", typed.at("ruleset"), f"unknown ruleset {quoted(name)}", suggest(name, rulesets)
        )
    return rulesets[name]
