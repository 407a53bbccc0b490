from playwright.sync_api import expect

from support.browser import PHONE, follow, press, remembered, scrolls_sideways, visiting


def test_a_rule_change_is_measured_and_its_report_outlasts_a_restart(each_browser, deal):
    with visiting(each_browser, deal.replace("sets_to_win: 3", "sets_to_win: 2").path) as visit:
        page = visit.page
        with page.expect_response("**/versions"):
            follow(page, "Playtest")
        page.get_by_label("Games").select_option("200")
        deal.replace("sets_to_win: 2", "sets_to_win: 1")
        page.get_by_label("Compare with").select_option(label="The deck before the last change")
        expect(page.locator(".playtest-differences li")).to_have_text(["Sets to win: from 2 to 1"])
        press(page, "Compare")
        expect(page.locator(".playtest-link")).to_have_count(1)
        remembered(page)

        visit.restart(on_another_port=True)
        page = visit.new_tab("playtest")
        expect(page.locator(".playtest-link")).to_contain_text("Sets to win: from 2 to 1")
        expect(page.frame_locator("iframe").get_by_text("Games are shorter")).to_be_visible()
        expect(page.get_by_label("Games")).to_have_value("200")
        page.set_viewport_size(PHONE)
        assert not scrolls_sideways(page)
