import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

import cardkit
from cardkit.api import starting

from support.decks import DEAL, ROOT

SHIPPED = sorted([*ROOT.glob("cards/**/*.yaml"), *ROOT.glob("templates/**/*.yaml")])


def as_an_editor_would(path, text=None):
    """Validates a file against the schema that its first line names, with a stock validator."""
    first = path.read_text(encoding="utf-8").splitlines()[0]
    schema = (path.parent / first.removeprefix("# yaml-language-server: $schema=")).resolve()
    files = [*schema.parent.glob("*.json"), *ROOT.glob("cardkit/schemas/*.json")]
    registry = Registry().with_resources(
        (file.as_uri(), Resource.from_contents(json.loads(file.read_bytes()))) for file in files
    )
    validator = Draft202012Validator({"$ref": schema.as_uri()}, registry=registry)
    return [error.message for error in validator.iter_errors(yaml.safe_load(text or path.read_bytes()))]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("cardkit/**/*.schema.json")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_each_schema_is_a_real_one(path):
    assert (
        list(
            Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(json.loads(path.read_bytes()))
        )
        == []
    )


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_each_bundled_file_passes_the_schema_that_it_names(path):
    assert as_an_editor_would(path) == []


def test_an_editor_sees_mistakes_in_a_new_deck():
    folder = starting.new("mine", source=DEAL)
    assert as_an_editor_would(folder / "deck.yaml") == as_an_editor_would(folder / "box.yaml") == []
    wrong = (
        (folder / "deck.yaml")
        .read_text(encoding="utf-8")
        .replace("amount: 5", "amount: x")
        .replace("title:", "tile:")
    )
    assert len(as_an_editor_would(folder / "deck.yaml", wrong)) == 2


def test_all_problems_of_a_run_come_together(deck):
    deck.cards(
        "id: a, name: A, copies: many",
        "id: b, nmae: B",
        "id: c, name: C, colour: red",
        "id: d, name: '{nope}'",
        f"id: e, name: E, text: {'word ' * 400}",
        "id: f, name: ᚠ",
        "id: g, name: G, picture: none.png",
        "id: g, name: H",
    ).write("{cards.z}", "rules.md")
    assert [(each.line, each.code) for each in deck.diagnostics()] == [
        (4, "wrong-type"),
        (5, "unknown-key"),
        (6, "unknown-colour"),
        (7, "placeholder"),
        (8, "text-fit"),
        (9, "missing-glyph"),
        (10, "missing-picture"),
        (11, "duplicate-id"),
        (1, "placeholder"),
    ]


def test_a_mention_of_a_faulty_card_adds_no_error(deck):
    assert deck.cards("id: a, name: A, copies: x", "id: b, name: '{cards.a}'").problem().line == 4


def test_zero_copies_print_nothing_and_a_zero_value_prints(deck):
    deck.cards(
        "id: a, name: Kept, copies: 0",
        "id: b, name: Free, value: 0, cost: 0",
        settings="fields: {cost: {type: number}}",
    )
    assert [card.text for card in deck.printed()] == ["0 Free cost 0"]


def test_a_misspelt_field_is_an_error_not_a_blank(deck):
    problem = deck.cards("id: a, name: A, atack: 3", settings="fields: {attack: {type: number}}").problem()
    assert (problem.code, problem.hint) == ("unknown-key", 'did you mean "attack"?')


def test_own_fields_are_checked(deck):
    deck.cards(
        "id: a, name: A",
        "id: b, name: B, cost: dear",
        settings="fields: {cost: {type: number, required: true}}",
    )
    assert [each.code for each in deck.diagnostics()] == ["missing-key", "wrong-type"]


def test_a_deck_holds_at_most_20000_cards(deck):
    cards = [f"id: c{number}, name: A, copies: 1000" for number in range(20)]
    assert deck.cards(*cards).diagnostics() == []
    problem = deck.cards(*cards, "id: last, name: A").problem()
    assert (problem.code, problem.line) == ("limit", 24)


@pytest.mark.parametrize(
    ("name", "text"),
    [("deck.yaml", "format: 2\nnews: 1"), ("template.yaml", "format: 2"), ("rules.md", "<!-- format: 2 -->")],
)
def test_a_newer_format_says_to_upgrade(deck, name, text):
    assert deck.cards("id: a, name: A").write(text, name).problem().hint == "upgrade cardkit"


def test_a_language_that_the_deck_lacks_is_refused(deck):
    with pytest.raises(cardkit.DeckError, match='no text in the language "de"'):
        deck.cards("id: a, name: A").build(lang="de")
