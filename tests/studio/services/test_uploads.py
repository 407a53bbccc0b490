import io
from pathlib import Path

import pytest
from PIL import Image

from support.decks import FONTS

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
