"""A cell prints as its sheet showed it, or else it is named."""

from datetime import date
from pathlib import Path

import pytest

from support.commands import codes, done
from support.imports import (
    SHEET_PART,
    cells_under,
    exported_workbook,
    formatted,
)
from support.sheets import (
    parts_of,
    printed,
    replace_in_part,
    saved,
    zipped,
)


def test_a_formats_conditions_choose_what_prints(deck):
    rows = [["Name", "Price", "Prize"], ["Hut", 0, 250], ["Boat", 3, 1500]]
    done("import", formatted(rows, B='[=0]"Gratis";0', C='[>=1000]0.0,"k";0'), deck)
    assert [(card["price"], card["prize"]) for card in deck.values()["cards"]] == [
        ("Gratis", 250),
        (3, "1.5k"),
    ]


@pytest.mark.parametrize(
    ("header", "options", "shown"),
    [
        ("Nombre", (), ["1,5", "12.000", "enero"]),
        ("Name", ("--lang", "es"), ["1,5", "12.000", "enero"]),
        ("Name", ("--lang", "de"), ["1,5", "12.000", "Januar"]),
        ("Name", (), ["1.5", "12,000", "January"]),
    ],
)
def test_numbers_and_months_are_in_the_decks_language(deck, header, options, shown):
    file = formatted(
        [[header, "Kg", "Km", "Mes"], ["Oso", 1.5, 12000, date(2024, 1, 9)]], C="#,##0", D="mmmm"
    )
    done("import", file, deck, *options)
    assert printed(deck, *shown) == [1, 1, 1, 1]
    assert done("import", file, deck)["changes"] == []


def test_a_spanish_value_keeps_its_comma_and_a_thousand_is_not_one_and_a_half(deck):
    done("import", formatted([["Nombre", "Valor", "Km"], ["Oso", 2.5, 1500]], C="#,##0"), deck)
    assert "type" not in deck.values()["fields"]["km"]
    assert printed(deck, "2,5", "1.500") == [1, 1, 1]


def test_a_spanish_value_with_three_decimals_keeps_its_point_and_is_named(deck):
    deck.write("format: 1\nlanguage: es\ncards: [{id: a, name: A, value: 1}]\n")
    book, file = exported_workbook(deck)
    cells_under(book, "value")[0].value = 1.125
    book.save(file)
    assert codes(done("import", file, deck)) == ["cell-format"]
    assert deck.values()["cards"][0]["value"] == 1.125


def test_a_strict_workbook_reads_as_any_other(deck):
    formatted([["Name", "Qty", "Day"], ["Hut", 2, 1]], C="d mmm yyyy")
    replace_in_part(SHEET_PART, 't="n"><v>1</v>', 't="d"><v>2024-03-09</v>')
    parts = parts_of()
    for name, content in parts.items():
        for space in (b"spreadsheetml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/%s/2006/" % space
            content = parts[name] = content.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % space)
    Path("cards.xlsx").write_bytes(zipped(parts))
    done("import", "cards.xlsx", deck)
    assert printed(deck, "Hut", "9 Mar 2024") == [2, 2, 2]


def test_text_prints_as_typed_and_survives_an_export(deck):
    cells = [
        ("yes", "off"),
        ("0042", "2.50"),
        ("Gate #2", "10:45"),
        ("=2*3", "@all -1 +1"),
        ("<i>Ink</i>", "<br/> &amp; [blue]x[/blue]"),
        ("{text}", "{0.real} 50%"),
        ("../up", "'Tis **so**"),
        ("+1", "1.200"),
    ]
    done("import", saved("name,text\n" + "".join(f"{name},{text}\n" for name, text in cells)), deck)
    for card, (name, text) in zip(deck.printed(), cells, strict=True):
        assert name in card.text
        assert text in card.text
    before = deck.values()["cards"]
    done("export", deck, "--to", "csv", "--out", "sheets")
    [sheet] = Path("sheets").glob("*.csv")
    assert "'=2*3" in sheet.read_text(encoding="utf-8")
    done("import", sheet, "again")
    deck.path = Path("again")
    assert deck.values()["cards"] == before


def test_a_number_field_prints_as_typed(deck):
    done("import", saved("Name;Price\nFox;1.200\nOwl;2.50\n"), deck)
    assert printed(deck, "1.200", "2.50") == [2, 1, 1]
