"""Exports, read back. Sizes and formats are typed from the shops' and the game's figures."""

import csv
import json
from collections import Counter
from pathlib import Path, PureWindowsPath

import pytest
from PIL import Image
from pypdf import PdfReader

from cardkit.api.exporting import export
from cardkit.output.exports.tabletop.files import local_address

from support.commands import codes, done, refused, run
from support.pdfs import MM, read_pdf

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
SHOP_PIXELS = {
    "gamecrafter": {"poker": (825, 1125), "bridge": (750, 1125), "mini": (600, 825), "tarot": (900, 1500)},
    "mpc": {"poker": (822, 1122), "bridge": (747, 1122), "mini": (597, 822), "tarot": (897, 1497)},
}
SHOP_BLEED = {"gamecrafter": 37.5, "mpc": 36}

# Green bleed, the card in its own ink, and a black square in its top left corner.
SIDE = """
    - {type: rectangle, fill: "#00ff00", bleed: true}
    - {type: rectangle, fill: "{ink}"}
    - {type: rectangle, fill: "#000000", box: [0, 0, 8, 8]}
    - {type: text, text: "{WORDS}", box: [10, 10, 30, 8]}
"""


def plain(deck, *cards, settings=""):
    sides = (
        f"faces:\n  default:{SIDE.replace('WORDS', 'name')}backs:\n  default:{SIDE.replace('{WORDS}', 'B')}"
    )
    deck.write(f"format: 1\n{sides}", "template.yaml")
    return deck.cards(*cards or ['id: a, name: A, ink: "#ff0000"'], settings=f'ink: "#0000ff"\n{settings}')


def exported(deck, to, *more):
    return [Path(file) for file in done("export", deck, "--to", to, "--out", "out", *more)["files"]]


def listed(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


def picture(path):
    with Image.open(Path("out", path)) as image:
        return image.copy()


def middle(image):
    return image.getpixel((image.width // 2, image.height * 2 // 3))


def visible_files():
    return {path for path in Path("out").absolute().rglob("[!.]*") if path.is_file()}


@pytest.mark.parametrize(
    ("more", "size", "dpi"), [((), (750, 1050), 300), (("--dpi", "100"), (250, 350), 100)]
)
def test_png_gives_each_face_and_back_once_trimmed(deck, more, size, dpi):
    plain(deck, 'id: a, name: A, ink: "#ff0000", copies: 3', "id: b, name: B", "id: c, name: C, copies: 0")
    files = exported(deck, "png", *more)
    first, second = listed(files[0])
    assert set(files) == visible_files() and len(files) == 4
    assert (first["copies"], first["back"]) == ("3", second["back"])
    face = picture(first["face"])
    assert (face.size, face.mode, round(face.info["dpi"][0])) == (size, "RGB", dpi)
    assert (face.getpixel((0, 0)), face.getpixel((size[0] - 1, size[1] - 1))) == (BLACK, RED)
    assert middle(picture(first["back"])) == BLUE


@pytest.mark.parametrize("shop", SHOP_PIXELS)
def test_a_shop_gets_its_pixels_with_the_cut_where_it_expects(deck, shop):
    sizes = SHOP_PIXELS[shop]
    kinds = ", ".join(f"{size}: {{size: {size}}}" for size in sizes)
    cards = [f'id: {size}, name: A, kind: {size}, ink: "#ff0000", copies: 2' for size in sizes]
    rows = listed(exported(plain(deck, *cards, settings=f"kinds: {{{kinds}}}"), shop)[0])
    outside, inside = round(SHOP_BLEED[shop]) - 2, int(SHOP_BLEED[shop]) + 1  # a pixel from the cut
    assert [(row["size"], row["copies"]) for row in rows] == [(size, "2") for size in sizes]
    for row in rows:
        assert row["face"].endswith("-x2.png")
        for image, ink in ((picture(row["face"]), RED), (picture(row["back"]), BLUE)):
            assert (image.size, image.mode, round(image.info["dpi"][0])) == (sizes[row["size"]], "RGB", 300)
            x, y = image.width // 2, image.height // 2
            for depth, expected in ((0, GREEN), (outside, GREEN), (inside, ink)):
                points = [(depth, y), (-1 - depth, y), (x, depth), (x, -1 - depth)]
                assert {image.getpixel(point) for point in points} == {expected}


def test_a_landscape_card_stands_upright_with_both_tops_at_one_edge(deck):
    (row,) = listed(exported(plain(deck, settings="orientation: landscape"), "mpc")[0])
    face, back = picture(row["face"]), picture(row["back"])
    assert face.size == back.size == (822, 1122)
    assert face.getpixel((-60, 60)) == back.getpixel((60, -60)) == BLACK
    front, behind = read_pdf(exported(deck, "singles")[0])
    assert front.pixel(front.width - 6, 6) == behind.pixel(6, behind.height - 6) == BLACK


def test_a_size_that_the_shop_lacks_is_refused_by_name(deck):
    error = refused("export", plain(deck, settings="size: 63 x 88"), "--to", "mpc", "--out", "out")
    assert "63 × 88 mm" in error["message"] and "MakePlayingCards" in error["message"]
    assert "size: poker" in error["hint"] and error["line"] == deck.line_of("size:")
    assert not Path("out").exists()


def test_a_picture_that_stops_at_the_cut_is_mirrored_into_the_bleed(deck):
    Image.new("RGB", (750, 1050), RED).save(deck / "a.png")
    deck.cards("id: a, name: A, picture: a.png", settings="template: finished\nback: none")
    output = done("export", deck, "--to", "gamecrafter", "--out", "out")
    (row,) = listed(Path(output["files"][0]))
    assert "no-bleed" in codes(output)
    assert picture(row["face"]).getcolors() == [(825 * 1125, RED)]
    assert picture(row["back"]).getcolors() == [(825 * 1125, WHITE)]


def test_singles_has_every_copy_followed_by_its_back(deck):
    plain(deck, 'id: a, name: A, ink: "#ff0000", copies: 2', "id: c, name: C, back: none")
    (file,) = exported(deck, "singles")
    pages = read_pdf(file)
    assert [page.text for page in pages] == ["A", "B", "A", "B", "C", ""]
    assert [pages[0].pixel(x, 50) for x in (0.2, 2.8, 3.6)] == [GREEN, GREEN, RED]
    reader = PdfReader(file)
    assert reader.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    for page in reader.pages:
        assert [each * MM for each in page["/TrimBox"]] == pytest.approx(
            [3.175, 3.175, 66.675, 92.075], abs=0.01
        )
        assert [each * MM for each in page["/BleedBox"]] == pytest.approx([0, 0, 69.85, 95.25], abs=0.01)


def test_singles_of_a_deck_with_no_backs_has_no_blank_pages(deck):
    assert [page.text for page in read_pdf(exported(plain(deck, settings="back: none"), "singles")[0])] == [
        "A"
    ]


def test_every_tabletop_card_id_points_at_its_face_and_back(deck):
    inks = {f"N{number}": (number * 3, 99, 99) for number in range(72)}
    plain(
        deck,
        *(f'id: {name}, name: {name}, ink: "#{bytes(ink).hex()}"' for name, ink in inks.items()),
        'id: r, name: R, ink: "#ff0000", copies: 3, back: {ink: "#00ff00"}',
        'id: s, name: S, ink: "#ff0000", back: {ink: "#00ff00"}',
        'id: t, name: T, ink: "#00ff00", back: {face: r}',
        'id: u, name: U, ink: "#0000ff", back: none',
        'id: w, name: W, ink: "#ff0000", kind: wide',
        settings="size: 45 x 30\norientation: upright\nkinds: {wide: {size: poker, orientation: landscape}}",
    ).write(deck.read("template.yaml").replace("[10, 10, 30, 8]", "[10, 10, 15, 8]"), "template.yaml")
    expected = {name: (ink, BLUE) for name, ink in inks.items()}
    expected |= {
        "R": (RED, GREEN),
        "S": (RED, GREEN),
        "T": (GREEN, RED),
        "U": (BLUE, WHITE),
        "W": (RED, BLUE),
    }
    files = exported(deck, "tts")
    sheets = {file: picture(file) for file in files if file.suffix == ".png"}
    assert max(side for sheet in sheets.values() for side in sheet.size) <= 4096

    def cell(address, columns, rows, slot):
        sheet = sheets[Path(address.removeprefix("file:///"))]
        width, height = sheet.width / columns, sheet.height / rows
        row, column = divmod(slot, columns)
        return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    seen = Counter()
    for pile in json.loads(files[0].read_bytes())["ObjectStates"]:
        cards = pile.get("ContainedObjects", [pile])
        assert pile["Name"] == ("DeckCustom" if len(cards) > 1 else "Card")
        assert len(cards) == 1 or pile["DeckIDs"] == [card["CardID"] for card in cards]
        for card in cards:
            number, slot = divmod(card["CardID"], 100)
            entry, name = pile["CustomDeck"][str(number)], card["Nickname"]
            grid = entry["NumWidth"], entry["NumHeight"]
            assert grid[0] <= 10 and grid[1] <= 7 and slot < grid[0] * grid[1] - 1 and entry["BackIsHidden"]
            face = cell(entry["FaceURL"], *grid, slot)
            back = cell(entry["BackURL"], *((*grid, slot) if entry["UniqueBack"] else (1, 1, 0)))
            assert (middle(face), middle(back)) == expected[name]
            assert face.height > face.width and card["SidewaysCard"] == (name == "W")
            assert face.getpixel((-5 if name == "W" else 5, 5)) == BLACK
            seen[name] += 1
    assert seen == {**dict.fromkeys(expected, 1), "R": 3}


def test_a_changed_tabletop_sheet_gets_a_new_address_under_the_base_url(deck):
    def address():
        saved = exported(deck, "tts", "--base-url", "https://example.org/deck/")[0]
        return json.loads(saved.read_bytes())["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]

    plain(deck, settings="size: mini")
    before = address()
    deck.replace("name: A", "name: Z")
    after = address()
    assert before != after
    assert Path("out", after.removeprefix("https://example.org/deck/")).exists()


def pictures_of(saved):
    """The files that the game opens for a saved object of one sheet."""
    sheet = json.loads(saved.read_bytes())["ObjectStates"][0]["CustomDeck"]["1"]
    return [Path(sheet[key].removeprefix("file:///")) for key in ("FaceURL", "BackURL")]


def test_a_local_tabletop_address_holds_the_path_with_nothing_escaped(deck):
    folder = Path("mi mesa ñ 100%").absolute()
    output = done("export", plain(deck, settings="size: mini"), "--to", "tts", "--out", folder)
    for file in pictures_of(Path(output["files"][0])):
        assert file.parent == folder and file.is_file()
    on_windows = PureWindowsPath("C:/Users/José/My Games/back.png")
    assert local_address(on_windows) == r"file:///C:\Users\José\My Games\back.png"


def test_new_exports_keep_the_pictures_that_saved_objects_point_to(deck):
    plain(deck, settings="size: mini")
    pointed_to = {}
    for old, new in (("name: A", "name: B"), ('ink: "#0000ff"', 'ink: "#00ffff"'), ("name: B", "name: C")):
        deck.replace(old, new)
        output = done("export", deck, "--to", "tts", "--out", "out")
        assert codes(output) == []
        for file in pictures_of(Path(output["files"][0])):
            pointed_to.setdefault(file, file.read_bytes())
    assert len(pointed_to) == 5  # three sheets and two backs
    assert {file: file.read_bytes() for file in pointed_to} == pointed_to


def test_a_renamed_decks_saved_object_goes_and_its_pictures_stay(deck):
    saved = exported(plain(deck, settings="size: mini"), "tts")[0]
    pointed_to = pictures_of(saved)
    deck.replace("name: A", "name: B")
    exported(Path(deck).rename("renamed"), "tts")
    assert not saved.exists() and not saved.with_suffix(".png").exists()
    assert all(file.exists() for file in pointed_to)


def test_file_names_are_distinct_and_allowed_on_windows(deck):
    plain(deck, *(f"id: {key}, name: A" for key in ("Casa", "casa", "CON", "家")))
    stems = {Path(row["face"]).stem.casefold() for row in listed(exported(deck, "png", "--dpi", "30")[0])}
    assert len(stems) == 4 and "con" not in stems


@pytest.mark.parametrize("to", ["png", "singles", "gamecrafter", "mpc", "tts", "tuckbox"])
def test_a_fault_stops_an_export_unless_it_is_a_draft(deck, to):
    plain(deck, f"id: a, name: {'word ' * 30}", settings="size: mini")
    assert refused("export", deck, "--to", to, "--out", "out")["code"] == "text-fit"
    assert not Path("out").exists()
    assert exported(deck, to, "--draft")


def test_a_deck_with_no_copies_is_refused(deck):
    assert refused("export", plain(deck, "id: a, name: A, copies: 0"), "--to", "tts")["code"] == "no-cards"


def test_an_earlier_export_goes_and_the_users_files_stay(deck):
    plain(deck, *(f"id: {key}, name: {key}" for key in "abc"))
    exported(deck, "png", "--dpi", "30")
    singles = exported(deck, "singles")
    mine = {Path("out", name).absolute() for name in ("faces/c.png", "faces/mine.png", "notes.txt")}
    for file in mine:
        file.write_text("mine", encoding="utf-8")
    output = done("export", plain(deck), "--to", "png", "--out", "out", "--dpi", "30")
    assert visible_files() == {*map(Path, output["files"]), *singles, *mine}
    assert codes(output) == ["old-export"]


def test_a_file_of_the_users_is_not_overwritten(deck):
    (file,) = exported(plain(deck), "singles")
    file.write_bytes(b"mine")
    assert refused("export", deck, "--to", "singles", "--out", "out")["code"] == "exists"
    assert file.read_bytes() == b"mine"


def test_a_record_cannot_remove_a_file_outside_its_folder(deck):
    (file,) = exported(plain(deck), "singles")
    outside = file.rename("kept.pdf")
    record = Path("out/.last-singles-export.json")
    record.write_bytes(record.read_bytes().replace(b"singles.pdf", b"../kept.pdf"))
    exported(deck, "singles")
    assert outside.exists()


def test_the_files_are_the_same_for_any_number_of_jobs(deck):
    plain(deck, *(f"id: {key}, name: {key}" for key in "abc"))
    steps = []
    alone, together = (
        export(deck, to="png", out=f"out{jobs}", dpi=72, jobs=jobs, progress=lambda *step: steps.append(step))
        for jobs in (1, 2)
    )
    assert [file.read_bytes() for file in alone.files] == [file.read_bytes() for file in together.files]
    assert steps[: len(steps) // 2] == sorted(steps[len(steps) // 2 :]) and steps[-1][0] == steps[-1][1]


@pytest.mark.parametrize(
    "arguments",
    ["mpc --dpi 600", "png --dpi 0", "tts --base-url example.org", "tuckbox --thickness nan", "png --jobs 0"],
)
def test_a_wrong_option_is_wrong_usage(arguments):
    assert run("export", "--to", *arguments.split()).exit_code == 2


@pytest.mark.parametrize(
    ("back", "options", "warnings"),
    [
        ("#ff0000", {"backs": "duplex"}, 1),
        ("#0000ff", {"backs": "duplex"}, 0),
        ("#ff0000", {"backs": "duplex", "gap": 6}, 0),
        ("#ff0000", {"backs": "fold"}, 0),
    ],
)
def test_different_backs_that_share_a_cut_get_one_warning(deck, back, options, warnings):
    other = f'back: {{ink: "{back}"}}'
    plain(deck, "id: a, name: A", f"id: b, name: B, copies: 9, {other}", "id: c, name: C")
    found = deck.build(**options).diagnostics
    assert [each.code for each in found] == ["mixed-backs"] * warnings
    assert all("--gap" in each.hint for each in found) and deck.diagnostics() == []
