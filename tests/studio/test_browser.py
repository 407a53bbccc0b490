"""The studio in a real browser: the system's Chromium."""

import base64
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from support.decks import Folder
from support.pdfs import read_pdf
from support.studio import running_studio
from support.translations import harbour

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
PATIENCE = 60_000  # ms
DROP = """(element, [name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0))], name));
  element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        (pytest.fail if os.environ.get("CARDKIT_NEEDS_BROWSER") else pytest.skip)(
            "no Chromium or Chrome was found"
        )
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@contextmanager
def studio(browser, *deck, locale="en-GB"):
    """It must raise no script error, and ask no other server for anything."""
    with running_studio(*deck) as (_, address), browser.new_context(locale=locale) as context:
        context.set_default_timeout(PATIENCE)
        page, faults, home = context.new_page(), [], address.partition("#")[0]
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request", lambda request: request.url.startswith((home, "data:")) or faults.append(request.url)
        )
        page.goto(address)
        yield page
        assert faults == []


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def field(page, label):
    return page.get_by_label(label, exact=True).first


def saved(page):
    expect(page.locator(".status")).to_have_text("Saved")


def download(page, name):
    with page.expect_download() as started:
        page.locator(".result[aria-busy=false]").get_by_role("link", name=name).click()
    return read_pdf(Path(started.value.path()))


def test_a_parent_copies_renames_adds_a_photo_translates_and_prints(browser):
    Image.new("RGB", (1200, 900), "magenta").save("us.jpg")
    with studio(browser) as page:
        press(page, "Make my own copy")
        field(page, "The deck's title").fill("Our Town")
        press(page, "Make it")
        press(page, "Old Kent Road", "link")
        expect(field(page, "Name")).to_be_focused()
        page.keyboard.type("Mill Lane")
        page.keyboard.press("Tab")
        expect(page.get_by_role("combobox", name="Kind").last).to_be_focused()
        page.locator(".frame").evaluate(
            DROP, ["us.jpg", base64.b64encode(Path("us.jpg").read_bytes()).decode()]
        )
        page.locator(".photo").press("ArrowLeft")
        saved(page)

        press(page, "Translate", "link")
        field(page, "Language").select_option("de")
        page.get_by_text("Stale 2").click()
        expect(page.locator(".text textarea")).to_have_count(2)
        field(page, "Our Town").fill("Unser Dorf")
        field(page, "Mill Lane").fill("Mühlenweg")
        press(page, "Print", "link")
        english = download(page, "Download the cards")[0].cards[0]
        field(page, "The cards' language").select_option("de")
        german = download(page, "Download the cards")[0].cards[0]

    assert ("Mill Lane" in english.text, "Mühlenweg" in german.text) == (True, True)
    assert german.page.pixel(german.left + 30, german.top + 30) == pytest.approx((255, 0, 255), abs=8)
    assert Folder(Path("our-town")).values()["cards"][0]["picture"] == {
        "file": "art/us.jpg",
        "focus": [46, 50],
    }


def test_a_change_of_language_rewords_the_problems_that_are_shown(browser, deck):
    with studio(browser, deck.cards("id: tug, name: Tug, colour: x").path) as page:
        page.locator(".tile").click()
        expect(page.locator(".editor .problems")).to_contain_text("Unknown colour")
        field(page, "The studio's language").select_option(label="Español")
        expect(page.locator(".editor .problems")).to_contain_text("desconocido")
        page.reload()
        expect(page.get_by_role("link", name="Imprimir")).to_be_visible()


def test_problems_that_arrive_during_a_save_do_not_bring_back_the_old_value(browser, deck):
    with studio(browser, harbour(deck).path) as page:
        press(page, "Tug", "link")
        held = {}
        page.route("**/problems", lambda route: held.setdefault("problems", route))
        with page.expect_request("**/problems"):
            field(page, "Name").fill("Barge")
        page.route(re.compile(r"/decks/\w+$"), lambda route: held.setdefault("deck", route))
        with page.expect_request(re.compile(r"/decks/\w+$")):
            field(page, "Name").fill("Ferry")
        with page.expect_request_finished(lambda request: request.url.endswith("/problems")):
            held["problems"].fulfill(json=[])
        page.evaluate("() => new Promise(requestAnimationFrame)")
        assert field(page, "Name").input_value() == "Ferry"
