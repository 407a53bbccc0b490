import re
from pathlib import Path

import pytest

import cardkit
from cardkit.api import playtesting
from cardkit.api.decks import open_deck
from cardkit.diagnostics import Audience, Diagnostics, Verbatim, speaking_to
from cardkit.playing.playtest.comparison import summarise_pairs
from cardkit.playing.playtest.report import comparison_report, playtest_report
from cardkit.playing.playtest.simulation import summarise
from cardkit.playing.playtest.tallies import tally_games, tally_pairs
from cardkit.playing.playtest.trials import Trial
from cardkit.playing.playtest.wording import card_names

from support.decks import DEAL
from support.lotteries import DECK, Lottery, ended, reported, seated
from support.pebbles import Pebbles


@pytest.fixture
def spanish():
    with speaking_to(Audience("es")):
        yield


def test_the_report_is_in_spanish_with_decimal_commas_but_not_in_its_styles(spanish):
    result = cardkit.simulate(games=10, rules={"turn_limit": 3}, report="report.html")
    assert result.findings[0] == "Una partida dura 3,0 turnos de media: 1,5 por jugador."
    assert [(seat.id, seat.name) for seat in result.seat_rates] == [("1", "Asiento 1"), ("2", "Asiento 2")]
    page = Path("report.html").read_text(encoding="utf-8")
    assert '<html lang="es">' in page
    assert re.search(r"<b>100,0\s%</b>sin terminar", page)
    assert not re.search(r'(style|x|y|width|height)="[^"]*,', page)
    text = re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL)
    assert not re.search(r"\d\.\d|\b(the|of|to|games?|turns?|card)\b", text, re.IGNORECASE)


def test_a_comparison_has_spanish_names_and_the_same_ids(spanish):
    differences = playtesting.compare(DEAL, DEAL, games=10).differences
    names = {(each.measure, each.id): each.name for each in differences}
    assert names["turns", ""] == "Turnos por partida"
    assert "dinero cobrado" in names["money collected", "debt-collector"]


def test_a_game_without_colours_or_hands_is_reported_without_them(deck):
    opened = open_deck(deck.cards("id: pebble, name: Pebble").path, None, Diagnostics())
    trial = Trial(Pebbles(10), ("search:20", "random"), 0)
    result = summarise(tally_games(trial, range(6)), trial, opened, 0, 0)
    page = playtest_report(result, trial, opened, rules=()).decode()
    assert (result.finished, result.colours) == (6, ())
    assert "Wins by seat" in page
    assert not re.search("Colours that win|Banked|[Ee]ffect", page)

    compared = summarise_pairs(tally_pairs(trial, trial, range(6)), trial, trial, opened, 0, 0)
    assert {each.measure for each in compared.differences} == {"finished", "turns", "seat", "bot"}


def headings(page):
    return re.findall("<h2>(.*?)</h2>", page)


def test_a_report_has_no_section_for_what_a_game_lacks():
    page = reported(seated(Lottery(lambda table: ended([0]))), 4)
    assert headings(page) == ["What stands out", "Wins by seat", "Game length", "Method"]


def test_games_of_one_length_stand_in_the_middle_of_the_histogram_over_their_number():
    page = reported(seated(Lottery(lambda table: ended([0], turns=52))), 4)
    assert re.findall(r'y="140">(\d+)<', page) == [str(turns) for turns in range(48, 57)]
    assert "52 turns: 4 games" in page
    assert "Every game lasted 52 turns." in page


def test_a_card_has_details_after_its_name_only_if_another_has_that_name(deck):
    deck.cards(
        "id: one, name: Coin, value: 1", "id: two, name: Coin, value: 2", "id: gem, name: Gem, value: 3"
    )
    names = card_names(open_deck(deck.path, None, Diagnostics()), Lottery(None, ["one", "two", "gem"]))
    assert names == {"one": "Coin (1)", "two": "Coin (2)", "gem": "Gem"}


def test_a_comparison_passes_on_the_games_remark_on_its_bots():
    trial = seated(Lottery(lambda table: ended([0]), remark="They guess."))
    result = summarise_pairs(tally_pairs(trial, trial, range(2)), trial, trial, DECK, 0, 0)
    assert "<p>They guess.</p>" in comparison_report(result, DECK, (), Verbatim(""), ()).decode()
