"""The bundled Crazy Eights plays as its rulebook says."""

from random import Random

import pytest

from support.whole_games import PACK, Dealer, copy_of, dealt_round, ids


def dealt(*hands, starter, draws="", deck="crazy-eights", pack=PACK, **rules):
    """The rest of the pack lies under the `draws`."""
    top = dealt_round([ids(hand) for hand in hands]) + ids(starter) + ids(draws)
    dealer = Dealer(deck, len(hands), hand_size=len(hands[0].split()), **rules)
    return dealer.deal(top + [card for card in pack if card not in top])


def these(words):
    return set(ids(words))


@pytest.fixture
def six_cards(deck):
    """What `dealt` needs for a pack that runs out at once. Naming clubs, which it lacks, blocks it."""
    copy_of("crazy-eights", deck)
    deck.replace("[spades, hearts, diamonds, clubs]", "[spades, hearts]")
    deck.replace("[Ace, 2..10, Jack, Queen, King]", "[2, 3, 8]")
    return {"deck": deck, "pack": ids("2S 3S 8S 2H 3H 8H")}


def test_each_player_gets_five_cards_and_one_is_turned_up():
    table = Dealer("crazy-eights", 3).deal()
    assert [table.size("hand", player) for player in (1, 2, 3)] == [5, 5, 5]
    assert (table.size("discards"), table.size("deck")) == (1, 52 - 15 - 1)


def test_a_player_may_match_the_suit_or_the_rank_or_play_an_eight_or_draw():
    table = dealt("2C KH 8D 5S", "3C 4C 5C 6C", starter="KC")
    assert table.options == these("2C KH 8D draw")


def test_a_card_of_the_same_rank_changes_the_suit():
    table = dealt("KH 2S", "3C 3H", starter="KC").play("KH")
    assert (table.decider, table.options) == (2, these("3H draw"))


def test_whoever_plays_an_eight_names_the_suit():
    table = dealt("8D 2S 3S", "3C 3D 3H", starter="KC").play("8D")
    assert (table.decider, table.options) == (1, {"spades", "hearts", "diamonds", "clubs"})
    assert table.play("hearts").options == these("3H draw")


def test_an_eight_that_starts_the_discards_keeps_its_own_suit():
    assert dealt("2D 2S", "3C 3H", starter="8D").options == these("2D draw")


def test_the_wild_rank_is_a_rule():
    assert dealt("8D 2S", "3C 3H", starter="KC", wild_rank=2).options == these("2S draw")


def test_drawing_ends_the_turn_even_if_the_card_could_be_played():
    table = dealt("2D 2S", "3C 3H", starter="KC", draws="4C").play("draw")
    assert table.cards("hand", 1) == sorted(ids("2D 2S 4C"))
    assert table.decider == 2


@pytest.mark.parametrize("last_card", ["2C", "8D"])
def test_playing_the_last_card_wins_at_once(last_card):
    assert dealt("2D", last_card, "3H", starter="KC").play(f"draw {last_card}").winners == [2]


def test_with_no_draw_pile_a_player_who_can_play_must(six_cards):
    table = dealt("2S 3S", "8S 3H", starter="2H", **six_cards).play("draw")
    assert table.options == these("8S 3H")


def test_when_all_pass_the_fewest_cards_win(six_cards):
    table = dealt("8S 2S", "3S 3H", starter="8H", **six_cards).play("8S clubs draw")
    assert table.options == {"pass"}
    table.play("pass pass")
    assert (table.scores, table.winners) == ([1, 3], [1])


def test_passes_with_a_play_between_them_do_not_end_the_game(six_cards):
    table = dealt("8S 2S", "8H 3S", starter="3H", **six_cards).play("8S clubs draw pass 8H clubs pass")
    assert not table.is_over


@pytest.mark.parametrize("players", [2, 6])
def test_even_players_who_draw_whenever_they_may_come_to_an_end(players):
    dealer = Dealer("crazy-eights", players)
    for seed in range(3):
        table = dealer.deal(seed=seed)
        while "draw" in table.options:
            table.play("draw")
        assert table.play_at_random(Random(seed)).winners
