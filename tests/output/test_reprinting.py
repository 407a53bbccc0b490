"""build --changed"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

import cardkit
from cardkit.cli.build import build

from support.decks import FONTS
from support.pdfs import read_pdf

RECORD = Path("out/.last-build.json")
ANT, BEE, CAT = "id: a, name: Ant, copies: 3", "id: b, name: Bee, copies: 2", "id: c, name: Cat"


@pytest.fixture
def boxed(deck):
    deck.cards(ANT, BEE, CAT).build()
    return deck


def update(deck, **options):
    """What the reprint's cards say, and what leaves the box."""
    result = deck.build(changed=True, **options)
    pages = read_pdf(result.files[0]) if result.files else []
    fronts = pages[::2] if options.get("backs") == "duplex" else pages
    return [card.text for page in fronts for card in page.cards], {
        each.name: each.copies for each in result.take_out
    }


def run(*arguments):
    return CliRunner().invoke(build, ["deck", "--out", "out", *arguments], catch_exceptions=False)


def refusal(deck, **options):
    with pytest.raises(cardkit.DeckError) as raised:
        deck.build(changed=True, **options)
    [found] = raised.value.diagnostics
    return found


def codes(result):
    return [each.code for each in result.diagnostics]


def paint(deck, ink):
    Image.new("RGB", (900, 900), ink).save(deck / "art/a.png")


@pytest.mark.parametrize(
    ("old", "new", "printed", "taken_out"),
    [
        ("Bee", "Wasp", ["Wasp"] * 2, {"Bee": 2}),
        ("copies: 3", "copies: 5", ["Ant"] * 2, {}),
        ("copies: 3", "copies: 1", [], {"Ant": 2}),
        ("copies: 3", "copies: 0", [], {"Ant": 3}),
        ("Ant, copies: 3", "Asp, copies: 1", ["Asp"], {"Ant": 3}),
        (f"  - {{{BEE}}}\n", "", [], {"Bee": 2}),
        ("cards:\n", "cards:\n  - {id: d, name: Dog}\n", ["Dog"], {}),
        ("id: a, name: Ant, copies: 3", "id: z, name: Ant, copies: 4", ["Ant"], {}),
        ("name: Cat", "name: Ant", ["Ant"], {"Cat": 1}),
    ],
)
def test_the_box_is_brought_up_to_date(boxed, old, new, printed, taken_out):
    assert update(boxed.replace(old, new)) == (printed, taken_out)


def test_a_copy_in_the_box_stands_in_for_only_one_new_copy(boxed):
    boxed.cards("id: y, name: Ant, copies: 2", "id: z, name: Ant, copies: 2", BEE, CAT)
    assert update(boxed) == (["Ant"], {})


def test_comments_order_ids_and_unprinted_words_are_no_change(boxed):
    boxed.cards(f"{CAT}, help: Purrs", BEE.replace("id: b", "id: a"), ANT.replace("id: a", "id: new"))
    assert update(boxed.replace("cards:", "# A note\ncards:")) == ([], {})


def test_the_version_stamp_is_no_change_but_is_printed_on_what_changed(deal):
    deal.replace("title:", "version: v1\ntitle:").build()
    result = deal.replace("version: v1", "version: v2").build(changed=True)
    assert (result.files, result.take_out, result.rulebook_changed) == ((), (), False)
    [text], _ = update(deal.replace("name: Gran Vía", "name: Callao"))
    assert "v2" in text


def test_a_rent_changes_the_properties_and_wilds_that_show_it(deal):
    deal.build()
    result = deal.replace("rent: [3, 8]", "rent: [3, 9]").build(changed=True)
    assert [(each.id, each.copies) for each in result.take_out] == [
        ("paseo-de-la-castellana", 1),
        ("paseo-del-prado", 1),
        ("wild-dark-blue-green", 1),
    ]
    assert result.take_out[2].details == "Azul Oscuro / Verde"
    assert ["9M" in card.text for card in read_pdf(result.files[0])[0].cards] == [True] * 3
    assert ([file.name for file in result.files], result.rulebook_changed) == (["reprint.pdf"], True)


def test_a_picture_counts_by_its_contents(deck):
    paint(deck, "red")
    deck.cards("id: a, name: Ant, picture: art/a.png", CAT).build()
    (deck / "art/a.png").rename(deck / "art/b.png")
    assert update(deck.replace("a.png", "b.png")) == ([], {})
    paint(deck, "blue")
    assert update(deck.replace("b.png", "a.png")) == (["Ant"], {"Ant": 1})
    red, _, blue = read_pdf(Path("out/reprint.pdf"))[0].cards[0].pixel(0.5, 0.5)
    assert blue > 200 > red


def test_a_picture_that_is_only_encoded_differently_is_no_change(deck, monkeypatch):
    Image.radial_gradient("L").resize((900, 900)).save(deck / "art/a.jpg")
    before = deck.cards("id: a, name: Ant, picture: art/a.jpg").build().files[0].read_bytes()
    monkeypatch.setattr("cardkit.graphics.framing._JPEG_QUALITY", 50)
    assert update(deck) == ([], {})
    assert deck.build().files[0].read_bytes() != before


@pytest.mark.parametrize(("old", "new"), [("zoom: 1.2", "zoom: 1.3"), ("[50, 0]", "[50, 100]")])
def test_another_crop_is_a_change(deck, old, new):
    Image.radial_gradient("L").resize((900, 900)).save(deck / "art/a.jpg")
    deck.cards("id: a, name: Ant, picture: {file: art/a.jpg, zoom: 1.2, focus: [50, 0]}", CAT).build()
    assert update(deck.replace(old, new)) == (["Ant"], {"Ant": 1})


def test_a_font_overwritten_under_its_name_is_a_change(deck):
    shutil.copy(FONTS / "FiraSans-Regular.ttf", deck / "own.ttf")
    deck.cards(CAT, settings="font: own.ttf").build()
    shutil.copy(FONTS / "FiraSans-Italic.ttf", deck / "own.ttf")
    assert update(deck) == (["Cat"], {"Cat": 1})


@pytest.mark.parametrize(
    ("old", "new"),
    [("#ff0000", "#fe0000"), ("[5, 5,", "[5.01, 5,"), ("rectangle", "ellipse"), ("fill", "stroke")],
)
def test_a_template_change_is_a_change(deck, old, new):
    deck.cards(CAT).face(
        '{type: rectangle, fill: "#ff0000", box: [5, 5, 9, 9]}', '{type: text, text: "{name}"}'
    )
    deck.build()
    assert deck.replace(old, new, "template.yaml").build(changed=True).total == 1


def test_another_colour_of_text_is_a_change(deck):
    deck.cards(CAT).face('{type: text, text: "{name}", ink: "#ff0000", box: [5, 5, 30, 9]}').build()
    assert update(deck.replace("#ff0000", "#0000ff", "template.yaml")) == (["Cat"], {"Cat": 1})


def test_another_size_is_a_change(boxed):
    assert boxed.cards(ANT, BEE, CAT, settings="size: bridge").build(changed=True).total == 6


@pytest.mark.parametrize(
    "options", [{"paper": "letter"}, {"gap": 3}, {"low_ink": True}, {"backs": "fold"}, {"blanks": True}]
)
def test_the_way_of_printing_is_no_change(deck, options):
    deck.cards(ANT, BEE).write("# Rules\n\nPlay.", "rules.md")
    for first, second in (({}, options), (options, {})):
        deck.build(**first)
        result = deck.build(changed=True, **second)
        assert (result.files, result.take_out, result.rulebook_changed) == ((), (), False)


def test_a_reprint_has_the_ink_that_is_asked_for(boxed):
    boxed.replace("Cat", "Cow")
    sheet = boxed.build(changed=True, low_ink=True).files[0].read_bytes()
    assert sheet == boxed.build(only={"c": None}, low_ink=True).files[0].read_bytes()


def test_a_back_counts_when_backs_are_printed(deck):
    deck.cards(ANT, f"{BEE}, back: {{text: Old}}").build(backs="fold")
    assert update(deck, backs="duplex") == ([], {})
    deck.replace("Old", "New")
    without = deck.build(changed=True)
    assert (without.total, codes(without)) == (0, ["other-backs"])
    assert update(deck, backs="duplex") == (["Bee"] * 2, {"Bee": 2})
    assert "New" in read_pdf(Path("out/reprint.pdf"))[1].text


def test_only_a_full_build_that_is_no_draft_moves_the_starting_point(boxed):
    boxed.replace("Cat", "Cow")
    for options in ({"changed": True}, {"draft": True}, {"only": {"c": 1}}, {"where": {"name": "cow"}}):
        boxed.build(**options)
        assert update(boxed) == (["Cow"], {"Cat": 1})
    boxed.build()
    assert update(boxed) == ([], {})


def test_picking_narrows_what_is_printed_and_taken_out(boxed):
    boxed.cards(ANT.replace("Ant", "Asp"), BEE.replace("Bee", "Bat"))
    assert update(boxed, where={"name": "bat"}) == (["Bat"] * 2, {"Bee": 2})
    assert update(boxed, only={"a": 9}) == (["Asp"] * 3, {"Ant": 3})


def test_a_fault_on_a_changed_card_stops_the_reprint(boxed):
    boxed.replace("name: Cat", f"name: Cat, text: {'word ' * 900}")
    assert refusal(boxed).code == "text-fit"
    assert boxed.build(changed=True, draft=True).total == 1


def test_a_fault_in_the_rulebook_does_not(boxed):
    result = boxed.replace("Cat", "Cow").write("See {cards.gone}.", "rules.md").build(changed=True)
    assert result.total == 1


def test_another_language_is_named_as_the_cause(boxed):
    boxed.replace("language: en", "language: es").replace("Cat", "Gato")
    assert codes(boxed.build(changed=True)) == ["other-language"]


def test_hashes_are_alike_in_another_process_and_place(deal):
    deal.build(backs="duplex")
    shutil.copytree(deal, "far/away")
    command = [sys.executable, "-m", "cardkit", "build", "far/away", "--out", "far", "--backs", "duplex"]
    subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": "7"}, check=True, capture_output=True)
    assert Path("far", RECORD.name).read_bytes() == RECORD.read_bytes()


def test_a_shape_of_any_size_can_be_hashed(deck):
    layer = '{type: rectangle, fill: "#f00"}'
    for _ in range(20):
        layer = f"{{type: group, box: [0, 0, 9999%, 9999%], layers: [{layer}]}}"
    deck.cards(CAT).face(layer).build()
    assert deck.build(changed=True).total == 0


def test_with_no_full_build_the_remedy_is_given(deck):
    found = refusal(deck.cards(CAT))
    assert (found.code, "build the whole deck" in found.hint) == ("no-last-build", True)
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00{", b"[]", b"{}", b'{"format": "1"}', b"[" * 100_000], ids=len
)
def test_a_damaged_record_is_refused(boxed, content):
    RECORD.write_bytes(content)
    assert refusal(boxed).code == "bad-last-build"


@pytest.mark.parametrize(
    "damage", [{"paper": "a9"}, {"low_ink": 3}, {"cards": []}, {"cards": [["a", "Ant", "", "3", "", ""]]}]
)
def test_a_record_with_wrong_values_is_refused(boxed, damage):
    RECORD.write_text(json.dumps(json.loads(RECORD.read_bytes()) | damage), encoding="utf-8")
    assert refusal(boxed).code == "bad-last-build"


def test_a_newer_record_asks_for_an_upgrade(boxed):
    RECORD.write_bytes(b'{"format": 2}')
    assert refusal(boxed).hint == "upgrade cardkit"


def test_with_nothing_changed_it_says_so_and_removes_the_old_reprint(boxed):
    boxed.build(only={"a": 1})
    result = run("--changed")
    assert (result.exit_code, Path("out/reprint.pdf").exists()) == (0, False)
    assert "last full build" in result.stdout
    assert "Nothing changed" in result.stdout
    assert "was removed" in result.stderr


def test_the_words_name_the_old_cards_and_the_rulebook(boxed):
    boxed.replace("Bee", "Wasp").write("Play.", "rules.md")
    words = run("--changed").stdout
    assert "Take 2 old cards out of the box:\n  2 × Bee\n" in words
    assert "The rulebook changed too." in words


def test_take_out_is_always_in_the_json(boxed):
    boxed.replace("Bee", "Wasp")
    assert json.loads(run("--changed", "--json").stdout)["take_out"] == [
        {"id": "b", "name": "Bee", "details": "", "copies": 2}
    ]
    assert json.loads(run("--json").stdout)["take_out"] == []
    assert json.loads(run("--json", "--only", "nobody").stdout)["take_out"] == []
