"""The Deal deck as it comes off the printer."""

import re
from collections import Counter

import pytest
from coloraide import Color
from PIL import ImageChops, ImageStat

from support import facts
from support.pdfs import read_pdf


def amounts(card, degrees=0):
    """The one-figure amounts that read from that end of the card, from its top down."""
    letters = [each for each in card.letters if each.degrees == degrees]
    found = [
        digit
        for sign in letters
        for digit in letters
        if sign.text == "M"
        and digit.text.isdigit()
        and digit.top < (sign.top + sign.bottom) / 2 < digit.bottom
        if abs(digit.left - sign.right if degrees else sign.left - digit.right) < 1
    ]
    return [int(each.text) for each in sorted(found, key=lambda each: each.top, reverse=bool(degrees))]


def corner(card):
    return "".join(
        each.text for each in card.letters if each.right < card.left + 15.5 and each.bottom < card.top + 11
    )


def named(cards, name):
    actions = [card for card in cards if "ACCIÓN" in card.text]
    if name in facts.ACTIONS:
        return [card for card in actions if action_name(card) == name]
    return [card for card in cards if name in card.text and card not in actions]


def action_name(card):
    """An action's text may name other actions, but its own name comes first."""
    return min((name for name in facts.ACTIONS if name in card.text), key=card.text.index)


def test_there_are_110_bridge_cards(built, deal_cards):
    assert (built.total, built.pages, len(deal_cards)) == (110, 13, 110)
    for card in deal_cards:
        assert card.size == pytest.approx((57.15, 88.9), abs=0.1)


def test_each_name_is_printed_as_often_as_its_copies(deal_cards):
    printed = Counter(
        {
            name: sum(card.text.count(name) for card in named(deal_cards, name))
            for name in facts.COPIES_BY_NAME
        }
    )
    assert printed == facts.COPIES_BY_NAME


@pytest.mark.parametrize("colour", facts.GROUPS)
def test_a_property_shows_its_value_colour_and_whole_ladder(deal_cards, colour):
    group = facts.GROUPS[colour]
    for street in group.streets:
        [card] = named(deal_cards, street)
        assert corner(card) == f"{group.value}M"
        assert amounts(card) == [group.value, *group.rent]
        assert colour in card.text
        last_row = "".join(
            each.text
            for each in sorted(card.letters, key=lambda each: each.left)
            if each.bottom > card.letters[-1].top
        )
        assert last_row == f"{len(group.rent)}Grupocompleto{group.rent[-1]}M"


@pytest.mark.parametrize("colours", facts.WILDS)
def test_a_wild_reads_from_either_end_with_both_ladders(deal_cards, colours):
    copies, value = facts.WILDS[colours]
    wilds = [
        card
        for card in named(deal_cards, "Comodín de Propiedad")
        if all(each in card.text for each in colours)
    ]
    assert len(wilds) == copies
    for card in wilds:
        assert amounts(card) == [value, *facts.GROUPS[colours[0]].rent]
        assert amounts(card, degrees=180) == [value, *facts.GROUPS[colours[1]].rent]


def test_the_any_colour_wild_has_no_value(deal_cards):
    wilds = named(deal_cards, "No sirve para pagar")
    assert [amounts(card) for card in wilds] == [[], []]


def test_actions_and_money_show_their_values_in_the_corner(deal_cards):
    for name, (copies, value) in facts.ACTIONS.items():
        assert [corner(card) for card in named(deal_cards, name)] == [f"{value}M"] * copies
    assert Counter(map(corner, named(deal_cards, "Dinero"))) == {
        f"{value}M": copies for value, copies in facts.MONEY.items()
    }


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("Cobrador de Deudas", "El rival que elijas te paga 5M"),
        ("Es mi Cumpleaños", "Cada rival te paga 2M"),
        ("Casa", "sube 3M"),
        ("Hotel", "sube 4M"),
        ("Pasa por la Salida", "Roba 2 cartas"),
        ("¡Alquiler Doble!", "multiplica por 2"),
    ],
)
def test_an_action_states_its_effect(deal_cards, name, phrase):
    assert phrase in named(deal_cards, name)[0].text


def test_a_rent_card_shows_its_colours_and_who_pays(deal_cards):
    rents = named(deal_cards, "Alquiler")
    for colours in facts.RENTS:
        matching = [card for card in rents if all(each in card.text for each in colours)]
        assert [(corner(card), "PAGAN TODOS" in card.text) for card in matching] == [("1M", True)] * 2
    assert [corner(card) for card in rents if "PAGA UN RIVAL" in card.text] == ["3M"] * 3


def test_all_text_is_7_pt_or_more_and_clear_of_the_cut(deal_cards):
    for card in deal_cards:
        for each in card.letters:
            assert each.points >= 6.99, card.text
            margin = min(
                each.left - card.left, each.top - card.top, card.right - each.right, card.bottom - each.bottom
            )
            assert margin >= 3.2, card.text


def test_all_text_has_a_contrast_of_4_5(deal_cards):
    for card in {card.text: card for card in deal_cards}.values():
        pairs = set()
        for each in card.letters:
            around = card.page.image(300).crop(
                [
                    round(side * 300 / 25.4)
                    for side in (each.left - 0.3, each.top - 0.3, each.right + 0.3, each.bottom + 0.3)
                ]
            )
            others = [
                (count, ink)
                for count, ink in around.getcolors(100_000)
                if max(abs(a - b) for a, b in zip(ink, each.ink, strict=True)) > 3
            ]
            pairs.add((each.ink, max(others)[1]))
        for ink, ground in pairs:
            assert (
                Color("srgb", [each / 255 for each in ink]).contrast(
                    Color("srgb", [each / 255 for each in ground])
                )
                >= 4.5
            ), card.text


def test_colour_groups_differ_by_symbol_in_black_and_white(deal_cards):
    symbols = []
    for group in facts.GROUPS.values():
        [card] = named(deal_cards, group.streets[0])
        symbol = (
            card.image(254).crop((68, 120, 122, 174)).convert("L").point(lambda level: 255 * (level > 128))
        )
        symbols.append(ImageChops.invert(symbol) if symbol.getpixel((27, 0)) else symbol)
    for number, symbol in enumerate(symbols):
        for other in symbols[:number]:
            assert ImageStat.Stat(ImageChops.difference(symbol, other)).mean[0] > 255 * 0.08


def test_the_back_is_the_same_after_a_half_turn(deal):
    [back] = deal.pages(only={"hotel": 1}, backs="duplex")[1].cards
    image = back.image(254)
    assert max(ImageStat.Stat(ImageChops.difference(image, image.rotate(180))).mean) < 4


def test_the_quick_rules_give_every_number_needed_to_play(deal_cards):
    text = " ".join(card.text for card in named(deal_cards, "Reglas Rápidas"))
    for phrase in (
        "3 grupos completos",
        "repartid 5",
        "Roba 2 cartas, o 5",
        "hasta 3 cartas",
        "con 7 como mucho",
        "No se da cambio",
    ):
        assert phrase in text


def test_the_rulebook_has_every_section_and_every_card(rulebook):
    text = " ".join(page.text for page in rulebook)
    sections = [
        "Objetivo",
        "Preparación",
        "Tu turno",
        "Cómo se paga",
        "Dudas en la mesa",
        "6 o más jugadores",
        "Contenido: 110 cartas",
    ]
    for phrase in [
        *sections,
        *facts.COPIES_BY_NAME.keys() - {"Reglas Rápidas"},
        "Montón de reparto",
        "las otras 106",
        "suman 57M",
    ]:
        assert phrase in text
    assert not re.search(r"[{}*]", text)


def test_changing_one_rent_changes_it_everywhere(deal, rulebook):
    before = sum(page.text.count("8M") for page in rulebook)
    files = deal.replace("rent: [3, 8]", "rent: [3, 77]").build().files
    cards = [card for page in read_pdf(files[0]) for card in page.cards if "77M" in card.text]
    assert len(cards) == 3
    assert all(
        named(cards, name) for name in ("Paseo del Prado", "Paseo de la Castellana", "Comodín de Propiedad")
    )
    text = " ".join(page.text for page in read_pdf(files[1]))
    assert "Azul Oscuro 1 3M 2 77M" in text
    assert (text.count("77M"), text.count("8M")) == (before, 0)


@pytest.mark.parametrize(
    ("usual", "changed", "before", "after"),
    [
        ("hand_limit: 7", "hand_limit: 9", "más de 7 cartas", "más de 9 cartas"),
        ("sets_to_win: 3", "sets_to_win: 1", "3 grupos completos", "1 grupo completo"),
        ("packs: auto", "packs: 3", "Mezclad una por cada 5", "con 3 barajas"),
        (
            "discard: draw_pile",
            "discard: play_pile",
            "debajo del montón de reparto",
            "sobren en el montón de juego",
        ),
        ("uses_play: false", "uses_play: true", "aunque ya no te queden jugadas. ¿", "En tu turno, sí"),
        ("protects: player", "protects: all", "Solo se libra quien", "anulado para todos"),
        ("cancels: charge", "cancels: doubling", "Anula el cobro entero", "el alquiler normal se paga"),
        ("stack: true", "stack: false", "vuelve a multiplicar", "admite una como mucho"),
        ("any_colour: false", "any_colour: true", "de colores concretos", "Acompaña a cualquier"),
        ("buildings: idle", "buildings: bank", "Esperan en la colección", "Pasan a la banca"),
        (
            "needs: coloured_card",
            "needs: property",
            "que no sea un comodín multicolor",
            "una propiedad de verdad",
        ),
        ("needs: coloured_card", "needs: nothing", "que no sea un comodín multicolor", "Nada en especial"),
        ("complete_set: false", "complete_set: true", "Ninguna de las dos", "La tuya puede salir"),
    ],
)
def test_the_rulebook_states_the_setting_in_force(deal, rulebook, usual, changed, before, after):
    assert any(before in page.text for page in rulebook)
    text = " ".join(
        page.page.get_textpage().get_text_range() for page in deal.replace(usual, changed).pages(file=1)
    )
    text = " ".join(text.split())
    assert after in text
    assert before not in text


def test_low_ink_leaves_the_paper_white(deal):
    only = dict.fromkeys(
        ["gran-via", "wild-red-yellow", "wild-any", "hotel", "rent-any", "money-5", "quick-rules-1"], 1
    )
    full, low = deal.printed(only=only, backs="duplex"), deal.printed(only=only, backs="duplex", low_ink=True)
    assert [card.text for card in low] == [card.text for card in full]
    for card in low:
        levels = card.image(200).convert("L").histogram()
        assert levels[255] / sum(levels) > 0.7


@pytest.mark.parametrize(
    "size", ["poker", "tarot", "bridge\norientation: landscape", "mini\nmin_text_size: 5.5"]
)
def test_the_deck_can_be_printed_in_other_sizes(deal, size):
    assert deal.replace("size: bridge", f"size: {size}").diagnostics() == []
