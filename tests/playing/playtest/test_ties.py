import pytest

from cardkit.diagnostics import in_words
from cardkit.playing.playtest.sweep_wording import verdict

from support.lotteries import Lottery, compared, ended, reported, seated, simulated, swept

FAIR_SEATS = "No seat wins more often than chance explains."


def in_turn(*winners):
    """None is a game that reaches its turn limit."""

    def rule(table):
        seats = winners[table.number % len(winners)]
        return ended(seats or (), is_finished=seats is not None)

    return Lottery(rule)


def partners(table):
    return ended(table.chance.choice([(0, 2), (1, 3)]))


def test_a_shared_win_counts_for_each_seat_and_a_game_that_nobody_wins_is_finished():
    result = simulated(seated(in_turn([0], [0, 1], [], None)), 40)
    assert (result.wins_by_seat, result.wins_by_bot, result.finished) == ((20, 10), {"random": 20}, 30)
    assert (result.no_single_winner.value, result.unfinished.value) == (0.5, 0.25)
    assert result.findings[2].startswith("25.0% of games end in a shared win")
    assert result.findings[3] == "In 25.0% of games, the rules let nobody win."


def test_games_with_no_single_winner_are_shown_only_when_there_are_some():
    plain, tied = seated(in_turn([0], [1], None)), seated(in_turn([0], [0, 1]))
    assert simulated(plain, 6).no_single_winner is None
    assert "no single winner" not in reported(plain, 6)
    assert "<b>50.0%</b>with no single winner" in reported(tied, 6)
    assert ("no_single_winner", "") not in compared(plain, plain, 6)
    assert compared(plain, tied, 6)["no_single_winner", ""].change.value == 0.5


@pytest.mark.parametrize(
    "bots", ["random greedy random greedy", "random random greedy greedy", "greedy random random random"]
)
def test_partners_who_win_by_luck_favour_no_seat_and_no_bot(bots):
    findings = simulated(seated(Lottery(partners), bots.split()), 400).findings
    assert findings[2:] == (FAIR_SEATS,)


def test_a_seats_fair_share_allows_for_shared_wins_and_for_games_that_nobody_wins():
    """Of every four games two have two winners, so each of four seats should win one."""
    findings = simulated(seated(in_turn([0, 2], [], [0, 2], None), 4), 200).findings
    assert findings[-1].endswith("seat 3 wins 50%, seat 4 wins 0%, where 25% would be fair.")


def test_a_bots_fair_share_allows_for_its_partner_and_for_games_that_nobody_wins():
    """One seat of four is in half of the winning pairs, and four games in five have winners."""

    def rule(table):
        if table.number % 5 == 0:
            return ended(is_finished=table.number % 2)
        seat = table.bots.index("greedy")
        return ended([seat, (seat + 2) % 4])

    findings = simulated(seated(Lottery(rule), ["greedy", "random", "random", "random"]), 200).findings
    assert findings[-2:] == (FAIR_SEATS, "The bot greedy wins 80% of games, more than its fair 40%.")


def test_a_sweep_gives_no_seat_an_advantage_for_ties_and_says_that_they_differ():
    trials = [seated(in_turn([0], [1], [2]), 3), seated(in_turn([0, 1], [2, 0], [1, 2], [], [0, 1, 2]), 3)]
    sweep, result = swept(trials, 60)
    assert [each.seat_advantage.value for each in result.values] == [0, 0]
    assert [each.no_single_winner.value for each in result.values] == [0, 1]
    assert "more games have no single winner with 2 than with 1" in in_words(verdict(result, sweep))


def test_a_remark_on_the_bots_comes_last_even_if_no_game_finishes():
    game = Lottery(lambda table: ended(is_finished=False), remark="They guess.")
    assert simulated(seated(game), 5).findings[-1] == "They guess."
    sweep, result = swept([seated(game), seated(in_turn([0]))], 5)
    assert in_words(verdict(result, sweep)).endswith("They guess.")
