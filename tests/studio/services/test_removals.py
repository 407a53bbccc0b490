import shutil

import cardkit
from cardkit.api.texts import set_text

from support.decks import ROOT
from support.studio import Studio

SETTINGS = """
    kinds: {beast: {name: Beast}, bird: {name: Bird}}
    fields: {speed: {type: number}, pace: {type: number}, size: {type: number}}
"""


def animals(deck):
    deck.cards(
        "id: fox, name: Fox, kind: beast, speed: 3, size: 1, text: 'Runs **{speed}**, as a {kind}.'",
        "id: owl, name: Owl, kind: bird, text: 'Fears a {kinds.beast.name}.'",
        settings=SETTINGS,
    )
    return deck.write(
        "# Rules\n\n{kinds.beast.total} run.\n\n```gallery kinds.beast.cards\n```\n\nEnd.\n", "rules.md"
    )


def errors(deck, **options):
    return [found for found in cardkit.check(deck, **options).diagnostics if found.severity == "error"]


def test_a_removal_says_which_cards_and_texts_use_the_entry(deck):
    before = animals(deck).files()
    summary = Studio(deck).post("/removals/preview", section="kinds", id="beast").json
    assert (summary["cards"], summary["replacements"], summary["changes_figures"]) == (
        ["fox"],
        ["bird"],
        True,
    )
    assert [text["words"] for text in summary["texts"]] == ["Runs 3, as a Beast.", "Fears a Beast.", "1 run."]
    assert deck.files() == before


def test_texts_keep_their_words_when_the_values_are_removed_and_one_undo_restores_all(deck):
    before = animals(deck).files()
    studio = Studio(deck)
    ticket = studio.post("/removals", section="kinds", id="beast").json["ticket"]
    fox, owl = deck.values()["cards"]
    assert ("kind" in fox, fox["text"], owl["text"]) == (
        False,
        "Runs **{speed}**, as a Beast.",
        "Fears a Beast.",
    )
    assert (deck.read("rules.md"), errors(deck)) == ("# Rules\n\n1 run.\n\nEnd.\n", [])
    assert studio.post("/removals", section="kinds", id="beast").json["ticket"] is None
    assert studio.post("/undo", ticket=ticket).json["message"] == 'Undone: the removal of the kind "Beast".'
    assert deck.files() == before


def test_texts_and_their_translations_follow_the_values_to_another_field(deck):
    animals(deck).write("format: 1\nlanguage: en-CA\ntexts: {}\n", "translations/en-CA.yaml")
    set_text("cards.fox.text", "Skates **{speed}**, as a {kind}.", deck, "en-CA")
    studio = Studio(deck)
    assert studio.post("/removals", section="fields", id="speed", replacement="size").status_code == 400
    studio.post("/removals", section="fields", id="speed", replacement="pace")
    fox = deck.values()["cards"][0]
    assert (fox["pace"], fox["text"]) == (3, "Runs **{pace}**, as a {kind}.")
    assert "Skates **{pace}**" in deck.read("translations/en-CA.yaml")
    assert errors(deck, lang="en-CA") == []


def test_cards_that_cannot_do_without_a_colour_go_with_it_unless_they_are_moved(deck):
    studio = Studio(deck.as_deal(translated=True))
    summary = studio.post("/removals/preview", section="colours", id="brown").json
    assert summary["lost_cards"] == ["ronda-de-valencia", "plaza-lavapies", "wild-light-blue-brown"]
    studio.post("/removals", section="colours", id="brown", replacement="pink")
    cards = {card["id"]: card for card in deck.values()["cards"]}
    assert cards["plaza-lavapies"]["colour"] == "pink"
    assert cards["wild-light-blue-brown"]["colours"] == ["light-blue", "pink"]
    assert errors(deck, lang="en") == []


def test_a_kind_that_the_template_draws_with_stays(deck):
    shutil.copytree(ROOT / "cards" / "far-lights", deck, dirs_exist_ok=True)
    before = deck.files()
    reply = Studio(deck).post("/removals", section="kinds", id="hazard", replacement="craft")
    assert ("design of this deck needs it" in reply.json["message"], deck.files()) == (True, before)


def test_kinds_that_only_the_cards_name_are_listed_and_outlast_a_new_one(deck):
    studio = Studio(deck.cards("id: a, name: A, kind: beast"))
    assert studio.get().json["settings"]["kinds"] == {"beast": {}}
    assert studio.edit("kinds.bird", None, {"name": "Bird"}).status_code == 200
    assert list(deck.values()["kinds"]) == ["beast", "bird"]
