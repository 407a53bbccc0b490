import pytest

from support.commands import as_json, done, refused
from support.translations import GERMAN, harbour, translate

RULES = "## Set-up\n\n- Shuffle the\n  cards well.\n\n| A | B |\n| - | - |\n| Tug | Tug |\n\n> Be kind.\n"


def states(deck, lang="de"):
    (status,) = as_json("text", "status", deck, "--lang", lang)[1]["languages"]
    return {(each["key"], each["state"]) for each in status["findings"]}


@pytest.mark.parametrize(
    ("key", "text", "old", "new"),
    [
        ("shuffle-the-cards-well", "Cut them.", "Shuffle the\n  cards well.", "Cut them."),
        ("tug_2", "a | b", "| Tug |\n", "| a \\| b |\n"),
        ("be-kind", "One\nTwo", "Be kind.", "One\\\nTwo"),
    ],
)
def test_set_changes_one_block_of_the_rulebook(deck, key, text, old, new):
    done("text", "set", f"rulebook.{key}", text, harbour(deck).write(RULES, "rules.md"))
    assert deck.read("rules.md") == RULES.replace(old, new)


def test_a_text_that_would_become_another_block_is_refused(deck):
    harbour(deck).write(RULES, "rules.md")
    assert refused("text", "set", "rulebook.be-kind", "# Title", deck)["code"] == "cannot-edit"


def test_a_reworded_block_keeps_its_translation_as_stale(deck):
    harbour(deck).write("First words.\n\nSecond words.\n", "rules.md")
    translate(deck, GERMAN | {"rulebook.first-words": "Erste.", "rulebook.second-words": "Zweite."})
    deck.replace("Second", "Other", "rules.md")
    assert states(deck) == {("rulebook.other-words", "stale")}
    done("text", "approve", "rulebook.other-words", deck, "--lang", "de")
    assert "Erste. Zweite." in deck.pages(1, lang="de")[0].text
