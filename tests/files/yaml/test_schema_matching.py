"""The quick check of a schema agrees with jsonschema, which is the judge of whatever it does not pass."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator, validators

from cardkit.deck.schema import deck_schema
from cardkit.files.bundled import bundled
from cardkit.files.schemas import SCHEMAS, read_schema
from cardkit.files.yaml.parsing import read_bundled_yaml
from cardkit.files.yaml.schema_matching import is_surely_valid
from cardkit.files.yaml.tree import plain_copy
from cardkit.games import RULESETS

WHOLE_NUMBERS_ONLY = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, it: type(it) is int)
Judge = validators.extend(Draft202012Validator, type_checker=WHOLE_NUMBERS_ONLY)

VALUES = [None, True, 0, 1, 1.0, -1, 2.5, 10**9, "", "a", "A b", [], [1], ["a", "a"], ["a", "b"], {}]
VALUES += [{"a": 1}, {"a": "a", "B": 2}, float("nan"), float("inf"), [1, True], [1, 1.0], "a\n"]

KNOWN_RULES = [
    *({"type": name} for name in ["string", "integer", "number", "boolean", "array", "object", "null"]),
    {"type": ["string", "integer"]},
    {"minimum": 1, "maximum": 2.5},
    {"exclusiveMinimum": 0},
    {"const": 1},
    {"enum": [True, "a", 0]},
    {"pattern": "^[a-z]+$"},
    {"minItems": 1, "maxItems": 1},
    {"items": {"type": "string"}, "uniqueItems": True},
    {"required": ["a"], "properties": {"a": {"type": "integer"}}},
    {"properties": {"a": True}, "additionalProperties": False},
    {"additionalProperties": {"type": "integer"}},
    {"propertyNames": {"pattern": "^[a-z]$"}},
    {"allOf": [{"minimum": 0}, {"maximum": 1}]},
    {"anyOf": [{"type": "string"}, {"const": 1}]},
    {"if": {"type": "string"}, "then": {"const": "a"}, "else": {"type": "array"}},
]


@pytest.mark.parametrize("schema", KNOWN_RULES, ids=str)
def test_each_keyword_is_judged_as_jsonschema_judges_it(schema):
    for value in VALUES:
        assert is_surely_valid(value, schema) == Judge(schema).is_valid(value), value


def combined(schemas):
    """Under `if`, a rule that is wrongly found broken lets a bad value pass."""
    groups = st.dictionaries(st.sampled_from("aB"), schemas)
    lists = st.lists(schemas, min_size=1, max_size=2)
    keywords = dict.fromkeys(
        ["if", "then", "else", "items", "additionalProperties", "propertyNames"], schemas
    )
    keywords |= {"properties": groups, "allOf": lists, "anyOf": lists}
    entries = [st.tuples(st.just(keyword), rule) for keyword, rule in keywords.items()]
    return st.lists(st.one_of(entries), max_size=3).map(dict)


OTHER_RULES = [True, False, {"multipleOf": 2}, {"const": [1]}, {"uniqueItems": True}, {"not": {}}]
OTHER_RULES += [{"patternProperties": {"a": False}}, {"prefixItems": [False]}]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.recursive(st.sampled_from(KNOWN_RULES + OTHER_RULES), combined, max_leaves=5))
def test_no_mixture_of_rules_passes_what_jsonschema_refuses(rules):
    for schema in ({"allOf": [rules]}, {"if": rules, "then": False}):
        for value in VALUES:
            assert Judge(schema).is_valid(value) or not is_surely_valid(value, schema), value


@pytest.mark.parametrize("schema", [{"multipleOf": 2}, {"if": {"multipleOf": 3}, "then": False}], ids=str)
def test_a_keyword_that_is_not_known_is_left_to_jsonschema(schema):
    assert not is_surely_valid(3, schema)


def damaged_copies(group):
    """Yields a group with each of its keys left out, and with each of VALUES under each, at any depth."""
    for key, value in group.items():
        yield {other: kept for other, kept in group.items() if other != key}
        inner = damaged_copies(value) if isinstance(value, dict) else []
        for replacement in [*VALUES, *inner]:
            yield {**group, key: copy.deepcopy(replacement)}


def test_no_damaged_card_is_passed():
    deck = plain_copy(read_bundled_yaml(bundled("cards")["monopoly-deal"] / "deck.yaml"))
    one_of_each_kind = {card["kind"]: card for card in deck["cards"]}
    for kind, card in one_of_each_kind.items():
        schema = deck_schema(RULESETS["deal"]).of_card(kind)
        assert is_surely_valid(card, schema)
        for damaged in damaged_copies(card):
            if is_surely_valid(damaged, schema):
                assert Judge(schema).is_valid(damaged), damaged


@pytest.mark.parametrize("name", ["general", "deal"])
def test_a_sound_template_needs_no_jsonschema(name):
    template = read_bundled_yaml(bundled("templates")[name] / "template.yaml")
    assert is_surely_valid(template, read_schema(SCHEMAS / "template.schema.json"))
