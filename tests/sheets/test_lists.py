"""Card lists as designers keep them. Every file here is invented."""

import json
from collections import Counter
from pathlib import Path

import pytest

from support.commands import codes, done, refused
from support.sheets import copies, counts, printed, said, saved, workbook


def test_a_spanish_excel_file_keeps_its_accents_and_decimals(deck):
    text = "Nombre;Cantidad;Coste;Texto\r\nAraña;3;1,5;Paga 2 €, o huye.\r\nPingüino;2;2;Nada.\r\n"
    text += "Oso;1;3;Come.\r\n"
    assert counts(done("import", saved(text, encoding="cp1252"), deck)) == (3, 6)
    assert printed(deck, "Araña", "Pingüino", "Paga 2 €, o huye.", "1,5") == [6, 3, 2, 3, 3]


def test_unicode_text_is_read(deck):
    text = "Nom\tQuantité\tEffet\r\nPêche\t12\tSucrée.\r\nBœuf\t8\tFort, lent.\r\n"
    assert counts(done("import", saved(text, "cartes.txt", "utf-16"), deck)) == (2, 20)
    assert printed(deck, "Pêche", "Bœuf") == [20, 12, 8]


def test_a_title_gaps_and_a_total_are_not_cards(deck):
    text = "Farm, draft 2,,\n,,,\n NAME ,Qty ,Text,\nHen,4,Lays.,\n,,,\n"
    text += 'Cow,2x,"Eats,\nthen naps.",\nPig, 1 ,Digs.,\n,,,\nTOTAL,7,,\n'
    output = done("import", saved(text), deck)
    assert counts(output) == (3, 7)
    assert "a total" in said(output)
    assert printed(deck, "Hen", "Eats, then naps.", "TOTAL", "Farm") == [7, 4, 2, 0, 0]


HEADERLESS = "1;Rana;Agua;3\n2;Pez;Agua;2\n3;Topo;Tierra;1\n4;Oruga;Tierra;4\n"


@pytest.mark.parametrize(
    "text",
    [
        HEADERLESS,
        "Fox,Ability,Runs\nOwl,Item,Flies\nBat,Effect,Hangs\n",
        "Crown,Hearts,King\nCup,Hearts,3\nKey,Clubs,4\n",
        "Fox\nOwl\n",
    ],
)
def test_the_first_card_is_not_taken_for_a_header(deck, text):
    assert "--no-header" in refused("import", saved(text), deck)["hint"]
    assert done("import", "cards.csv", deck, "--no-header")["distinct"] == text.count("\n")


def test_with_no_header_a_few_repeated_words_are_the_kinds(deck):
    assert counts(done("import", saved(HEADERLESS), deck, "--no-header", "--copies", "D")) == (4, 10)
    assert [kind["name"] for kind in deck.values()["kinds"].values()] == ["Agua", "Tierra"]
    assert printed(deck, "Rana", "Oruga") == [10, 3, 4]


def test_a_header_in_unknown_words_is_a_stated_guess(deck):
    output = done("import", saved("Eläin,Voima\nKettu,3\nKarhu,9\n"), deck)
    assert counts(output) == (2, 2)
    assert "--no-header" in said(output)


def test_number_columns_are_not_taken_for_copies(deck):
    output = done("import", saved("Name,Mass,HP,Tier\nRock,9,4,2\nLeaf,1,2,3\nLog,5,7,2\n"), deck)
    assert "no quantity column" in said(output)
    assert printed(deck, "Rock") == [3, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Card Number,Name\n7,Fox\n2,Owl\n4,Bat\n",
        "Number,Name\n1,Fox\n2,Owl\n4,Bat\n7,Cat\n",
        "Suit,Number\nRed,1\nRed,2\nRed,3\nBlue,1\nBlue,2\n",
        "Name,X,Y\nFox,3,2\nOwl,2,4\n",
        "Name,Attack,Defence,Total\nFox,1,2,3\nOwl,3,4,7\n",
        "Name,Amount\nFine,200\nPrize,50\n",
        "#,Name\n2,Fox\n3,Owl\n",
    ],
)
def test_a_numbering_a_rank_or_a_price_is_not_a_quantity(deck, text):
    cards = text.count("\n") - 1
    assert counts(done("import", saved(text), deck)) == (cards, cards)


def test_an_unknown_word_for_copies_is_offered_but_not_guessed(deck):
    file = saved("Nazwa,Moc,Sztuk w pudełku\nŻmija,4,5\nŁania,2,3\nĆma,1,2\n")
    output = done("import", file, deck, "--dry-run")
    assert counts(output) == (3, 3)
    assert '--copies: "Moc", "Sztuk w pudełku"' in said(output)
    assert counts(done("import", file, deck, "--copies", "Sztuk w pudełku")) == (3, 10)
    assert printed(deck, "Żmija", "Ćma") == [10, 5, 2]


@pytest.mark.parametrize(
    "header",
    [
        "Qty",
        "Copies",
        "Count",
        "@count",
        "Duplication",
        "Num",
        "Quantite",
        "Cantidad",
        "item-count",
        "Amount",
    ],
)
def test_each_usual_header_gives_the_copies(deck, header):
    done("import", saved(f"{header},Cost,Name\n3,1,Fox\n,2,Owl\n0,3,Bat\n"), deck)
    assert copies(deck) == {"Fox": 3, "Owl": 1, "Bat": 0}


@pytest.mark.parametrize("text", ["Name,Count,Qty\nFox,10,2\nOwl,20,3\n", "Name,Number\nFox,2\nOwl,3\n"])
def test_a_doubtful_quantity_column_is_warned_of(deck, text):
    output = done("import", saved(text), deck)
    assert (output["total"], codes(output)) == (5, ["unsure-copies"])


@pytest.mark.parametrize("cell", ["1.5", "-1", "some"])
def test_copies_that_are_no_whole_number_are_refused_by_cell(deck, cell):
    error = refused("import", saved(f"Name,Qty\nFox,1\nOwl,{cell}\n"), deck)
    assert error["line"] == 3
    assert "B3" in error["message"]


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


def test_a_workbook_gives_its_sheets_of_cards_and_names_the_rest(deck):
    book = workbook(
        Notes=[["Remember to test the frogs."]],
        Pond=[["Name", "Copies", "Power"], ["Frog", 4, 1], ["Frog", 2, 3], ["Newt", 0, 2], ["Carp", None, 1]],
        Sky=[["Name", "qty", "Chance"], ["Hail", "3", 0.25]],
    )
    book["Sky"]["C2"].number_format = "0%"
    book.save("cards.xlsx")
    output = done("import", "cards.xlsx", deck)
    assert counts(output) == (5, 10)
    assert 'left out: "Notes"' in said(output)
    assert printed(deck, "Frog", "Newt", "Carp", "25%") == [10, 6, 0, 1, 3]


def test_of_twenty_sheets_the_six_with_cards_are_taken(deck):
    cards = {f"Set{n}": [["Name", "Qty", "Cost", "Text"], [f"Card {n}", 2, 1, "Go on."]] for n in range(5)}
    others = {f"Sums{n}": [["Turn", "Gold"], [1, 5], [2, n]] for n in range(9)}
    workbook(
        Intro=[["A game of six sets"]],
        People=[["Name", "Date", "Score"], ["Ann", "May", 4]],
        Odds=[["Type", "Count"], ["Spell", 12]],
        Glossary=[["Name", "Description"], ["Fly", "Cannot be blocked."]],
        Old=[["Name", "Qty", "Cost", "Text"], ["Dud", 9, 1, "Was cut."]],
        Events=[["Name", "Text"], ["Rain", "All get wet."]],
        **cards,
        **others,
    )
    output = done("import", "cards.xlsx", deck)
    assert counts(output) == (6, 11)
    assert all(f'"{name}"' in output["assumed"][0] for name in ("Intro", "People", "Old", *others))


def test_a_thousand_empty_columns_are_nothing(deck):
    output = done("import", saved("".join(f"{row}{',' * 1000}\n" for row in ("Name,Qty", "Fox,2"))), deck)
    assert (counts(output), codes(output)) == ((1, 2), [])


def test_a_stray_cell_is_warned_of(deck):
    output = done("import", saved("Name,Qty\nFox,2\nOwl,1,,too strong?\n"), deck)
    assert (counts(output), codes(output)) == ((2, 3), ["stray-cell"])
    assert "D3" in said(output)


def test_identical_rows_are_copies(deck):
    done("import", saved("Name,Text\nFox,Runs far.\nOwl,Sees all.\nFox,Runs far.\nFox,Runs far.\n"), deck)
    assert copies(deck) == {"Fox": 3, "Owl": 1}


def test_a_card_may_be_called_total(deck):
    done("import", saved("Name,Qty\nTotal,1\nSum,2\nAce,1\nTotal War,3\n"), deck)
    assert copies(deck) == {"Total": 1, "Sum": 2, "Ace": 1, "Total War": 3}


def test_a_total_that_does_not_add_up_is_pointed_out(deck):
    output = done("import", saved("Name,Qty\nFox,2\nOwl,3\nTotal,6\n"), deck)
    assert counts(output) == (2, 5)
    assert "says 6" in said(output)


def test_titles_and_remarks_between_cards_are_skipped_aloud(deck):
    text = "Name,Qty,Text\nBeasts\nFox,2,Runs far.\n# weak, maybe\n\nBirds\nOwl,3,Sees all.\n"
    output = done("import", saved(text), deck)
    assert (copies(deck), codes(output)) == ({"Fox": 2, "Owl": 3}, ["skipped-row"] * 3)


def test_a_counted_row_with_no_name_is_still_a_card(deck):
    output = done("import", saved("Name,Type,Qty\nFox,Beast,1\n,Marker,3\n"), deck)
    assert (copies(deck), codes(output)) == ({"Fox": 1, "Marker": 3}, ["no-name"])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Qty,,Name,Qty\nFox,1,,Zap,3\nOwl,2,,Hex,4\n",
        "Name,Qty\nFox,1\nOwl,2\nName,Qty\nZap,3\nHex,4\n",
        "Name,Qty\nFox,1\nOwl,2\n\nSpells\nName,Cost,Copies,Text\nZap,9,3,Hit one.\nHex,8,4,Hit all.\n",
        "| Name | Qty |\n|---|---|\n| Fox | 1 |\n| Owl | 2 |\n| Zap | 3 |\n| Hex | 4 |\n",
    ],
)
def test_every_list_on_a_sheet_is_read_under_its_own_header(deck, text):
    done("import", saved(text), deck)
    assert copies(deck) == {"Fox": 1, "Owl": 2, "Zap": 3, "Hex": 4}


def test_a_fault_in_a_further_list_names_the_cell_as_the_sheet_has_it(deck):
    assert "E2" in refused("import", saved("Name,Qty,,Name,Qty\nFox,1,,Zap,lots\n"), deck)["message"]


def test_cards_above_the_header_are_not_lost_silently(deck):
    output = done("import", saved("Fox,2\nName,Qty\nOwl,3\n"), deck)
    assert [(each["code"], each["line"]) for each in output["diagnostics"]] == [("skipped-row", 1)]


def test_kinds_that_differ_by_a_sign_stay_apart(deck):
    done("import", saved("Name,Type\nAnn,A+\nBen,A-\nCid,a+\n"), deck)
    kinds = deck.values()["kinds"]
    assert [kinds[card["kind"]]["name"] for card in deck.values()["cards"]] == ["A+", "A-", "A+"]


@pytest.mark.parametrize(
    "cell", ["7", "Legendary", "Draw two cards, then give one to the player on your left. " * 3], ids=len
)
@pytest.mark.parametrize("text", ["", "Each player draws a card and then discards one. " * 6], ids=len)
def test_a_sheet_with_more_than_a_card_holds_still_builds(deck, cell, text):
    headers, cells = [f"Stat {n}" for n in range(20)], [cell] * 20
    rows = [["Name", "Text", "Source", *headers], ["Fox", text, "https://example.org/" + "a" * 60, *cells]]
    output = done("import", saved("\n".join(map("\t".join, rows))), deck)
    assert "crowded" in codes(output)
    assert "stat-19" in deck.values()["cards"][0]
    assert printed(deck, "Stat 0", "example.org") == [1, 1, 0]


FOX, OWL = {"name": "Fox", "qty": 2}, {"name": "Owl", "qty": 3}


@pytest.mark.parametrize(
    "data",
    [
        [FOX, OWL],
        [{"Name": "Fox", "Count": 2}, {"name": "Owl", "count": "3"}],
        {"title": "Woods", "tags": ["new", "small"], "cards": [FOX, OWL]},
        {"Fox": {"qty": 2, "moves": [{"hit": 1}]}, "Owl": {"qty": 3}},
        {"Fox": 2, "Owl": 3},
        [{"Fox": {"qty": 2}}, {"Owl": {"qty": 3}}],
        [{"name": "Day", "cards": [FOX]}, {"name": "Night", "cards": [OWL]}],
        {"day": {"cards": [FOX]}, "night": {"cards": [OWL]}},
        {"day": {"beasts": [FOX]}, "night": {"beasts": [OWL]}},
        {"name": ["Fox", "Owl"], "qty": [2, 3]},
        [["name", "qty"], ["Fox", 2], ["Owl", 3]],
    ],
)
@pytest.mark.parametrize("name", ["cards.json", "cards.yaml"])
def test_json_and_yaml_lists_of_each_shape(deck, data, name):
    done("import", saved(json.dumps(data), name), deck)
    assert copies(deck) == {"Fox": 2, "Owl": 3}


def test_a_yaml_card_on_the_first_line_is_kept(deck):
    done("import", saved("- name: no\n  qty: 2\n- name: Owl\n", "cards.yml"), deck)
    assert copies(deck) == {"no": 2, "Owl": 1}


def test_groups_of_bare_names_are_kinds(deck):
    done("import", saved('{"day": ["Fox", "Hen"], "night": ["Owl"]}', "cards.json"), deck)
    assert Counter(card["kind"] for card in deck.values()["cards"]) == {"day": 2, "night": 1}


@pytest.mark.parametrize(
    "entry", ['{"name": "Owl", "qty": "lots"}', '{"name": "Owl", "qty": 1, "qty": 2}', '{"name" "Owl"}']
)
def test_a_fault_in_json_is_placed_on_its_line(deck, entry):
    text = f'[\n{{"name": "{{Fox",\n"qty": 1}},\n\n{entry}\n]'
    assert refused("import", saved(text, "cards.json"), deck)["line"] == 5


@pytest.mark.parametrize("text", ["", "Name,Qty\n", "<html></html>", "%PDF-1.4", "PK\x03\x04 cut short"])
def test_a_file_with_no_cards_is_refused_and_nothing_is_written(deck, text):
    assert refused("import", saved(text), deck)["hint"]
    assert deck.files() == {}


def test_more_than_twenty_thousand_rows_are_refused(deck):
    error = refused("import", saved("Name,Qty\n" + "Fox,0\n" * 20_001), deck)
    assert (error["code"], error["line"]) == ("limit", 20_002)
