"""Cards are found in JSON and YAML, in whichever shape they were written."""

import pytest

from cardkit.diagnostics import Audience, speaking_to

from support.sheet_reading import cells, refusal, sheets


@pytest.mark.parametrize(
    "text",
    [
        "[{Name: Fox, Qty: 2}, {name: Owl, qty: 3}]",
        "{Name: [Fox, Owl], Qty: [2, 3]}",
        "{Fox: {Qty: 2}, Owl: {Qty: 3}}",
        "{Fox: 2, Owl: 3}",
        "[Fox: 2, Owl: 3]",
        "{title: Beasts, cards: {Fox: 2, Owl: 3}}",
        "[[Name, Qty], [Fox, 2], [Owl, 3]]",
    ],
)
def test_each_shape_gives_the_same_rows(text):
    assert cells(text.encode(), name="list.yaml")[1:] == [["Fox", "2"], ["Owl", "3"]]


@pytest.mark.parametrize(
    "text", ["{Beasts: [Fox], Birds: [Owl]}", "[{name: Beasts, cards: [Fox]}, {name: Birds, cards: [Owl]}]"]
)
def test_each_group_is_a_sheet(text):
    assert [sheet.name for sheet in sheets(text.encode(), name="list.yaml")] == ["Beasts", "Birds"]


def test_a_json_entry_is_placed_at_its_line_and_keeps_its_numbers_as_typed():
    [sheet] = sheets(b'[\n{"Name": "{Fox}",\n "cost": {"wood": 1.10}},\n{"Name": "Owl"}]')
    assert [(row.number, row.cells) for row in sheet.rows] == [
        (1, {0: "Name", 1: "cost wood"}),
        (2, {0: "{Fox}", 1: "1.10"}),
        (4, {0: "Owl"}),
    ]


def test_broken_json_is_refused_at_its_place_in_spanish():
    error = refusal(b'[{"Name": "Fox"}\n {"Name": "Owl"}]')
    with speaking_to(Audience("es")):
        assert (error.line, error.column, error.message) == (2, 2, "esto no es JSON válido")
