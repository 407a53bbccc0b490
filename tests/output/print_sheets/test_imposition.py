import re

import pytest
from pypdf import PdfReader

import cardkit

from support.pdfs import read_pdf

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "2.5 x 2 in": (63.5, 50.8),
    "70x70": (70, 70),
}


def numbered(deck, count, settings=""):
    """Card N says FN on its front, and BN on its back."""
    deck.cards(*(f"id: c{n}, name: F{n}, back: {{text: B{n}}}" for n in range(count)), settings=settings)
    text = "{type: text, text: '%s', box: [5, 5, 30, 9]}"
    back = f"backs:\n  default: [{{type: rectangle, fill: '#f00', bleed: true}}, {text % '{text}'}]\n"
    return deck.face(text % "{name}", more=back)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", SIZES)
def test_cards_have_their_exact_size_inside_the_printers_margin(deck, paper, size):
    pages = numbered(deck, 40, f"size: {size}").pages(paper=paper)
    assert [card.text for page in pages for card in page.cards] == [f"F{n}" for n in range(40)]
    page = pages[0]
    assert sorted((page.width, page.height)) == pytest.approx(PAPERS[paper], abs=0.01)
    for card in page.cards:
        assert card.size == pytest.approx(SIZES[size], abs=0.1)
        assert min(card.left, card.top, page.width - card.right, page.height - card.bottom) >= 5
        assert not any(
            card.holds(*end)
            for mark in page.marks
            for end in mark
            if min(
                abs(end[0] - card.left),
                abs(end[0] - card.right),
                abs(end[1] - card.top),
                abs(end[1] - card.bottom),
            )
            > 0.02
        )


@pytest.mark.parametrize("paper", PAPERS)
def test_the_caption_is_whole_and_printable(deck, paper):
    page = numbered(deck, 30, "title: Harbour").pages(paper=paper)[0]
    caption = [
        each
        for each in page.letters
        if each.text.strip() and not any(card.holds(each.left, each.top) for card in page.cards)
    ]
    assert re.fullmatch(r"Harbour·en·sheet1of\d·printat100%50mm", "".join(each.text for each in caption))
    assert all(
        min(each.left, each.top, page.width - each.right, page.height - each.bottom) >= 5 for each in caption
    )


def test_the_ruler_is_50_mm_long(deck):
    strip = numbered(deck, 1).pages()[0].image(254).crop((1480, 2895, 2100, 2920))
    left, _, right, _ = strip.convert("L").point(lambda level: 255 * (level < 200)).getbbox()
    assert (right - left) / 10 == pytest.approx(50, abs=0.3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("count", "pages"), [(9, 1), (10, 2), (18, 2)])
def test_nine_poker_cards_fill_a_sheet_and_no_blank_page_follows(deck, paper, count, pages):
    assert len(numbered(deck, count).pages(paper=paper)) == pages


@pytest.mark.parametrize("orientation", ["upright", "landscape"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_is_behind_its_own_front_on_a_partial_sheet_too(deck, orientation, flip):
    pages = numbered(deck, 14, f"orientation: {orientation}").pages(backs="duplex", flip=flip)
    assert [len(page.cards) for page in pages] == [9, 9, 5, 5]
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        assert (fronts.width > fronts.height) == (orientation == "landscape")
        turns_sideways = (orientation, flip) in [("upright", "long"), ("landscape", "short")]
        for front in fronts.cards:
            x, y = front.centre
            behind = (fronts.width - x, y) if turns_sideways else (x, fronts.height - y)
            [back] = [card for card in backs.cards if card.centre == pytest.approx(behind, abs=0.05)]
            assert sorted(back.text) == sorted(front.text.replace("F", "B"))
            assert back.letters[0].degrees == (0 if turns_sideways else 180)


def test_a_card_can_have_no_back_or_a_second_face(deck):
    numbered(deck, 4).replace("back: {text: B1}", "back: none").replace("{text: B2}", "{face: c3}")
    backs = deck.pages(backs="duplex")[1]
    assert [slot.text for slot in backs.slots[:3]] == ["F3", "", "B0"]
    assert backs.slots[1].pixel(0.99, 0.5) == backs.slots[1].pixel(0.5, 0.99) == (255, 255, 255)


def test_the_offset_moves_only_the_backs(deck):
    plain, moved = (numbered(deck, 1).pages(backs="duplex", offset=offset) for offset in [(0, 0), (1.5, -2)])
    shifts = [
        (
            new.cards[0].letters[0].left - old.cards[0].letters[0].left,
            new.cards[0].letters[0].top - old.cards[0].letters[0].top,
        )
        for old, new in zip(plain, moved, strict=True)
    ]
    assert shifts == [(0, 0), pytest.approx((1.5, -2), abs=0.01)]


def test_the_calibration_scales_read_as_the_offset_does(deck):
    result = numbered(deck, 1).build(backs="duplex")
    assert result.files[-1].name == "calibration.pdf"
    front, back = read_pdf(result.files[-1])
    assert max(front.pixel(105, 125, dpi=300)) < 100
    sixes = [each for each in back.letters if each.text == "6" and each.top > 100]
    centres = [((each.left + each.right) / 2 - 105, (each.top + each.bottom) / 2 - 148.5) for each in sixes]
    assert max(x for x, _ in centres) == pytest.approx(6, abs=0.1)
    assert max(y for _, y in centres) == pytest.approx(6, abs=0.1)


@pytest.mark.parametrize(
    ("size", "paper"), [("poker", "a4"), ("poker", "letter"), ("60 x 130", "a4"), ("90 x 40", "a3")]
)
def test_folding_puts_each_back_behind_its_front(deck, size, paper):
    page = numbered(deck, 3, f"size: {size}").pages(backs="fold", paper=paper)[0]
    fronts = [card for card in page.cards if "F" in card.text]
    assert len(page.cards) == 2 * len(fronts) == 6
    for front in fronts:
        [back] = [card for card in page.cards if sorted(card.text) == sorted(front.text.replace("F", "B"))]
        x, y = front.centre
        behind = {0: (page.width - x, y), 180: (x, page.height - y)}[back.letters[0].degrees]
        assert back.centre == pytest.approx(behind, abs=0.05)


def test_a_front_and_its_back_each_lie_2_mm_from_the_fold(deck):
    [page] = numbered(deck, 1, "size: 90 x 250").pages(backs="fold")
    front, back = page.cards
    fold = page.width / 2
    assert (fold - front.right, back.left - fold) == pytest.approx((2, 2), abs=0.05)


def test_art_bleeds_outwards_but_never_onto_a_neighbour(deck):
    deck.cards("id: a, name: A, ink: '#f00'", "id: b, name: B, ink: '#00f'")
    deck.face(
        "{type: rectangle, fill: '{ink}', bleed: true}", "{type: text, text: '{name}', box: [5, 5, 9, 9]}"
    )
    red, blue = deck.printed()
    assert red.pixel(-0.04, 0.5) == red.pixel(0.5, -0.03) == red.pixel(0.99, 0.5) == (255, 0, 0)
    assert blue.pixel(0.01, 0.5) == blue.pixel(1.04, 0.5) == (0, 0, 255)


def test_a_gap_parts_the_cards(deck):
    first, second = numbered(deck, 2).printed(gap=4)
    assert second.left - first.right == pytest.approx(4, abs=0.02)


def test_neighbours_bleed_half_way_across_a_gap(deck):
    deck.cards("id: a, name: A, ink: '#f00'", "id: b, name: B, ink: '#00f'")
    deck.face(
        "{type: rectangle, fill: '{ink}', bleed: true}", "{type: text, text: '{name}', box: [5, 5, 9, 9]}"
    )
    [page] = deck.pages(gap=4)
    red, blue = page.cards
    _, y = red.centre
    assert (page.pixel(red.right + 1.5, y), page.pixel(blue.left - 1.5, y)) == ((255, 0, 0), (0, 0, 255))


def test_blanks_fill_the_last_sheet(deck):
    result = numbered(deck, 2).build(blanks=True)
    [page] = read_pdf(result.files[0])
    assert (result.total, len(page.slots), len(page.cards)) == (2, 9, 2)


def test_a_blank_card_cannot_be_told_from_behind(deck):
    backs = numbered(deck, 1).pages(blanks=True, backs="duplex")[1]
    assert [slot.text for slot in backs.slots] == ["B0"] * 9


def test_a_kind_can_have_its_own_size(deck):
    deck.cards(
        "id: a, name: A",
        "id: b, name: B, kind: map",
        settings="kinds: {map: {size: tarot, orientation: landscape}}",
    )
    assert [card.size for card in deck.printed()] == [
        pytest.approx((63.5, 88.9), abs=0.1),
        pytest.approx((120.65, 69.85), abs=0.1),
    ]


def test_a_card_too_large_for_the_paper_is_never_scaled(deck):
    with pytest.raises(cardkit.DeckError, match="does not fit on a4"):
        numbered(deck, 1, "size: 200 x 290").build()


def test_a_part_of_the_deck_goes_to_its_own_file(deal):
    result = deal.build(only={"hotel": None, "pass-go": 3})
    assert ([file.name for file in result.files], result.total, result.distinct) == (["reprint.pdf"], 5, 2)
    assert ["Hotel" in card.text for card in read_pdf(result.files[0])[0].cards] == [
        True,
        True,
        False,
        False,
        False,
    ]


def test_every_font_is_embedded_and_nothing_is_a_bitmap(built):
    for path in built.files:
        reader = PdfReader(path)
        objects = [each for each in map(reader.get_object, reader.xref[0]) if isinstance(each, dict)]
        fonts = [each for each in objects if each.get("/Type") == "/Font"]
        assert fonts
        fonts = [font.get("/DescendantFonts", [font])[0].get_object() for font in fonts]
        assert all(font["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts)
        assert not any(each.get("/Subtype") == "/Image" for each in objects)


@pytest.mark.parametrize(
    ("options", "duplex"),
    [
        ({}, "/Simplex"),
        ({"backs": "duplex"}, "/DuplexFlipLongEdge"),
        ({"backs": "duplex", "flip": "short"}, "/DuplexFlipShortEdge"),
    ],
)
def test_the_pdf_tells_the_printer_what_to_do(deck, options, duplex):
    reader = PdfReader(numbered(deck, 1, "title: Año (1)").build(**options).files[0])
    preferences = reader.root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", duplex)
    assert (reader.pdf_header, reader.metadata.title, reader.root_object["/Lang"]) == (
        "%PDF-1.7",
        "Año (1)",
        "en",
    )
