"""Choosing fonts in the studio: the computer's, the deck's own, and the download of the extra."""

import io
import shutil
import string
import sys
import threading
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables._f_v_a_r import Axis, NamedInstance, table__f_v_a_r
from PIL import Image

from cardkit.diagnostics import Message, deck_error, whole_file
from cardkit.files import limits
from cardkit.studio.services.fonts import installed
from cardkit.text import fonts_extra

from support.decks import FONTS
from support.studio import Studio
from support.texts import make_font

REAL_FOLDERS = installed.font_folders
RUNE = "ᚠ"  # which none of cardkit's own fonts has


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    """The folder of the fonts that are installed."""
    folder = tmp_path / "installed"
    folder.mkdir()
    monkeypatch.setattr(installed, "font_folders", lambda: [folder, tmp_path / "absent"])
    return folder


@pytest.fixture
def studio(deck):
    deck.cards("id: nu, name: Ñu")
    return Studio(deck)


def make_style(path, family, style="Regular", weight=400, letters=string.ascii_letters):
    make_font(path, letters)
    font = TTFont(path)
    font["name"].setName(family, 1, 3, 1, 0x409)
    font["name"].setName(style, 2, 3, 1, 0x409)
    font["name"].removeNames(platformID=1)
    font["OS/2"].usWeightClass = weight
    if "Italic" in style:
        font["OS/2"].fsSelection = 1
        font["head"].macStyle = 2
    font.save(path)
    return font


def make_family(folder, family="Harbour"):
    for style, weight in [("Light", 300), ("Regular", 400), ("Bold", 700), ("Black", 900)]:
        make_style(folder / f"{family}-{style}.ttf", family, style, weight)
        make_style(folder / f"{family}-{style}Italic.TTF", family, f"{style} Italic", weight)


def families(studio, **asked):
    return {family["name"]: family for family in studio.get("/fonts", query_string=asked).json["families"]}


def choose(studio, name, use="text", style=None, lang=""):
    family = families(studio, use=use, lang=lang)[name]
    return studio.post(
        "/fonts", use=use, lang=lang, family=family["id"], style=style or family["usual_style"]
    )


def test_installed_fonts_are_listed_by_family_with_those_that_have_the_letters_first(studio, computer):
    make_family(computer, "Anchor")
    (computer / "more").mkdir()
    shutil.copy(FONTS / "FiraSans-Regular.ttf", computer / "more")
    listed = families(studio)
    assert list(listed) == ["Fira Sans", "Anchor"]
    assert listed["Fira Sans"]["lacks"] == ""
    assert listed["Anchor"]["lacks"] == "Ñ"
    assert listed["Anchor"]["styles"][:3] == ["Light", "Light Italic", "Regular"]
    assert families(studio, use="title")["Anchor"]["usual_style"] == "Bold"


def test_fonts_that_are_damaged_or_forbid_embedding_are_counted_and_left_out(studio, computer):
    (computer / "cut.ttf").write_bytes((FONTS / "FiraSans-Regular.ttf").read_bytes()[:100])
    (computer / "empty.otf").touch()
    restricted = TTFont(FONTS / "FiraSans-Bold.ttf")
    restricted["OS/2"].fsType = 2
    restricted.save(computer / "restricted.ttf")
    make_style(computer / "menus.ttf", ".Menus")
    offer = studio.get("/fonts").json
    assert (offer["families"], offer["left_out"]) == ([], 3)


def test_a_family_is_copied_with_its_bold_and_italic_as_one_change(studio, deck, computer):
    make_family(computer)
    before = deck.files()
    ticket = choose(studio, "Harbour").json["ticket"]
    assert deck.values()["font"] == {
        "regular": "fonts/harbour-regular.ttf",
        "bold": "fonts/harbour-bold.ttf",
        "italic": "fonts/harbour-regularitalic.ttf",
        "bold_italic": "fonts/harbour-bolditalic.ttf",
    }
    assert (deck / "fonts/harbour-bold.ttf").read_bytes() == (computer / "Harbour-Bold.ttf").read_bytes()
    assert studio.get("/fonts/in-use").json["text"][0]["label"] == "Harbour Regular"
    after = deck.files()
    undone = studio.post("/undo", ticket=ticket).json
    assert deck.files() == before
    studio.post("/undo", ticket=undone["ticket"])
    assert deck.files() == after


def test_a_large_font_stays_in_the_folder_when_its_choice_is_undone(studio, deck, computer, monkeypatch):
    monkeypatch.setattr(limits, "UNDONE_FONT_BYTES", 10)
    make_style(computer / "big.ttf", "Big")
    studio.post("/undo", ticket=choose(studio, "Big").json["ticket"])
    assert "font" not in deck.values()
    assert (deck / "fonts/big.ttf").exists()


def test_each_use_keeps_the_fonts_of_the_others(studio, deck, computer):
    for name in ("One", "Two", "Three"):
        make_style(computer / f"{name}.ttf", name)
    for name, use in [("One", "text"), ("Two", "title"), ("Two", "fallback"), ("Three", "fallback")]:
        assert choose(studio, name, use).status_code == 200
    assert deck.values()["font"] == {
        "regular": "fonts/one.ttf",
        "title": "fonts/two.ttf",
        "fallback": ["fonts/two.ttf", "fonts/three.ttf"],
    }
    studio.post("/fonts/remove", use="fallback", setting="fonts/two.ttf")
    assert deck.values()["font"]["fallback"] == "fonts/three.ttf"
    studio.post("/fonts/remove", use="fallback")
    studio.post("/fonts/remove", use="title")
    assert deck.values()["font"] == "fonts/one.ttf"


def variable_font():
    font = make_style(Path("variable.ttf"), "Tide")
    font["fvar"] = table__f_v_a_r()
    axis = Axis()
    axis.axisTag, axis.minValue, axis.defaultValue, axis.maxValue = "wght", 300, 400, 700
    axis.axisNameID = font["name"].addName("Weight")
    font["fvar"].axes = [axis]
    for name, weight in [("Light", 300), ("Regular", 400), ("Bold", 700)]:
        instance = NamedInstance()
        instance.subfamilyNameID, instance.coordinates = font["name"].addName(name), {"wght": weight}
        font["fvar"].instances.append(instance)
    return font


def collection():
    fonts = TTCollection()
    fonts.fonts = [make_style(Path("a.ttf"), "Ebb"), make_style(Path("b.ttf"), "Tide", "Light", 300)]
    return fonts


def web_font():
    font = make_style(Path("a.ttf"), "Tide", "Light", 300)
    font.flavor = "woff2"
    return font


@pytest.mark.parametrize(
    ("make", "setting"),
    [
        (variable_font, "fonts/sea.ttf (Light)"),
        (collection, "fonts/sea.ttc (Tide Light)"),
        (web_font, "fonts/sea.woff2"),
    ],
)
def test_a_style_of_an_upload_can_be_chosen(studio, deck, make, setting):
    content = io.BytesIO()
    make().save(content)
    assert studio.upload("font", "Sea.font", content.getvalue()).status_code == 200
    assert choose(studio, "Tide", style="Light").status_code == 200
    assert deck.values()["font"] == setting
    assert studio.get("/fonts").json["chosen"]["style"] == "Light"
    assert deck.diagnostics() == []


@pytest.mark.parametrize(
    ("use", "setting"), [("text", "fonts/runes.ttf"), ("fallback", {"fallback": "fonts/runes.ttf"})]
)
def test_a_font_gives_a_language_its_letters(studio, deck, use, setting):
    studio.post("/languages", lang="ja")
    studio.post("/texts/ja/edits", edits=[{"steps": ["cards.nu.name", "text"], "old": "", "new": RUNE}])
    assert studio.get("/texts/ja/layout").json["states"] == {"cards.nu.name": ["glyph"]}
    for name, letters in (("abc.ttf", "abc"), ("runes.ttf", RUNE)):  # both call themselves Triangles
        make_font(name, letters)
        studio.upload("font", name, Path(name).read_bytes())
    lacks = {name: family["lacks"] for name, family in families(studio, use="fallback", lang="ja").items()}
    assert lacks == {"Triangles (runes.ttf)": "", "Triangles": RUNE}

    assert choose(studio, "Triangles (runes.ttf)", use, lang="ja").status_code == 200
    assert deck.values("translations/ja.yaml")["font"] == setting
    assert "font" not in deck.values()
    assert studio.get("/texts/ja/layout").json["states"] == {}
    assert studio.post("/fonts/remove", use=use, lang="ja").status_code == 200
    assert "font" not in deck.values("translations/ja.yaml")


def test_a_sample_is_drawn_in_the_font(studio, computer):
    make_style(computer / "a.ttf", "Peaks")
    reply = studio.get(f"/fonts/{families(studio)['Peaks']['id']}/sample?words=a")
    ink = Image.open(io.BytesIO(reply.data)).convert("L").point(lambda grey: 255 * (grey < 128))
    left, top, right, bottom = ink.getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(800 / 700, abs=0.1)  # the one triangle
    assert ink.getpixel((left + 3, bottom - 2)) and not ink.getpixel((left + 3, top + 2))


def test_the_page_cannot_name_a_file(studio, deck, tmp_path):
    make_style(tmp_path / "private.ttf", "Private")
    assert (
        studio.post("/fonts", use="text", family=str(tmp_path / "private.ttf"), style="Regular").status_code
        == 400
    )
    assert studio.get("/fonts?added=../private.ttf").json["chosen"] is None
    assert not (deck / "fonts").exists()


def test_a_font_that_was_uninstalled_meanwhile_changes_nothing(studio, deck, computer):
    make_family(computer)
    family = families(studio)["Harbour"]["id"]
    (computer / "Harbour-Bold.ttf").unlink()
    before = deck.files()
    assert studio.post("/fonts", use="text", family=family, style="Regular").status_code == 422
    assert studio.get(f"/fonts/{family}/sample?style=Bold").status_code == 422
    assert deck.files() == before


@pytest.mark.parametrize(
    ("platform", "folders"),
    [
        ("win32", ["local/Microsoft/Windows/Fonts", "windows/Fonts"]),
        ("darwin", ["home/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]),
        ("linux", ["home/.local/share/fonts", "home/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"]),
    ],
)
def test_fonts_are_looked_for_where_each_system_installs_them(monkeypatch, platform, folders):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "home", lambda: Path("home"))
        patch.setenv("LOCALAPPDATA", "local")
        patch.setenv("WINDIR", "windows")
        patch.delenv("XDG_DATA_HOME", raising=False)
        patch.delenv("XDG_DATA_DIRS", raising=False)
        patch.setattr(sys, "platform", platform)
        found = REAL_FOLDERS()
    assert found[: len(folders)] == [Path(folder) for folder in folders]


class Pip:
    """Stands for the download of the extra, which ends when the test says so."""

    def __init__(self):
        self.is_online = False
        self.is_installed = False
        self.may_end = threading.Event()
        self.threads = []

    def install(self):
        self.threads.append(threading.current_thread())
        self.may_end.wait()
        if not self.is_online:
            raise deck_error("missing-fonts", whole_file(Path()), Message("no"), Message("no"))
        self.is_installed = True

    def end(self):
        self.may_end.set()
        for thread in threading.enumerate():
            if thread.name == "fonts-download":
                thread.join()


def pretend_pip(studio, monkeypatch, can_install):
    pip = Pip()
    monkeypatch.setattr(fonts_extra, "_state", type(fonts_extra._state)())
    monkeypatch.setattr(fonts_extra, "can_install", lambda: can_install)
    monkeypatch.setattr(fonts_extra, "is_installed", lambda: pip.is_installed)
    monkeypatch.setattr(fonts_extra, "install", pip.install)
    fonts_extra.install_only_when_asked(studio.state.fonts_download.start)
    return pip


def test_the_extra_is_downloaded_once_when_a_deck_needs_it_and_used_with_no_restart(deck, monkeypatch):
    deck.cards("id: fog, name: 霧", "id: sea, name: 海")
    studio = Studio(deck)
    pip = pretend_pip(studio, monkeypatch, can_install=True)

    assert [problem["code"] for problem in studio.get("/problems").json] == ["missing-fonts"]
    assert studio.get("/versions").json["fonts_download"]["state"] == "running"
    pip.end()
    studio.get("/face?card=sea")
    assert (studio.get("/versions").json["fonts_download"]["state"], len(pip.threads)) == ("failed", 1)

    pip.is_online = True
    studio.client.post("/api/fonts-download", json={})
    pip.end()
    assert studio.get("/versions").json["fonts_download"]["state"] == "done"
    assert studio.get("/problems").json == []


def test_a_studio_that_may_not_install_says_what_to_type_and_notices_when_it_is_done(deck, monkeypatch):
    deck.cards("id: fog, name: 霧")
    studio = Studio(deck)
    pip = pretend_pip(studio, monkeypatch, can_install=False)
    studio.get("/face?card=fog")
    status = studio.client.get("/api/running").json["fonts_download"]
    assert status["state"] == "by-hand"
    assert status["command"].endswith('"cardkit[fonts]"')
    assert pip.threads == []

    pip.is_installed = True
    assert studio.get("/versions").json["fonts_download"]["state"] == "done"
    assert studio.get("/problems").json == []
