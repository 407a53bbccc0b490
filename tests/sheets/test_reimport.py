"""The sheet stays the master."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

from support.commands import codes, done, refused
from support.translations import translate

SHEET = "Name,Boxed,Power,Text\nTug,4,1,Moves a ship.\nCrane,3,2,Unloads.\nFog,2,0,Nobody sails.\n"


def bring(deck, text, *flags, file="cards.csv"):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(text, encoding="utf-8")
    return done("import", file, deck, *flags)


def cards(deck):
    return {card.pop("id"): card for card in deck.values()["cards"]}


@pytest.fixture
def imported(deck):
    bring(deck, SHEET, "--copies", "Boxed")
    return deck


def test_importing_again_remembers_the_columns_and_changes_nothing(imported):
    before, output = imported.files(), bring(imported, SHEET)
    assert (output["total"], output["changes"], output["diagnostics"], imported.files()) == (
        9,
        [],
        [],
        before,
    )


@pytest.mark.parametrize("file", ["cards.csv", "cards (1).csv"])
def test_a_renamed_row_keeps_its_id_its_comments_its_added_fields_and_its_translation(imported, file):
    imported.replace("  - id: crane\n", "  # Too strong?\n  - id: crane\n    flavour: Tall.\n")
    translate(imported, {"crane.text": "Entlädt."})
    before = imported.files()
    bring(imported, SHEET.replace("Crane", "Derrick"), file=file)
    assert imported.read() == before[imported / "deck.yaml"].decode().replace("Crane", "Derrick")
    assert "Derrick Entlädt." in " ".join(card.text for card in imported.printed(lang="de", draft=True))


def test_rows_may_be_sorted_renamed_and_added_at_once(imported):
    bring(
        imported,
        "Text,Name,Power,Boxed\nNobody sails.,Mist,0,2\nGuides.,Pilot,5,1\n"
        "Unloads.,Crane,3,3\nMoves a ship.,Tug,1,4\n",
    )
    assert {key: (card["name"], card["power"]) for key, card in cards(imported).items()} == {
        "tug": ("Tug", 1),
        "crane": ("Crane", 3),
        "fog": ("Mist", 0),
        "pilot": ("Pilot", 5),
    }


def test_cards_of_one_name_keep_their_ids_when_they_swap_rows(deck):
    bring(deck, "Name,Power,Text\nCrab,1,Small.\nCrab,3,Big.\n")
    bring(deck, "Name,Power,Text\nCrab,4,Big.\nCrab,1,Small.\n")
    assert {key: card["power"] for key, card in cards(deck).items()} == {"crab": 1, "crab-2": 4}


def test_another_sheet_neither_erases_nor_takes_over_cards(imported):
    output = bring(
        imported, "Name,Qty,Text\nFog,1,Rolls in.\nSun,1,Shines.\n", "--prefer", "sheet", file="weather.csv"
    )
    assert [(each["id"], each["old"]) for each in output["changes"]] == [("fog-2", None), ("sun", None)]
    assert bring(imported, SHEET, "--prefer", "sheet")["changes"] == []
    assert list(cards(imported)) == ["tug", "crane", "fog", "fog-2", "sun"]


@pytest.mark.parametrize(("side", "stays"), [("sheet", False), ("deck", True)])
def test_a_removed_row_is_listed_until_a_side_is_preferred(imported, side, stays):
    shorter = SHEET.replace("Crane,3,2,Unloads.\n", "")
    for _ in range(2):
        (warning,) = bring(imported, shorter)["diagnostics"]
        assert (warning["code"], "Crane" in warning["message"], "crane" in cards(imported)) == (
            "removed-row",
            True,
            True,
        )
    bring(imported, shorter, "--prefer", side)
    assert (codes(bring(imported, shorter)), "crane" in cards(imported)) == ([], stays)


@pytest.mark.parametrize(("side", "text"), [("sheet", "Hoists."), ("deck", "Lifts.")])
def test_a_cell_changed_on_both_sides_is_listed_until_a_side_is_preferred(imported, side, text):
    imported.replace("Unloads.", "Lifts.").replace("Moves a", "Tows a")
    sheet = SHEET.replace("Unloads.", "Hoists.").replace("Fog,2", "Fog,5")
    (warning,) = bring(imported, sheet)["diagnostics"]
    assert (warning["line"], "Hoists." in warning["message"], "Lifts." in warning["message"]) == (
        3,
        True,
        True,
    )
    assert [(card["copies"], card["text"]) for card in cards(imported).values()] == [
        (4, "Tows a ship."),
        (3, "Lifts."),
        (5, "Nobody sails."),
    ]
    bring(imported, sheet, "--prefer", side)
    assert (codes(bring(imported, sheet)), cards(imported)["crane"]["text"]) == ([], text)


def test_a_card_deleted_by_hand_does_not_come_back_unasked(imported):
    imported.write(imported.read().split("  - id: fog")[0])
    assert (codes(bring(imported, SHEET)), list(cards(imported))) == (["conflict"], ["tug", "crane"])
    bring(imported, SHEET, "--prefer", "sheet")
    assert list(cards(imported)) == ["tug", "crane", "fog"]


def test_a_number_column_may_gain_a_word_and_a_cell_may_be_emptied(imported):
    bring(imported, SHEET.replace("4,1", "4,X").replace("Unloads.", ""))
    assert (cards(imported)["tug"]["power"], "text" in cards(imported)["crane"]) == ("X", False)


def test_a_dry_run_and_a_faulty_sheet_write_nothing(imported):
    before = imported.files()
    assert len(bring(imported, SHEET.replace("Tug,4", "Tug,9"), "--dry-run")["changes"]) == 1
    Path("cards.csv").write_text(SHEET.replace("Tug", "Barge").replace("Fog,2", "Fog,2000"), encoding="utf-8")
    error = refused("import", "cards.csv", imported)
    assert (error["file"], error["line"], imported.files()) == ("cards.csv", 4, before)


def test_what_does_not_fit_is_listed_by_its_row_and_a_draft_prints_it(deck):
    (warning,) = bring(deck, f"Name,Text\nShort,Fine.\nLong,{'word ' * 500}\n")["diagnostics"]
    assert (warning["code"], warning["file"], warning["line"]) == ("text-fit", "cards.csv", 3)
    assert refused("build", deck)["code"] == "text-fit"
    assert deck.build(draft=True).total == 2


@pytest.mark.parametrize("content", ["{", "[]", '{"format": 1, "sheets": [{"file": 1, "sheet": ""}]}'])
def test_a_damaged_memory_is_named(imported, content):
    assert refused("import", "cards.csv", imported.write(content, "imports.json"))["file"].endswith(
        "imports.json"
    )


def paint(name, colour, size=(750, 1050)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name)


def inks(deck, **options):
    return [card.page.pixel(card.left + 30, card.top + 30) for card in deck.pages(**options)[0].slots]


def test_pictures_of_one_name_in_two_folders_stay_apart_and_follow_their_originals(deck):
    sheet = "Name,Image\nA,cats/one.png\nB,C:\\Users\\me\\dogs\\ONE.PNG\nC,three\n"
    for name, colour in (("cats/one", "red"), ("dogs/one", "blue"), ("more/three", "lime")):
        paint(f"list/{name}.png", colour)
    bring(deck, sheet, file="list/cards.csv")
    assert inks(deck) == [(255, 0, 0), (0, 0, 255), (0, 255, 0)]
    paint("list/dogs/one.png", "black")
    paint(deck / cards(deck)["a"]["picture"], "yellow")
    bring(deck, sheet, file="list/cards.csv")
    assert inks(deck) == [(255, 255, 0), (0, 0, 0), (0, 255, 0)]


def test_a_sheet_brings_in_no_picture_from_outside_its_folder(deck):
    paint("secret.png", "red")
    output = bring(
        deck, f"Name,Picture\nA,../secret.png\nB,{Path('secret.png').absolute()}\n", file="list/cards.csv"
    )
    assert (codes(output), list(deck.path.rglob("*.png")), deck.build().total) == (
        ["missing-picture"] * 2,
        [],
        2,
    )


def test_a_sheet_inside_the_new_decks_folder_uses_its_pictures_where_they_are(deck):
    paint(deck / "img/a.png", "red")
    bring(deck, "Name,Picture\nA,a.png\n", file=deck / "cards.csv")
    assert cards(deck)["a"]["picture"] == "img/a.png"


@pytest.mark.parametrize(
    ("pixels", "size"),
    [((750, 1050), (63.5, 88.9)), ((825, 1125), (63.5, 88.9)), ((1425, 825), (120.65, 69.85))],
)
def test_a_folder_of_finished_faces_prints_at_their_size_with_their_copies(deck, pixels, size):
    for name, colour in (("card 10", "blue"), ("card 2 x2", "red"), ("back", "black")):
        paint(f"faces/{name}.png", colour, pixels)
    output = done("import", "faces", deck)
    assert (output["distinct"], output["total"], output["diagnostics"]) == (2, 3, [])
    first = deck.pages()[0].slots[0]
    assert (first.right - first.left, first.bottom - first.top) == pytest.approx(size, abs=0.1)
    assert inks(deck)[:3] == [(255, 0, 0), (255, 0, 0), (0, 0, 255)]
    assert {card["back"] for card in cards(deck).values()} == {"art/back.png"}


def test_edits_made_through_an_export_outlive_the_masters_next_import(imported):
    (file,) = done("export", imported, "--to", "csv")["files"]
    Path(file).write_bytes(Path(file).read_bytes().replace(b"Crane", b"Derrick"))
    done("import", file, imported)
    assert (bring(imported, SHEET)["changes"], cards(imported)["crane"]["name"]) == ([], "Derrick")


def test_a_renamed_column_keeps_its_field(imported):
    assert bring(imported, SHEET.replace("Power", "Might"))["changes"] == []
    assert imported.values()["fields"] == {"power": {"label": "Might", "type": "number"}}


@pytest.mark.parametrize(("side", "stays"), [("sheet", False), ("deck", True)])
def test_a_removed_column_is_listed_until_a_side_is_preferred(imported, side, stays):
    narrower = re.sub(r"(?m),(Power|\d)(,[^,]*)$", r"\2", SHEET)
    assert codes(bring(imported, narrower)) == ["removed-column"]
    bring(imported, narrower, "--prefer", side)
    assert (codes(bring(imported, narrower)), "power" in cards(imported)["tug"]) == ([], stays)


def test_a_row_moved_to_another_sheet_keeps_its_id(deck):
    for moved in ("ships", "gear"):
        lists = {"ships": [{"name": "Tug", "qty": 1}], "gear": [{"name": "Rope", "qty": 1}]}
        lists[moved].append({"name": "Crane", "qty": 2})
        output = bring(deck, json.dumps(lists), file="cards.json")
    assert (output["changes"], codes(output)) == (
        [{"id": "crane", "field": "kind", "old": "ships", "new": "gear"}],
        [],
    )
