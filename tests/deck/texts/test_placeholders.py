import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

SETTINGS = """
    currency: "{amount} €"
    rules: {draw: 2, wins: 1, mode: fast}
    labels: {mode-fast: Be quick.}
    colours: {red: {name: Red, ink: "#f00"}, blue: {name: Blue, ink: "#00f"}}
"""


def with_text(deck, text):
    quoted = json.dumps(text, ensure_ascii=False)
    return deck.cards(
        f"id: a, name: A, text: {quoted}", "id: b, name: Bee, value: 7, copies: 0", settings=SETTINGS
    )


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("{name} likes {cards.b}", "A likes Bee"),
        ("Pay {cards.b.value|money}.", "Pay 7 €."),
        ("{rules.draw|plural # card/# cards}, {rules.wins|plural # set/# sets}", "2 cards, 1 set"),
        ("{rules.mode|explain}", "Be quick."),
        ("{deck.colours.count} of {deck.total}", "2 of 1"),
        ("**Bold** and *italic*", "Bold and italic"),
        ("Hotel 5* and Bar 3*", "Hotel 5* and Bar 3*"),
        ("Pay 2 * 3 * 4 or 2*3*4", "Pay 2 * 3 * 4 or 2*3*4"),
        (r"\{name\} \*a\* \\", "{name} *a* \\"),
        ('<b>x</b> <img src="s.png"/> &amp; 100% (a\\b)', '<b>x</b> <img src="s.png"/> &amp; 100% (a\\b)'),
    ],
)
def test_text_prints_with_its_placeholders_filled(deck, typed, printed):
    assert with_text(deck, typed).printed()[0].text == f"A {printed}"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("{nmae}", 'no "nmae"'),
        ("{name.__class__}", 'no "name.__class__"'),
        ("{name|upper}", "no filter"),
        ("{name|money}", "not a number"),
        ("{rules}", "not text"),
        ("{text}", "circle"),
        ("**open", "never closed"),
        ("a { b", "no partner"),
        ("{}", "not the name"),
    ],
)
def test_broken_markup_is_an_error_on_its_card(deck, typed, cause):
    problem = with_text(deck, typed).problem()
    assert (problem.code, problem.line) == ("placeholder", 8)
    assert "the text of card a" in problem.message
    assert cause in problem.message


def test_placeholders_cannot_multiply_without_limit(deck):
    cards = [f"id: c{n}, name: A, copies: 0, help: '{f'{{cards.c{n + 1}.help}}' * 9}'" for n in range(15)]
    assert "limit of 20,000" in deck.cards(*cards, "id: c15, name: A, help: ha").problem().message


@given(st.text("ab1 *{}\\|<>&()ñ€%'\"#:", min_size=1, max_size=25))
def test_any_escaped_text_prints_as_typed(deck, text):
    printed = with_text(deck, re.sub(r"[\\*{}]", r"\\\g<0>", text)).printed()[0].text
    assert printed.replace(" ", "") == "A" + text.replace(" ", "")
