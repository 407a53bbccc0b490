import io
import json
from pathlib import Path

import pytest
from PIL import Image

from cardkit.api.decks import open_deck
from cardkit.deck.loading.converter import Converter
from cardkit.diagnostics import Diagnostics, SourceFile
from cardkit.files.yaml.parsing import parse_yaml
from cardkit.graphics.geometry import Box
from cardkit.graphics.pictures import PictureCache

from support.decks import FONTS
from support.svgs import image, svg

DATA = Path(__file__).parent.parent / "data"


def test_uploads_are_checked_and_limited(studio, deal):
    before = deal.files()
    for sort in ("picture", "font"):
        assert studio.upload(sort, "a.png", b"<svg onload=alert(1)>").status_code == 422
    huge = io.BytesIO()
    Image.new("1", (8000, 8000)).save(huge, "PNG")
    assert studio.upload("picture", "a.png", huge.getvalue()).json["problems"][0]["code"] == "limit"
    assert studio.upload("picture", "a.png", bytes(100_000_001)).status_code == 413
    assert deal.files() == before
    fonts = [(FONTS / f"FiraSans-{style}.ttf").read_bytes() for style in ("Bold", "Italic", "Bold")]
    assert [studio.upload("font", "A.ttf", font).json["name"] for font in fonts] == [
        "fonts/a.ttf",
        "fonts/a-2.ttf",
        "fonts/a.ttf",
    ]


def test_a_photo_is_stored_upright_and_without_its_location(studio, deal):
    exif, photo = Image.Exif(), io.BytesIO()
    exif[0x0112], exif[0x8825] = 6, {1: "N"}
    Image.new("RGB", (400, 200)).save(photo, "JPEG", exif=exif)
    with Image.open(deal / studio.upload("picture", "a.jpg", photo.getvalue()).json["name"]) as stored:
        assert (stored.size, dict(stored.getexif())) == ((200, 400), {})


def test_a_heic_photo_becomes_a_jpeg(studio, deal):
    content = (DATA / "red.heic").read_bytes()
    pytest.importorskip("pi_heif")
    with Image.open(deal / studio.upload("picture", "IMG_1.HEIC", content).json["name"]) as stored:
        assert (stored.format, stored.getpixel((5, 5))) == ("JPEG", pytest.approx((255, 0, 0), abs=8))


def test_a_dropped_portrait_keeps_its_head_in_a_wide_window_and_a_plain_name_is_cropped_as_ever(studio, deal):
    portrait, stream = Image.new("RGB", (900, 1200), "blue"), io.BytesIO()
    portrait.paste("red", (250, 60, 650, 800))  # the head
    portrait.save(stream, "JPEG")
    stored = studio.upload("picture", "ana.jpg", stream.getvalue()).json

    def window(picture):
        deck = open_deck(deal, None, Diagnostics())
        source = parse_yaml(SourceFile(deal / "x", json.dumps(picture)), Diagnostics())
        value = Converter(deal.path, "es", Diagnostics()).picture(source, deck.source.place)
        return PictureCache().frame(value, 60, 30)

    framed = window(stored["picture"])
    assert framed.bitmap.crop.y <= 60 and framed.bitmap.crop.bottom >= 800
    with Image.open(io.BytesIO(framed.bitmap.content)) as image:
        assert image.width / image.height == pytest.approx(2, abs=0.01)
        assert (framed.share_of_width, framed.share_of_height) == (1, 1)
    assert window(stored["name"]).bitmap.crop == Box(0, 375, 900, 450)
    assert window({**stored["picture"], "zoom": 2}).bitmap.crop == Box(0, 195, 900, 450)


def test_a_dropped_drawing_stays_centred(studio):
    stream = io.BytesIO()
    Image.new("RGB", (900, 1200), "blue").save(stream, "PNG")
    assert studio.upload("picture", "crest.png", stream.getvalue()).json["picture"] == "art/crest.png"


def test_an_svg_is_stored_as_it_is_and_reaches_the_browser_only_as_pixels(studio, deal):
    content = svg('<script>alert(1)</script><circle cx="50" cy="50" r="30" fill="red"/>').encode()
    assert studio.upload("picture", "Sol.SVG", content).json["picture"] == "art/sol.svg"
    assert (deal / "art/sol.svg").read_bytes() == content
    shown = studio.get("/picture?name=art/sol.svg")
    with Image.open(io.BytesIO(shown.data)) as small:
        middle = small.getpixel((small.width // 2, small.height // 2))
        assert (shown.mimetype, middle, small.getpixel((0, 0))[3]) == ("image/png", (255, 0, 0, 255), 0)


def test_an_svg_whose_linked_picture_is_not_in_the_deck_is_not_taken_in(studio, deal):
    before = deal.files()
    [problem] = studio.upload("picture", "a.svg", svg(image("photo.jpg")).encode()).json["problems"]
    assert '"photo.jpg"' in problem["message"] and deal.files() == before
