import json
import shutil

import pytest
from click.testing import CliRunner

import cardkit
from cardkit.api import starting
from cardkit.api.diffing import diff
from cardkit.cli.diff import diff as command

from support.decks import Folder


@pytest.fixture
def twin(deck, tmp_path):
    """Copies the deck as it is at that moment."""
    return lambda: Folder(shutil.copytree(deck.path, tmp_path / "twin"))


def rows(changes):
    return [(each.section, each.id, each.field, each.old, each.new) for each in changes]


def run(*arguments):
    return CliRunner().invoke(command, list(arguments), catch_exceptions=False)


def test_comments_order_and_spelt_out_defaults_are_no_difference(deal, twin):
    twin()
    deal.replace("  plays: 3\n", "# three\n").replace("    copies: 1\n", "")
    deal.replace("do: charge, target: one", "target: one, do: charge")
    result = run("twin", "deck")
    assert (result.exit_code, result.stdout) == (0, "The decks do not differ.\n")


def test_a_fresh_copy_does_not_differ():
    result = diff("monopoly-deal", starting.new("mine", source="monopoly-deal"))
    assert (result.added, result.removed, result.changed, result.other) == ((), (), (), ())


def test_cards_are_added_removed_changed_and_renamed(deck, twin):
    deck.cards("id: a, name: Ant", "id: b, name: Bee, copies: 2", "id: c, name: Cat")
    new = twin().cards(
        "id: d, name: Dog, copies: 4", "id: k, name: Cat", "id: a, name: Asp, copies: 2, text: Hi"
    )
    result = diff(deck, new)
    assert (result.added, result.removed) == (
        (cardkit.Count("d", "Dog", 4),),
        (cardkit.Count("b", "Bee", 2),),
    )
    assert rows(result.changed) == [
        ("cards", "k", "id", "c", "k"),
        ("cards", "a", "name", "Ant", "Asp"),
        ("cards", "a", "copies", "1", "2"),
        ("cards", "a", "text", None, "Hi"),
    ]
    assert result.other == ()


def test_a_field_that_a_card_lost_is_a_change(deck, twin):
    deck.cards("id: a, name: Ant, value: 2")
    new = twin().cards("id: a, name: Ant")
    assert rows(diff(deck, new).changed) == [("cards", "a", "value", "2", None)]


def test_texts_are_compared_as_they_print(deal, twin):
    result = diff(twin(), deal.replace("target: one, amount: 5", "target: one, amount: 7"))
    changes = {each.field: each for each in result.changed if each.id == "debt-collector"}
    assert (changes["effect.amount"].old, changes["effect.amount"].new) == ("5", "7")
    assert (changes["text"].old[-3:], changes["text"].new[-3:]) == ("5M.", "7M.")


def test_a_change_of_emphasis_alone_is_shown(deck, twin):
    deck.cards('id: a, name: A, value: 2, text: "Draw 2 now"')
    new = twin().replace("Draw 2", "Draw {value}")
    assert diff(deck, new).changed == ()
    new.replace("now", "**now**")
    assert rows(diff(deck, new).changed) == [("cards", "a", "text", "Draw 2 now", "Draw 2 **now**")]


def test_files_are_compared_by_their_contents(deck, twin):
    files = ("a.png", "back.png", "font.ttf", "icons/pip.png", "frame.png", "translations/fr.yaml")
    deck.cards("id: a, name: A, picture: a.png", settings="back: back.png\nfont: font.ttf")
    deck.face("{type: image, picture: frame.png}")
    for name in files:
        deck.write(b"old", name)
    new = twin()
    assert diff(deck, new).other == ()
    for name in files:
        new.write(b"new", name)
    result = diff(deck, new)
    assert [(each.section, each.field) for each in (*result.changed, *result.other)] == [
        ("cards", "picture"),
        ("settings", "back"),
        ("settings", "font.regular"),
        ("icons", "pip.png"),
        ("template", "frame.png"),
        ("translations", "fr"),
    ]
    (new / "a.png").unlink()
    assert diff(deck, new).changed[0].new == "a.png (not found)"


def test_colours_kinds_rules_settings_and_labels_are_compared(deal, twin):
    old = twin()
    deal.replace("rent: [3, 8]", "rent: [3, 9]").replace("turn_limit: 500", "turn_limit: 300")
    deal.replace("size: bridge", "size: poker\nkinds: {money: {back: none}}\nlabels: {and: e}")
    assert [row for row in rows(diff(old, deal).other) if row[0] != "rulebook"] == [
        ("colours", "dark-blue", "rent", "[3, 8]", "[3, 9]"),
        ("kinds", "money", "back", None, "none"),
        ("rules", "", "turn_limit", "500", "300"),
        ("settings", "", "size", "bridge", "poker"),
        ("labels", "", "and", "y", "e"),
    ]


def test_the_rulebook_is_compared_by_paragraph_as_it_prints(deck, twin):
    deck.cards("id: a, name: A", settings="rules: {draw: 2}")
    deck.write("## Turn\n\nDraw {rules.draw}.\n\nThen\nplay.\n", "rules.md")
    new = twin().replace("draw: 2", "draw: 3").replace("Then\nplay.", "Then play.\n\nSmile.", "rules.md")
    assert [(each.name, each.old, each.new) for each in diff(deck, new).other[1:]] == [
        ("Turn", "Draw 2.", "Draw 3."),
        ("Turn", None, "Smile."),
    ]


def test_a_template_is_compared_with_what_it_includes(deck, twin):
    deck.cards("id: a, name: A").write("format: 1\ninclude: [more.yaml]\n", "template.yaml")
    deck.write('format: 1\npalette: {slate: "#111"}\n', "more.yaml")
    new = twin().replace("#111", "#222", "more.yaml").replace("include", "# Note\ninclude", "template.yaml")
    assert rows(diff(deck, new).other) == [("template", "more.yaml", "palette.slate", "#111", "#222")]
    (new / "template.yaml").unlink()
    assert ("template", "template.yaml", "", "template.yaml", None) in rows(diff(deck, new).other)


def test_a_language_is_compared_in_its_own_words(deck, twin):
    deck.cards("id: a, name: Ant")
    translation = "format: 1\nlanguage: es\ntexts:\n  cards.a.name: {text: Hormiga, source: abcdef12}\n"
    deck.write(translation, "translations/es.yaml")
    new = twin().replace("Hormiga", "Obrera", "translations/es.yaml")
    result = diff(deck, new, lang="es")
    assert (rows(result.changed), result.other) == ([("cards", "a", "name", "Hormiga", "Obrera")], ())


def test_differences_are_no_failure(deal, twin):
    twin()
    deal.replace("name: Gran Vía", "name: Callao").replace(
        "No sirve contra un grupo", "No vale contra un grupo"
    )
    words, data = run("twin", "deck"), run("twin", "deck", "--json")
    assert (words.exit_code, data.exit_code) == (0, 0)
    assert "Callao [gran-via]\n    name: Gran Vía -> Callao\n" in words.stdout
    assert "now: ... " in words.stdout
    assert list(json.loads(data.stdout)) == ["ok", "added", "removed", "changed", "other", "diagnostics"]


def test_a_faulty_card_is_an_error_and_not_a_removal(deal):
    result = run("monopoly-deal", str(deal.replace("colour: brown", "colour: brwn").path), "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["removed"], found["diagnostics"][0]["code"]) == (1, [], "unknown-colour")
