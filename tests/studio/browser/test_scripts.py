"""Typing and reading right-to-left and East Asian text in the studio."""

import pytest
from playwright.sync_api import expect

from support.browser import field, saved, until, visiting


def direction(locator):
    return locator.evaluate("element => getComputedStyle(element).direction")


def test_an_arabic_deck_is_typed_and_listed_from_the_right(browser, deck):
    deck.cards('id: sword, name: "سيف!"')
    deck.replace("language: en", "language: ar")
    with visiting(browser, deck.path) as visit:
        page = visit.new_tab("cards/sword")
        expect(field(page, "Text")).to_have_value("")
        expect(field(page, "Text")).to_have_attribute("lang", "ar")
        assert direction(field(page, "Text")) == "rtl"
        assert direction(page.locator(".gallery .caption span").first) == "rtl"
        assert direction(field(page, "Copies")) == "ltr"


def test_a_word_that_is_being_composed_outlasts_a_change_from_elsewhere(browser, deck):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be given an input method")
    deck.cards("id: fog, name: Fog")
    with visiting(browser, deck.path) as visit:
        page = visit.new_tab("cards/fog")
        field(page, "Text").focus()
        keyboard = page.context.new_cdp_session(page)
        keyboard.send("Input.imeSetComposition", {"text": "きり", "selectionStart": 2, "selectionEnd": 2})
        file = deck / "deck.yaml"
        with page.expect_response(lambda reply: reply.url.split("/")[-2] == "decks") as reloaded:
            file.write_text(file.read_text("utf-8").replace("Fog", "Mist"), "utf-8")
        reloaded.value.finished()
        page.keyboard.press("Escape")  # it is the input method's, and must not close the card
        keyboard.send("Input.insertText", {"text": "霧"})
        expect(field(page, "Name")).to_have_value("Mist")
        expect(field(page, "Text")).to_have_value("霧")
        saved(page)
        until(page, lambda: deck.values()["cards"] == [{"id": "fog", "name": "Mist", "text": "霧"}])
