"""The commonest job, from the first screen to the PDFs."""

from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser import drop, field, press, saved, until, visiting
from support.decks import Folder
from support.pdfs import read_pdf


def download(page, name):
    with page.expect_download() as started:
        page.locator("[aria-busy=false]").get_by_role("link", name=name).click()
    return read_pdf(Path(started.value.path()))


def test_a_parent_copies_renames_adds_a_photo_dedicates_translates_and_prints(browser):
    Image.new("RGB", (1200, 900), "magenta").save("us.jpg")
    with visiting(browser) as visit:
        page = visit.page
        press(page, "Make my own copy")
        field(page, "The deck's title").fill("Our Town")
        page.get_by_role("checkbox", name="German").check()
        press(page, "Make it")
        press(page, "Old Kent Road", "link")
        expect(field(page, "Name")).to_be_focused()
        deck = Folder(Path("our-town"))
        page.keyboard.type("Mill Lane")
        drop(page.locator(".editor .frame"), "us.jpg")
        until(page, lambda: "art/us.jpg" in deck.read())

        press(page, "Rulebook", "link")
        page.get_by_text("Dedication and box").click()
        field(page, "Dedication").fill("For Ana")
        saved(page)

        press(page, "Translate", "link")
        page.get_by_text("Missing 1").click()
        page.locator(".text-row textarea").fill("Für Ana")
        page.get_by_text("Stale 1").click()
        field(page, "Mill Lane: its name").fill("Mühlenweg")
        saved(page)

        press(page, "Print", "link")
        english = download(page, "Download the cards")[0].cards[0]
        field(page, "The cards' language").select_option("de")
        german = download(page, "Download the cards")[0].cards[0]
        cover = download(page, "Download the rulebook")[0]

    assert ("Mill Lane" in english.text, "Mühlenweg" in german.text) == (True, True)
    assert german.page.pixel(german.left + 30, german.top + 30) == pytest.approx((255, 0, 255), abs=8)
    assert "Für Ana" in cover.text
    assert sorted(file.name for file in (deck / "translations").iterdir()) == ["de.yaml"]
