"""Renewing ids: all that names a card follows it."""

import json
import shutil
from pathlib import Path

import pytest

import cardkit

from support.commands import as_json, codes, done, refused, run
from support.decks import DEAL, ROOT, Folder
from support.imports import bring, cards_by_id, cells_under, exported_workbook

STORED = ROOT / "tests" / "surface" / "format-1"


def renew(deck, *flags):
    return {card["old"]: card["new"] for card in done("renew-ids", deck, *flags)["renewed"]}


def states(deck, language):
    """The codes of all that is wrong with a translation."""
    return [each.code for each in cardkit.check(deck, lang=language).diagnostics]


def test_only_the_ids_change_in_the_file(deck):
    before = """\
        format: 1
        language: en
        back: {face: gran-via}  # the same for all
        cards:
          # The best street
          - id: gran-via   # keep me
            name: Abuela's House
            text: "Next to {cards.sol}, not \\\\{cards.sol\\\\}; see cards.sol"
          - {name: '007', id: sol, text: "{ cards.gran-via.name }"}
          - {id: fox, name: The Red Fox}
        """
    deck.write(before)
    expected = deck.read().replace("gran-via", "abuelas-house")
    expected = expected.replace("{cards.sol}", "{cards.007}").replace("id: sol", 'id: "007"')
    assert renew(deck) == {"gran-via": "abuelas-house", "sol": "007"}
    assert deck.read() == expected
    assert renew(deck) == {}


def test_a_dry_run_writes_nothing(deck):
    before = deck.cards("id: sol, name: Home").files()
    assert renew(deck, "--dry-run") == {"sol": "home"}
    assert deck.files() == before


def test_namesakes_are_told_apart_and_no_card_takes_an_id_that_another_had(deck):
    deck.cards(
        "id: a, name: Fox, value: 1", "id: b, name: Fox, value: 2", "id: c, name: A", "id: d, name: '?'"
    )
    assert renew(deck) == {"a": "fox-1", "b": "fox-2", "c": "a-2"}
    deck.replace("name: '?'", "name: B").replace("name: A}", "name: C}")
    assert renew(deck) == {"a-2": "c", "d": "b-2"}


def test_a_deck_with_an_error_is_left_alone(deck):
    before = deck.cards("id: sol, name: Home", "id: b, name: B, copies: many").files()
    assert refused("renew-ids", deck)["code"] == "wrong-type"
    assert deck.files() == before


def test_translations_the_audit_and_the_last_build_follow(deck):
    deck.as_deal(translated=True).replace("name: Gran Vía", "name: Casa de la abuela")
    before = {language: states(deck, language) for language in ("en", "en-US", "de")}
    done("build", deck)
    assert renew(deck)["gran-via"] == "casa-de-la-abuela"

    for name in ("deck.yaml", "box.yaml", "translations/en.yaml", "translations/en-US.yaml"):
        assert "gran-via" not in deck.read(name)
    assert {language: states(deck, language) for language in before} == before
    assert "translation-stale" in before["en"]
    assert cardkit.audit(deck).ok
    assert done("build", deck, "--changed")["files"] == []


def test_a_rulebook_its_translation_and_a_template_follow(deck):
    deck.cards("id: sol, name: Home, text: 'Beats {cards.via}'", "id: via, name: Park")
    deck.write(b"# Rules\r\n\r\n```cards cards.sol cards.via\r\n```\r\n\r\n{cards.sol} wins.\r\n", "rules.md")
    deck.face("{type: text, text: '{cards.via}', box: [5, 5, 40, 9], when: {field: id, is: [sol]}}")
    done("text", "add", "es", deck)
    texts = {"cards.sol.text": "Gana a {cards.via}", "rulebook.cards-sol-wins": "{cards.sol} gana."}
    for key, text in texts.items():
        done("text", "set", key, text, deck, "--lang", "es")
    before = as_json("text", "status", deck, "--lang", "es")

    assert done("renew-ids", deck)["diagnostics"] == []
    rules = b"# Rules\r\n\r\n```cards cards.home cards.park\r\n```\r\n\r\n{cards.home} wins.\r\n"
    assert (deck / "rules.md").read_bytes() == rules
    assert "text: '{cards.park}', box: [5, 5, 40, 9], when: {field: id, is: [home]}" in deck.read(
        "template.yaml"
    )
    entries = deck.values("translations/es.yaml")["texts"]
    assert entries["cards.home.text"]["text"] == "Gana a {cards.park}"
    assert entries["rulebook.cards-home-wins"]["text"] == "{cards.home} gana."
    expected = json.dumps(before).replace("cards.sol", "cards.home").replace("cards.via", "cards.park")
    assert as_json("text", "status", deck, "--lang", "es") == tuple(json.loads(expected))


def test_a_card_that_prints_its_id_is_warned_of(deck):
    deck.cards("id: sol, name: Home").face("{type: text, text: '{id}', box: [5, 5, 40, 9]}")
    assert codes(done("renew-ids", deck, "--dry-run")) == ["id-printed"]


@pytest.mark.parametrize("has_ids", [False, True])
def test_the_sheet_that_made_the_deck_still_updates_it(deck, has_ids):
    def sheet(first_row):
        rows = ["ID,Name,Text", f"s1,{first_row}", "s2,Via,Long"]
        return "\n".join(row if has_ids else row.partition(",")[2] for row in rows)

    bring(deck, sheet("Sol,Hot"))
    deck.replace("name: Sol", "name: Home")
    renew(deck)
    assert bring(deck, sheet("Sol,Warm"))["diagnostics"] == []
    assert cards_by_id(deck) == {
        "home": {"name": "Home", "text": "Warm"},
        "via": {"name": "Via", "text": "Long"},
    }


def test_a_sheet_that_was_exported_before_still_updates_the_deck(deck):
    deck.cards("id: sol, name: Home, text: Hot")
    book, file = exported_workbook(deck)
    cells_under(book, "name")[0].value = "Cottage"
    book.save(file)
    renew(deck)
    assert done("import", file, deck)["diagnostics"] == []
    assert cards_by_id(deck) == {"home": {"name": "Cottage", "text": "Hot"}}
    done("export", deck, "--to", "xlsx")


def test_a_released_record_opens_after_a_renewal_unless_the_rules_changed():
    shutil.copytree(STORED, "stored")
    deck = Folder(Path("stored/deal").absolute())
    before = run("replay", "stored/deal-game.yaml", deck)
    assert "just-say-no" in renew(deck)
    after = run("replay", "stored/deal-game.yaml", deck)
    assert (after.exit_code, after.output) == (0, before.output)

    deck.replace("copies: 3", "copies: 4")
    assert "played with a different deck" in run("replay", "stored/deal-game.yaml", deck).output


def test_a_bundled_deck_is_refused():
    assert refused("renew-ids", DEAL.name)["code"] == "bundled-deck"


@pytest.mark.parametrize(
    ("content", "code"), [('{"format": 1, "cards": [3]}', "syntax"), ('{"format": 2}', "format")]
)
def test_former_ids_that_cannot_be_read_are_left_alone(deck, content, code):
    deck.cards("id: sol, name: Home").write(content, "former-ids.json")
    assert code in refused("renew-ids", deck)["code"]
    assert deck.read("former-ids.json") == content
