"""The Design screen in a browser, worked by the mouse. Points are millimetres on the card."""

from playwright.sync_api import expect

from support.browser import press, saved

BLEED = 3.2


class DesignScreen:
    def __init__(self, page, width=63.5):
        self.page = page
        self._width = width
        self.picture = page.locator(".design-sheet img")
        self.panel = page.locator(".design-properties")
        expect(page.locator(".design-adding .chip").first).to_be_attached()

    def pixel(self, x, y):
        shown = self.picture.bounding_box()
        scale = shown["width"] / (self._width + 2 * BLEED)
        return shown["x"] + (x + BLEED) * scale, shown["y"] + (y + BLEED) * scale

    def click(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))

    def hold(self, start, end):
        """Drags from one point to another, and does not let go."""
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=3)

    def drag(self, start, end):
        self.hold(start, end)
        self.page.mouse.up()
        saved(self.page)

    def pull(self, handle, end):
        """Drags one of the selection's handles, such as "1,1" at its lower right."""
        self.page.locator(f'[data-handle="{handle}"]').hover()
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=3)
        self.page.mouse.up()
        saved(self.page)

    def add(self, name, x, y):
        """Drags a field or a shape onto the card."""
        rows = self.page.locator(".layer-rows li")
        count = rows.count()
        self.page.locator(".design-adding").get_by_role("button", name=name, exact=True).last.hover()
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(x, y), steps=3)
        self.page.mouse.up()
        expect(rows).to_have_count(count + 1)
        saved(self.page)

    def paint(self, setting, ink):
        control = self.panel.locator("details.ink", has=self.page.get_by_text(setting, exact=True)).first
        if control.get_attribute("open") is None:
            control.locator("summary").first.click()
        control.get_by_role("button", name=ink, exact=True).click()
        saved(self.page)

    def unfold(self, section):
        self.panel.locator("summary", has_text=section).click()

    def press(self, name, times=1):
        for _ in range(times):
            press(self.page, name)
        saved(self.page)

    def row(self, name):
        return self.page.locator(".layer-rows li", has=self.page.get_by_text(name, exact=True)).first


def make_a_trading_card(screen):
    """Follows docs/designer.md, from blank."""
    screen.press("Start from…")
    screen.page.get_by_role("button", name="Blank").click()
    expect(screen.page.locator(".layer-rows li")).to_have_count(1)
    expect(screen.page.locator("dialog")).to_have_count(0)
    screen.click(30, 40)
    screen.paint("Fill", "Night blue")

    screen.add("Picture", 30, 35)
    screen.panel.get_by_label("Trim to a shape").select_option(label="Rectangle")
    screen.press("More: Round corners (mm)", times=2)

    screen.add("Circle", 8, 8)
    screen.add("Cost", 9, 9)
    screen.add("Name", 35, 11)
    screen.drag((31, 11), (31, 9.2))
    screen.pull("-1,0", (17, 9))

    screen.add("Rectangle", 30, 66)
    screen.press("More: Round corners (mm)", times=2)
    screen.add("Text", 30, 66)

    for x, field, ink in ((8, "Attack", "Red"), (56, "Defence", "Slate")):
        screen.add("Circle", x, 82)
        screen.paint("Fill", ink)
        screen.add(field, x, 80)
