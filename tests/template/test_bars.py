"""A layer whose length is taken from a field."""

import pytest

from cardkit.diagnostics import Audience, speaking_to

from support.painted import BLACK, WHITE, ink_at, inks_in, print_cards, share_of

FIELDS = "fields: {attack: {}, best: {print: false}}"


def bar(settings, layer="type: rectangle, fill: '#000'"):
    return f"{{{layer}, box: [10, 10, 40, 40], bar: {{{settings}}}}}"


def filled(card):
    return share_of(inks_in(card, 10, 10, 50, 50), BLACK, levels=128)


def test_each_card_gets_its_own_length_within_the_box(deck):
    shares = {"3": 0.3, "7.5": 0.75, "0": 0, "-2": 0, "10": 1, "99": 1, "'+4'": 0.4}
    cards = [f"name: A, attack: {attack}" for attack in shares]
    printed = print_cards(deck, bar("field: attack, most: 10"), cards=cards, settings=FIELDS)
    assert [filled(card) for card in printed] == pytest.approx(list(shares.values()), abs=0.015)
    assert ink_at(printed[5], 51, 30) == WHITE


@pytest.mark.parametrize(
    ("side", "inside"), [("left", (12, 30)), ("right", (48, 30)), ("top", (30, 12)), ("bottom", (30, 48))]
)
def test_a_bar_starts_at_any_side(deck, side, inside):
    layer = bar(f"field: attack, most: 4, from: {side}")
    [card] = print_cards(deck, layer, cards=["name: A, attack: 1"], settings=FIELDS)
    assert (ink_at(card, *inside), ink_at(card, 30, 30)) == (BLACK, WHITE)


def test_the_ends_of_the_scale_may_be_fields(deck):
    cards = ["name: A, attack: 4, best: 6", "name: A, attack: 4, best: 10"]
    printed = print_cards(deck, bar("field: attack, least: 2, most: best"), cards=cards, settings=FIELDS)
    assert [filled(card) for card in printed] == pytest.approx([0.5, 0.25], abs=0.015)


def test_a_bar_in_a_repeat_reads_its_item(deck):
    layer = bar("field: item, most: 4", "type: rectangle, fill: '#000', repeat: {over: 2, as: column}")
    [card] = print_cards(deck, layer)
    assert [ink_at(card, *point) for point in ((25, 20), (25, 40), (35, 40))] == [WHITE, BLACK, WHITE]


def test_an_icon_keeps_its_size_and_is_cut_off(deck):
    layer = bar("field: attack, most: 2", "type: icon, icon: circle")
    [card] = print_cards(deck, layer, cards=["name: A, attack: 1"], settings=FIELDS)
    assert (ink_at(card, 29, 16), ink_at(card, 31, 30)) == (BLACK, WHITE)


def test_a_row_of_icons_is_cut_off_and_not_squeezed(deck):
    layer = bar(
        "field: attack, most: 4",
        "type: group, layers: [{type: icon, icon: circle, repeat: {over: 4, as: row}}]",
    )
    [card] = print_cards(deck, layer, cards=["name: A, attack: 2"], settings=FIELDS)
    assert [ink_at(card, x, 33) for x in (15, 25, 35)] == [BLACK, BLACK, WHITE]


def test_a_missing_field_can_stand_for_a_number(deck):
    [card] = print_cards(deck, bar("field: '{attack|or 5}', most: 10"), settings=FIELDS)
    assert filled(card) == pytest.approx(0.5, abs=0.015)


@pytest.mark.parametrize(
    ("fields", "said", "remedy"),
    [
        ("best: 9", 'there is no "attack" for the bar', "when: {has: attack}"),
        (
            "attack: X, best: 9",
            'a bar needs a number, but "attack" is "X"',
            'when: {field: attack, not: "X"}',
        ),
        ("attack: 1, best: 0", "a bar cannot run from 0 to 0", '"most" larger'),
    ],
)
def test_a_card_with_no_number_for_its_bar_is_named(deck, fields, said, remedy):
    deck.cards("id: a, name: A, attack: 1, best: 9", f"id: b, name: B, {fields}", settings=FIELDS)
    found = deck.face(bar("field: attack, most: best")).problem()
    assert (found.severity, found.file, found.line) == ("error", "deck/template.yaml", 4)
    assert said in found.message and "card b" in found.message
    assert remedy in found.hint
    with speaking_to(Audience("es")):
        assert "barra" in found.message


def test_in_low_ink_a_bar_is_hatched_as_far_as_it_goes(deck):
    layer = bar("field: attack, most: 10")
    [card] = print_cards(deck, layer, cards=["name: A, attack: 5"], settings=FIELDS, low_ink=True)
    assert 0.1 < share_of(inks_in(card, 12, 12, 28, 48), BLACK, levels=160) < 0.5
    assert set(inks_in(card, 32, 12, 48, 48)) == {WHITE}


def test_a_mirrored_bar_starts_at_the_right_in_a_right_to_left_deck(deck):
    layers = f"{{type: group, mirror: true, layers: [{bar('field: value, most: 4')}]}}"
    deck.cards("id: a, name: A, value: 1").replace("language: en", "language: he").face(layers)
    card = deck.pages()[0].slots[0]
    assert (ink_at(card, 52, 30), ink_at(card, 15, 30)) == (BLACK, WHITE)
