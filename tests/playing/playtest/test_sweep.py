import re
from dataclasses import replace
from pathlib import Path

import pytest

import cardkit
from cardkit.diagnostics import Audience, Verbatim, speaking_to
from cardkit.playing.playtest import measures
from cardkit.playing.playtest.sweep import Sweep, SweepTally, Variant, summarise_sweep, tally_sweep
from cardkit.playing.playtest.tallies import pair_products, tally_columns
from cardkit.playing.playtest.trials import Trial

from support import lotteries
from support.pebbles import Pebbles
from support.scripts import with_turn

# Whoever holds the street on their turn wins. With one coin, all the cards are in the opening hands.
ONE_STREET = """
format: 1
language: en
ruleset: deal
rules: {sets_to_win: 1, starting_hand: 1, draw: 1}
colours: {red: {name: Red, ink: "#f00", symbol: star, set_size: 1, rent: [1]}}
cards:
  - {id: street, kind: property, name: Street, colour: red, value: 1}
  - {id: coin, kind: money, name: Coin, value: 1}
"""


def swept(path, values, deck=None, games=20, **options):
    return cardkit.simulate(deck, games=games, sweep={path: values}, **options)


def untimed(result):
    return replace(result, seconds=0)


def pebble_sweep(*piles):
    trials = [Trial(Pebbles(pile), ("random", "random"), 0) for pile in piles]
    variants = [Variant(pile, Verbatim(str(pile)), trial) for pile, trial in zip(piles, trials, strict=True)]
    return Sweep(Verbatim("Pebbles"), "pebble", trials[0], variants), trials


def test_each_value_plays_as_a_deck_that_is_written_with_it(deal):
    three, _ = swept("cards.debt-collector.effect.amount", [3, 7], deal, players=3).sweep
    written = cardkit.simulate(deal.replace("amount: 5", "amount: 3"), games=20, players=3)
    card = next(card for card in written.cards if card.id == "debt-collector")
    assert (three.value, three.mean_turns, three.turns) == (3, written.mean_turns, written.turns)
    assert three.effect == card.effect
    assert three.seat_advantage.value == pytest.approx(written.wins_by_seat[0] / 20 - 1 / 3)


def test_the_other_keys_describe_the_deck_as_it_is_under_the_given_rules():
    result = swept("plays", [2, 4], rules={"draw": 3})
    alone = cardkit.simulate(games=20, rules={"draw": 3})
    assert untimed(replace(result, sweep=(), findings=result.findings[1:])) == untimed(alone)
    assert result.sweep[1].turns == cardkit.simulate(games=20, rules={"draw": 3, "plays": 4}).turns


def test_a_real_difference_is_found_and_said():
    result = swept("rules.sets_to_win", [1, 3], games=40)
    assert all("turns" in each.differs_in for each in result.sweep)
    assert result.findings[0].startswith("Beyond noise, games are longer with 3 than with 1 (")


def test_a_change_in_the_advantage_and_in_a_cards_effect_is_found(deck):
    """With one street the seat that is dealt it wins, and with many the first seat always does."""
    result = swept("cards.street.copies", [1, 30], deck.write(ONE_STREET), games=200, jobs=1)
    one, many = result.sweep
    assert one.seat_advantage.low < 0 < one.seat_advantage.high
    assert many.seat_advantage.value == 0.5
    assert one.effect.value == pytest.approx(0.5)
    assert {"seat_advantage", "effect"} <= set(many.differs_in)
    headline, first, *others = result.findings[0].splitlines()
    assert headline == "These differences are beyond noise:"
    assert first.startswith("- The card helps more with 1 than with 30")
    assert others[-1].startswith("- Going first helps more with 30 than with 1 (+50.0 points against")


def test_the_report_lists_several_differences_and_charts_the_cards_effect_first(deck):
    swept("cards.street.copies", [1, 30], deck.write(ONE_STREET), games=200, jobs=1, report="report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    assert re.findall(r"<li>(\w+ \w+)", page) == ["The card", "Games are", "Going first"]
    assert re.search(r'<section class="sweep[^>]*>\s*<h2>\s*([^\n]*)', page)[1] == "The card&#39;s effect"


def test_a_measure_that_never_changes_is_not_called_noise_and_has_no_chart(deck):
    with_turn(deck, "finish({roll(6) + 10 * rules.hand_size, 0})")
    result = swept("hand_size", [1, 2], deck, jobs=1, report="report.html")
    assert "no difference at all in the length of a game and the advantage of seat 1." in result.findings[0]
    assert "Noise can explain" not in result.findings[0]
    assert Path("report.html").read_text(encoding="utf-8").count('<section class="sweep') == 1


def test_equal_means_of_games_that_differ_are_not_called_the_very_same():
    early = lotteries.Lottery(lambda table: lotteries.ended([0], turns=5 + table.number % 2))
    late = lotteries.Lottery(lambda table: lotteries.ended([0], turns=6 - table.number % 2))
    _, result = lotteries.swept([lotteries.seated(early), lotteries.seated(late)], 10)
    assert result.unchanged == ["seat_advantage"]


def test_a_number_that_the_script_never_reads_is_said_to_give_the_same_results(deck):
    with_turn(deck, "shuffle(deck) deal(deck, hand, 1) finish({roll(6), roll(6)})")
    result = swept("cards.ant.value", [1, 5], deck, jobs=1, report="report.html")
    assert result.findings[0].startswith(
        "Every game gave the very same results with each value. The script may not use this number"
    )
    assert '<section class="sweep' not in Path("report.html").read_text(encoding="utf-8")


def test_values_that_never_come_into_play_give_the_same_results(deck):
    """A coin that is never paid with is worth nothing, whatever it says."""
    result = swept("cards.coin.value", [1, 2, 9], deck.write(ONE_STREET), games=100)
    assert [each.differs_in for each in result.sweep] == [(), (), ()]
    assert result.findings[0] == "Every game gave the very same results with each value."
    assert result.diagnostics == ()


def test_a_small_difference_is_called_noise():
    assert swept("cards.hotel.copies", [2, 3]).findings[0].startswith("No value differs beyond noise")


def test_at_most_one_sweep_in_twenty_raises_a_false_alarm():
    """Each value is the same game on seeds of its own, so every difference is luck."""

    class Numbered(Pebbles):
        @property
        def fingerprint(self):
            return str(id(self))

    alarms = 0
    for run in range(40):
        trials = [Trial(Numbered(7), ("random", "random"), f"{run}/{value}") for value in range(6)]
        sweep = Sweep(Verbatim(""), None, trials[0], [Variant(0, Verbatim(""), trial) for trial in trials])
        alarms += bool(summarise_sweep(tally_sweep(trials[0], trials, None, range(40)), sweep).widest_gaps)
    assert alarms <= 4  # uncorrected, about half of the runs would


def test_more_values_need_a_clearer_difference():
    """Seven games that are each a turn longer give z = √7 = 2.65: enough for 2 comparisons, not for 12."""

    def differs(values):
        sweep, _ = pebble_sweep(*range(1, values + 1))
        lengths = [6, 5, 5, 5][:values]
        tally = SweepTally(tally_columns({measures.TURNS: [5] * 7}))
        for first, turns in enumerate(lengths):
            tally.by_value[first] = tally_columns({measures.TURNS: [turns] * 7})
            for second in range(first + 1, values):
                columns = {measures.TURNS: [turns] * 7}, {measures.TURNS: [lengths[second]] * 7}
                tally.products[first, second] = pair_products(*columns)
        return "turns" in summarise_sweep(tally, sweep).widest_gaps

    assert differs(values=2)
    assert not differs(values=4)


def test_a_game_that_counts_nothing_of_its_cards_is_swept_without_an_effect():
    sweep, trials = pebble_sweep(1, 30)
    short, long = summarise_sweep(tally_sweep(trials[0], trials, "pebble", range(20)), sweep).values
    assert (short.mean_turns, short.seat_advantage.value, short.effect) == (1, 0.5, None)
    assert "turns" in long.differs_in


def test_games_without_a_winner_are_said_and_give_no_seat_an_advantage():
    result = swept("turn_limit", [2, 500])
    assert (result.sweep[0].unfinished.value, result.sweep[0].seat_advantage.value) == (1, 0)
    assert result.findings[0].endswith("Some games reach the turn limit with no winner: 100% with 2.")


@pytest.mark.filterwarnings("ignore")
def test_the_results_are_the_same_however_the_games_are_run():
    options = {"path": "cards.hotel.copies", "values": [0, 5], "bots": ["greedy", "random"]}
    played = []
    expected = untimed(swept(**options, jobs=1, progress=played.append))
    assert played == sorted(played)
    assert played[-1] == 20
    assert untimed(swept(**options, jobs=2)) == expected
    assert untimed(swept(**options, dask="local", jobs=1)) == expected


def test_the_report_has_three_charts_and_the_sentence_and_fetches_nothing(deal):
    deal.replace("name: Hotel", "name: <i>Inn</i>")
    result = swept("cards.hotel.copies", [0, 1, 6], deal, report="report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    assert "&lt;i&gt;Inn&lt;/i&gt; · Copies" in page
    assert result.findings[0].partition(":")[0] in page
    assert page.count('<section class="sweep') == 3
    assert page.count('class="whisker"') == 8  # a card with no copies has no effect
    assert not re.search(r"<script|<link|src=|url\(", page)


def test_the_report_of_a_rule_is_in_spanish_and_does_not_list_its_old_value():
    with speaking_to(Audience("es")):
        swept("plays", [1, 3], report="report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    assert page.count("Jugadas por turno") == 1
    assert page.count('<section class="sweep') == 2
    assert not re.search(r'style="[^"]*,', page)
    text = re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL)
    assert not re.search(r"\d\.\d|\b(the|of|to|games?|turns?|card)\b", text, re.IGNORECASE)
