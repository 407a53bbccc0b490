"""Pictures in the rulebook, the dedication, and the photo on the box."""

import io
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cardkit.api.starting import new
from cardkit.deck.texts.translation_checks import source_hash

from support.commands import done
from support.decks import Folder
from support.pdfs import read_pdf


def photo(size, colour="teal", orientation=1):
    exif = Image.Exif()
    exif[0x0112] = orientation
    exif[0x010F] = "SecretCamera"
    stream = io.BytesIO()
    Image.new("RGB", size, colour).save(stream, "JPEG", exif=exif)
    return stream.getvalue()


def pictures_in(pdf):
    """The width and height in pixels of each picture on the first page."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [image.get_px_size() for image in document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]


@pytest.fixture
def gift(deck):
    deck.cards("id: a, name: Tug", settings="title: Game").write(photo((3000, 2000)), "art/us.jpg")
    return deck.write("Before.\n![Us, in {deck.title}](art/us.jpg)\nAfter.\n", "rules.md")


@pytest.mark.parametrize(("orientation", "expected"), [(1, (1016, 677)), (6, (630, 945))])
def test_a_picture_is_whole_upright_within_a_column_and_at_print_resolution(gift, orientation, expected):
    """At 300 dpi, a column of 86 mm takes 1016 pixels, and a height of 80 mm takes 945."""
    built = gift.write(photo((3000, 2000), orientation=orientation), "art/us.jpg").build()
    assert built.diagnostics == ()
    assert pictures_in(built.files[1]) == [expected]
    assert "Us, in Game" in read_pdf(built.files[1])[0].text
    assert b"SecretCamera" not in built.files[1].read_bytes()
    assert pictures_in(gift.build(low_ink=True).files[1]) == [expected]


@pytest.mark.parametrize(
    ("target", "code"),
    [
        ("art/them.jpg", "missing-picture"),
        ("../outside.jpg", "outside-deck"),
        ("deck.yaml", "bad-picture"),
        ("https://example.org/us.jpg", "markdown"),
    ],
)
def test_a_picture_that_cannot_be_printed_is_warned_of_and_stays_as_typed(gift, target, code):
    (gift.path.parent / "outside.jpg").write_bytes(photo((900, 600)))
    built = gift.write(f"Fine.\n\n![Us]({target})\n", "rules.md").build()
    assert [(found.code, found.severity, found.line) for found in built.diagnostics] == [(code, "warning", 3)]
    assert f"![Us]({target})" in read_pdf(built.files[1])[0].text
    assert pictures_in(built.files[1]) == []


@pytest.mark.parametrize(
    ("key", "source", "text"),
    [("us", "Us", "Wir"), ("us-art-us-jpg", "![Us](art/us.jpg)", "![Wir](art/us.jpg)")],
)
def test_a_caption_is_translated_even_by_an_entry_for_its_whole_line(gift, key, source, text):
    gift.write("![Us](art/us.jpg)", "rules.md")
    entries = {"title": ("Game", "Spiel"), "cards.a.name": ("Tug", "Boot"), f"rulebook.{key}": (source, text)}
    lines = [
        f'  {key}: {{text: "{new}", source: "{source_hash(old)}"}}\n' for key, (old, new) in entries.items()
    ]
    gift.write("format: 1\nlanguage: de\ntexts:\n" + "".join(lines), "translations/de.yaml")
    assert gift.pages(file=1, lang="de")[0].text == "Spiel 1 / 1 Wir"


def test_copies_diffs_and_reprints_follow_a_pictures_content(gift, tmp_path):
    gift.replace("title: Game", "title: Game\nbox_picture: art/us.jpg")
    copy = Folder(new(tmp_path / "copy", source=gift))
    assert len(pictures_in(copy.build().files[1])) == 1
    assert not copy.build(changed=True).rulebook_changed
    copy.write(photo((3000, 2000), "red"), "art/us.jpg")
    assert copy.build(changed=True).rulebook_changed
    assert [change["section"] for change in done("diff", str(gift.path), str(copy.path))["other"]] == [
        "settings",
        "rulebook",
    ]


def box_of(deck):
    done("export", str(deck.path), "--to", "tuckbox", "--out", "box")
    return Path("box", "tuckbox.pdf")


@pytest.mark.parametrize("source", ["monopoly-deal", "far-lights"])
def test_the_dedication_is_on_the_cover_and_the_box_and_moves_no_page(source, tmp_path):
    deck = Folder(new(tmp_path / "copy", source=source))
    before = deck.pages(file=1)
    deck.replace("format: 1\n", "format: 1\ndedication: For Grandma\nbox_picture: art/us.jpg\n")
    cover, *others = deck.write(photo((900, 900)), "art/us.jpg").pages(file=1)
    assert cover.text.replace("For Grandma ", "") == before[0].text != cover.text
    assert [page.text for page in others] == [page.text for page in before[1:]]
    box = box_of(deck)
    assert "For Grandma" in read_pdf(box)[0].text
    assert any(width > 500 and height > 450 for width, height in pictures_in(box))


@pytest.mark.parametrize(
    ("setting", "code"),
    [("dedication: " + "With love. " * 70, "text-fit"), ("box_picture: art/them.jpg", "missing-picture")],
)
@pytest.mark.parametrize("rulebook", ["", "Play."])
def test_check_reports_what_cannot_be_printed_on_the_cover_or_the_box(gift, setting, code, rulebook):
    gift.write(rulebook, "rules.md").replace("title: Game", f"title: Game\n{setting}")
    assert (gift.problem().code, gift.problem().line) == (code, 4)


def test_a_template_with_its_own_cover_keeps_the_dedication_and_its_own_box_says_that_it_lacks_it(gift):
    own = "{height: 20, layers: [{type: text, text: Mine}]}"
    gift.write(f"format: 1\nfigures:\n  cover: {own}\n  box-back: {own}\n", "template.yaml")
    gift.write("```cover\n```", "rules.md").replace("title: Game", "title: Game\ndedication: For Ana")
    assert gift.pages(file=1)[0].text.endswith("Mine For Ana")
    assert (gift.problem().code, gift.problem().line) == ("not-printed", 4)
