import re

import pytest

from cardkit.playing.playtest.estimates import Estimate
from cardkit.playing.playtest.report import sweep_report

from support.lotteries import CARDS, DECK, Lottery, compared, ended, reported, seated, simulated, swept

ACE = 0


def drawn(chance, count):
    """The ghost, which is the last card, comes to nobody."""
    return chance.choices(range(5), k=count)


def aces_add(effect, players, aces=True):
    """Each ace adds `effect` to its player's chance to win, and takes that evenly from the rivals."""

    def rule(table):
        gained = [drawn(table.chance, table.chance.randint(1, 3)) for _ in range(players)]
        if not aces:
            gained = [[card for card in cards if card != ACE] for cards in gained]
        held = [cards.count(ACE) for cards in gained]
        chances = [1 / players + effect * (own - (sum(held) - own) / (players - 1)) for own in held]
        return ended(table.chance.choices(range(players), chances), gained=gained)

    return seated(Lottery(rule, CARDS), players)


@pytest.mark.parametrize(("players", "effect"), [(2, 0.15), (4, 0.08)])
def test_a_known_effect_is_recovered(players, effect):
    result = simulated(aces_add(effect, players), 20000)
    ace, two = result.cards[:2]
    assert ace.effect.value == pytest.approx(effect, rel=0.12)
    assert ace.stands_out
    assert two.effect.value == pytest.approx(-effect / 4, abs=0.015)  # one other card in four is an ace
    assert any("win more often, in percentage points: Ace (+" in finding for finding in result.findings)


@pytest.mark.parametrize("partners", [False, True])
def test_a_card_that_always_wins_takes_a_chance_from_its_fair_share_to_certainty(partners):
    def rule(table):
        seat = table.chance.randrange(4)
        gained = [[ACE if each == seat else 1] for each in range(4)]
        return ended({seat, (seat + 2 * partners) % 4}, gained=gained)

    fair = 0.5 if partners else 0.25
    assert simulated(seated(Lottery(rule, CARDS), 4), 20).cards[ACE].effect.value == pytest.approx(1 - fair)


def test_equal_cards_raise_few_false_alarms_although_winners_gain_more():
    def rule(table):
        winner = table.chance.randrange(3)
        return ended([winner], gained=[drawn(table.chance, 3 + 6 * (seat == winner)) for seat in range(3)])

    runs = [simulated(seated(Lottery(rule, CARDS[:5]), 3, seed), 100).cards for seed in range(60)]
    assert (
        sum(any(card.stands_out for card in cards) for cards in runs) <= 7
    )  # at 5%, more has a chance of 1%
    misses = [not card.effect.low < 0 < card.effect.high for cards in runs for card in cards]
    assert 0.02 < sum(misses) / len(misses) < 0.08


def test_a_short_run_of_losses_at_a_large_table_marks_no_card():
    """One of ten players loses twenty games running about one time in eight."""

    def rule(table):
        return ended([1 + table.number % 9], gained=[[ACE], *([1 + seat % 4] for seat in range(9))])

    ace = simulated(seated(Lottery(rule, CARDS), 10), 20).cards[ACE]
    assert not ace.stands_out
    assert ace.effect.low < 0 < ace.effect.high


def test_a_card_that_comes_to_nobody_has_no_figure():
    trial = aces_add(0.1, 2)
    assert simulated(trial, 50).cards[-1].effect == Estimate(0, -1, 1)
    page = reported(trial, 50)
    assert "<th>Ace</th>" in page
    assert "<th>Ghost</th>" not in page
    assert "got them alike: Ghost." in page
    assert ("effect", "ghost") not in compared(trial, trial, 50)


def test_a_game_that_all_win_or_lose_together_has_no_effects():
    def rule(table):
        return ended(range(2 * (table.number % 2)), gained=[drawn(table.chance, 3), drawn(table.chance, 4)])

    assert "ffect" not in reported(seated(Lottery(rule, CARDS)), 20)


def test_a_comparison_finds_a_change_in_an_effect():
    ace = compared(aces_add(0, 2), aces_add(0.15, 2), 1000)["effect", "ace"]
    assert ace.beyond_noise
    assert ace.change.low < 0.15 < ace.change.high
    assert ("effect", "ace") not in compared(aces_add(0, 2), aces_add(0, 2, aces=False), 20)


def test_a_sweep_finds_a_change_in_an_effect_and_its_report_has_none_of_deals_words():
    trials = [aces_add(0, 2), aces_add(0.15, 2), aces_add(0, 2, aces=False)]
    sweep, result = swept(trials, 1000, card="ace")
    _, strong, absent = result.values
    assert strong.effect == simulated(trials[1], 1000).cards[ACE].effect
    assert "effect" in strong.differs_in
    assert absent.effect is None

    pages = [
        sweep_report(simulated(trials[0], 5), result, sweep, DECK, ()).decode(),
        reported(trials[1], 200),
    ]
    for page in pages:
        text = page.partition("</style>")[2]
        assert "an experiment only where cards come by luck" in text
        assert not re.search("opening|dealt|banked|going first|for each player", text, re.IGNORECASE)
