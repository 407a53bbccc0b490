import re

import pytest

from support.commands import run
from support.scripts import with_turn


@pytest.fixture(autouse=True)
def in_spanish(monkeypatch):
    monkeypatch.setenv("CARDKIT_LANG", "es")


def test_simulate_speaks_spanish_with_decimal_commas():
    output = run("simulate", "--games", "10", "--rule", "turn_limit=3").output
    assert re.match(r"10 partidas de 2 jugadores en \d+,\d s; terminadas: 0\.", output)
    assert re.search(r"Asiento 1 +0,0\s% +0,0\s% a 27,8\s%", output)  # Wilson's interval for 0 of 10
    assert "Los bots no son personas" in output


def test_compare_speaks_spanish():
    output = run("compare", "monopoly-deal", "monopoly-deal", "--games", "1").output
    assert "1 partida con cada baraja" in output
    assert re.search(r"Turnos por partida .* \+0,00 \(\+0,00 a \+0,00\) +azar", output)


def test_a_sweep_shows_a_row_for_each_value_and_says_what_differs():
    output = run("simulate", "--games", "20", "--sweep", "turn_limit = 2, 3").output
    assert "20 partidas con cada valor" in output
    assert re.search(r"\n 2 +2,00 \(2,00 a 2,00\) +\+0,0 .*\n 3 +3,00 ", output)
    assert "más largas con 3 que con 2 (3,00 turnos frente a 2,00)" in " ".join(output.split())


@pytest.mark.parametrize(
    "typed", ["plays", "plays=", "=2,3", "plays=2,,3", "plays=2", "plays=2,3 --sweep draw=1,2"]
)
def test_a_sweep_that_is_written_wrongly_is_a_mistake_of_usage(typed):
    assert run("simulate", "--sweep", *typed.split()).exit_code == 2


def test_the_example_of_a_sweep_suits_any_deck():
    assert "cards.ID.copies=1,2,3" in run("simulate", "--sweep", "value").output


def test_several_differences_of_a_sweep_are_a_list(deck):
    with_turn(deck, "if player == rules.hand_size then finish(player) end")
    output = run("simulate", deck, "--games", "20", "--sweep", "hand_size=1,2").output
    assert re.search(r"azar:\n- Las partidas son más largas .*\n- Al asiento 1 ", output, re.DOTALL)


def test_compare_says_why_some_measures_have_no_row():
    output = run("compare", "monopoly-deal", "monopoly-deal", "--games", "1").output
    assert f"La tabla muestra {output.count(' a +0,0')} de las " in " ".join(output.split())
