import base64
import io

import pytest
from PIL import Image

from cardkit.diagnostics import Audience, speaking_to
from cardkit.studio.services.deck_session import DeckSession
from cardkit.studio.services.names_language import names_language

from support.commands import done
from support.studio import Studio
from support.translations import GERMAN, harbour

DE = "translations/de.yaml"
RULES = "# Harbour\n\n## Sailing\n\nSail at dawn.\n\n---\n\n## Paying\n\nPay the pilot.\n"


def edit(studio, key, old, new, lang="de"):
    return studio.post(f"/texts/{lang}/edits", edits=[{"steps": [key, "text"], "old": old, "new": new}])


def rows(studio, lang="de"):
    return {row["key"]: row for row in studio.get(f"/texts/{lang}").json}


def preview(studio, key, text, lang="de"):
    return studio.post(f"/texts/{lang}/preview", key=key, text=text).json


def started(deck, texts=None, lang="de"):
    studio = Studio(deck)
    assert studio.post("/languages", lang=lang).status_code == 200
    if texts:
        edits = [{"steps": [key, "text"], "old": "", "new": text} for key, text in texts.items()]
        assert studio.post(f"/texts/{lang}/edits", edits=edits).status_code == 200
    return studio


def changed_words(row):
    return [(each["change"], each["words"]) for each in row["changes"] if each["change"] != "kept"]


def without_originals(deck):
    """Makes the translation's file as the first release wrote it."""
    lines = deck.read(DE).splitlines(keepends=True)
    deck.write("".join(line for line in lines if "original:" not in line), DE)


def test_a_translation_is_not_saved_over_a_newer_one_and_a_save_may_be_repeated(deck):
    studio = started(harbour(deck), GERMAN)
    assert edit(studio, "title", "Alt", "Neu").status_code == 409
    assert edit(studio, "cards.gone.name", "", "Neu").status_code == 409
    assert edit(studio, "title", "Hafen", " Neu ").json["stored"] == ["Neu"]
    again = edit(Studio(deck), "title", "Hafen", " Neu ")
    assert (again.status_code, again.json["ticket"]) == (200, None)
    assert deck.values(DE)["texts"]["title"]["text"] == "Neu"


@pytest.mark.parametrize("key", ["cards.tug.text", "rulebook.sail-at-dawn", "labels.and", "currency"])
def test_a_text_that_could_never_print_is_refused_without_naming_its_key(deck, key):
    harbour(deck).write(RULES, "rules.md").replace("title:", 'currency: "{amount} gold"\ntitle:')
    studio = started(deck, lang="fr")
    before = deck.read("translations/fr.yaml")
    for text in ("{nothing}", "{half"):
        reply = edit(studio, key, rows(studio, "fr")[key]["text"], text, "fr")
        assert reply.status_code == 422
        assert key not in reply.json["problems"][0]["message"]
    assert deck.read("translations/fr.yaml") == before


def test_an_emptied_label_stays_empty_while_its_default_prints(deck):
    studio = started(harbour(deck))
    assert edit(studio, "labels.and", "und", "").status_code == 200
    row = rows(studio)["labels.and"]
    assert (row["text"], row["default"], row["state"]) == ("", "und", None)
    assert edit(studio, "labels.and", "", "und").status_code == 200
    assert rows(studio)["labels.and"]["text"] == "und"


def test_each_text_of_the_deal_deck_is_named_grouped_and_found_where_it_prints(deck):
    studio = started(deck.as_deal(), lang="fr")
    listed = rows(studio, "fr")
    assert listed["cards.hotel.name"]["title"] == "Hotel: its name"
    assert "Rulebook: Cómo se paga" in {row["title"] for row in listed.values()}
    assert not [row["title"] for key, row in listed.items() if key in row["title"] and "." in key]

    groups = {key.removeprefix("labels."): row["group"] for key, row in listed.items()}
    assert {group for key, group in groups.items() if key.startswith("play-")} == {"play"}
    assert groups["complete-set"] == groups["target-all-pays"] == "card-labels"
    assert groups["bank-note"] == groups["kinds-money"] == groups["doubles_stack-true"] == "book-labels"
    assert groups["doubles_stack-false"] == "spare"

    places = {
        "cards.hotel.text": {"surface": "front", "card_id": "hotel"},
        "labels.target-one-pays": {"surface": "front", "card_id": "debt-collector"},
        "cards.hotel.help": {"surface": "rulebook", "card_id": None},
        "labels.play-won": None,
    }
    assert {key: preview(studio, key, "Oui", "fr")["place"] for key in places} == places
    assert preview(studio, "title", "Oui", "fr")["place"]["surface"] == "back"
    lacking = preview(studio, "cards.hotel.help", "Oui ᚠ", "fr")["problems"]
    assert [problem["code"] for problem in lacking] == ["missing-glyph"]
    one, other = (preview(studio, "labels.complete-set", text, "fr") for text in ("Complet", "Fini"))
    assert one["image"] != other["image"]


def test_a_rulebooks_text_is_shown_on_its_page_and_marked(deck):
    studio = started(harbour(deck).write(RULES, "rules.md"))
    shown = preview(studio, "rulebook.pay-the-pilot", "Bezahle den Lotsen.")
    assert shown["page"] == 2
    page = Image.open(io.BytesIO(base64.b64decode(shown["image"].partition(",")[2]))).convert("L")
    spot = shown["spot"]
    left, top = spot["x"] * page.width, spot["y"] * page.height
    marked = page.crop((left, top, left + spot["width"] * page.width, top + spot["height"] * page.height))
    assert marked.getextrema()[0] < 100  # there is ink in it
    assert spot["width"] < 0.3


def test_a_preview_warns_of_a_long_text_and_leaves_nothing_behind(deck):
    studio = started(harbour(deck), GERMAN)
    before = preview(studio, "cards.fog.text", GERMAN["cards.fog.text"])["image"]
    assert [each["code"] for each in preview(studio, "cards.tug.name", "W" * 90)["problems"]] == ["text-fit"]
    assert preview(studio, "cards.fog.text", GERMAN["cards.fog.text"])["image"] == before


def test_a_dedication_a_caption_and_a_flavour_can_be_translated(deck):
    deck.cards("id: tug, name: Tug, flavour: Small but strong", settings="dedication: For Gran")
    Image.new("RGB", (900, 600), "teal").save(deck / "us.jpg")
    deck.write("# Harbour\n\n![All of us](us.jpg)\n", "rules.md")
    texts = {"dedication": "Für Oma", "rulebook.all-of-us": "Wir alle", "cards.tug.flavour": "Klein"}
    studio = started(deck, texts)
    assert {key: rows(studio)[key]["text"] for key in texts} == texts
    shown = {key: preview(studio, key, text) for key, text in texts.items()}
    assert shown["cards.tug.flavour"]["place"] == {"surface": "front", "card_id": "tug"}
    assert shown["dedication"]["spot"] is not None
    assert shown["rulebook.all-of-us"]["spot"] is not None


def test_a_field_of_an_effect_is_called_what_the_form_calls_it(deck):
    done("new", deck, "--from", "monopoly-deal")
    (number,) = preview(Studio(deck), "cards.pass-go.text", "", "en")["placeholders"]
    assert number["meaning"] == 'The field "Cards drawn" of this card'


def test_placeholders_are_explained_with_what_they_print_in_that_language(deck):
    studio = started(harbour(deck), {"cards.tug.name": "Holownik"}, "pl")
    (name,) = preview(studio, "cards.fog.text", "", "pl")["placeholders"]
    assert (name["markup"], name["meaning"], name["prints"]) == (
        "{cards.tug}",
        "The name of a card",
        "Holownik",
    )
    (number,) = preview(studio, "cards.tug.text", "", "pl")["placeholders"]
    assert number["prints"] == "2 cards"
    assert number["plural"] == {
        "name": "rules.draw",
        "numbers": [1, 2, 5],
        "forms": ["# card", "# cards", "# cards"],
    }


def test_a_stale_text_shows_the_words_that_changed_however_its_source_was_edited(deck):
    started(harbour(deck), GERMAN)
    moved = deck.path.rename("moved")  # so that nothing which the studio keeps is found
    text = (moved / "deck.yaml").read_text("utf-8")
    (moved / "deck.yaml").write_text(text.replace("for 3 turns", "for 4 long turns"), "utf-8")
    row = rows(Studio(moved.absolute()))["cards.fog.text"]
    assert (row["state"], changed_words(row)) == ("stale", [("removed", "3"), ("added", "4 long")])


def test_an_older_file_shows_changes_made_since_the_studio_first_saw_the_deck(deck):
    done("text", "add", "de", harbour(deck))
    for key in ("cards.tug.name", "cards.fog.name"):
        done("text", "set", key, GERMAN[key], deck, "--lang", "de")
    without_originals(deck)
    deck.replace("name: Tug", "name: Big Tug")
    Studio(deck).get()
    deck.replace("name: Fog", "name: Sea Fog")
    listed = rows(Studio(deck))
    assert (listed["cards.tug.name"]["state"], listed["cards.tug.name"]["changes"]) == ("stale", None)
    assert changed_words(listed["cards.fog.name"]) == [("added", "Sea ")]


def test_a_copy_of_a_bundled_deck_knows_its_earlier_sources(deck):
    deck.as_deal(translated=True).replace("name: Gran Vía", "name: Gran Plaza")
    row = rows(Studio(deck))["cards.gran-via.name"]
    assert changed_words(row) == [("removed", "Vía"), ("added", "Plaza")]


def test_only_the_source_that_was_seen_is_approved(deck):
    studio = started(harbour(deck), GERMAN)
    deck.replace("name: Fog", "name: Mist")
    seen = {"key": "cards.fog.name", "text": "Nebel"}
    assert studio.post("/texts/de/approve", texts=[{**seen, "source": "Haze"}]).status_code == 409
    assert studio.post("/texts/de/approve", texts=[{**seen, "source": "Mist"}]).status_code == 200
    assert rows(studio)["cards.fog.name"]["state"] is None


def test_an_old_name_in_a_translation_is_shown_and_can_be_approved(deck):
    texts = {**GERMAN, "cards.fog.text": "Stoppt 3 Runden den {cards.tug}. Armer Schlepper!"}
    studio = started(harbour(deck), texts)
    edit(studio, "cards.tug.name", "Schlepper", "Kahn")
    assert list(studio.get("/texts/de/layout").json["old_names"]) == ["cards.fog.text"]
    row = rows(studio)["cards.fog.text"]
    assert studio.post("/texts/de/approve", texts=[row]).status_code == 200
    assert studio.get("/texts/de/layout").json["old_names"] == {}


def test_removing_a_language_is_undone_to_the_byte_with_the_variety_that_built_on_it(deck):
    studio = started(harbour(deck), GERMAN)
    studio.post("/languages", lang="de-CH")
    assert studio.get("/languages/de/varieties").json == ["de-CH"]
    before = deck.files()
    ticket = studio.post("/languages/de/remove").json["ticket"]
    assert not (deck / DE).exists()
    assert rows(studio, "de-CH")["title"]["text"] == "Hafen"
    assert studio.post("/languages/de/remove").json["ticket"] is None
    assert studio.post("/undo", ticket=ticket).status_code == 200
    assert deck.files() == before


def test_languages_whose_script_cannot_be_printed_are_marked(deck):
    offered = Studio(harbour(deck)).client.get("/api/deck-languages").json
    printable = {each["code"]: each["is_printable"] for each in offered}
    assert [printable[code] for code in ("gl", "ja", "ar", "km", "lo")] == [True, True, True, False, False]


def test_names_are_shown_in_the_readers_language_while_they_are_up_to_date(deck):
    studio = started(harbour(deck), {"cards.tug.name": "Remolcador", "cards.fog.name": "Niebla"}, "es")

    def language_for(reader):
        with speaking_to(Audience(reader)):
            return names_language(DeckSession(deck.path))

    assert (language_for("es"), language_for("en")) == ("es", "en")
    studio.edit("cards.fog.name", "Fog", "Storm")
    assert language_for("es") == "en"
