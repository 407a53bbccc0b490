"""The bundled Far Lights plays as its rulebook and its cards say."""

import pytest
import yaml

from cardkit.diagnostics import DeckError

from support.decks import ROOT
from support.whole_games import Dealer, copy_of

BOX = yaml.safe_load((ROOT / "cards/far-lights/box.yaml").read_bytes())["cards"]
WORLDS = [card for card, listed in BOX.items() if listed["kind"] == "world"]
CRAFT_AND_HAZARDS = [card for card, listed in BOX.items() for _ in range(listed.get("copies", 0))]


def with_on_top(top, cards):
    rest = list(cards)
    for card in top:
        rest.remove(card)
    return top + rest


def dealt(sky, pile="", players=2, **rules):
    """`sky` and `pile` name the top cards of the worlds and of the flight pile."""
    flight_pile = list(CRAFT_AND_HAZARDS)
    for _ in range(players):
        flight_pile.remove("scout")
    shuffles = with_on_top(sky.split(), WORLDS), with_on_top(pile.split(), flight_pile)
    return Dealer("far-lights", players, **rules).deal(*shuffles)


def flown(target, pile, **rules):
    """The first player aims at a world, and turns up all the cards of `pile`."""
    return dealt(target, pile, **rules).play(target + " turn-up" * len(pile.split()))


def with_only(deck, cards):
    """Makes a copy of the deck in which all other cards have no copies."""
    catalogue = copy_of("far-lights", deck).values()
    for card in catalogue["cards"]:
        if card["id"] not in cards:
            card["copies"] = 0
    deck.write(yaml.safe_dump(catalogue))


def gauges(table):
    return {"thrust": int(table.counter("Thrust")), "damage": int(table.counter("Damage"))}


# Get ready


def test_the_game_starts_with_three_worlds_in_the_sky_and_a_scout_in_each_hand():
    table = dealt("forge pearl cinder", players=4)
    assert (table.decider, table.options) == (1, {"forge", "pearl", "cinder"})
    assert [table.cards("hand", player) for player in (1, 2, 3, 4)] == [["scout"]] * 4
    assert (table.size("worlds"), table.size("deck")) == (12 - 3, 28 + 14 - 4)


def test_starting_hands_cannot_hold_more_scouts_than_there_are():
    with pytest.raises(DeckError, match="too few Scouts"):
        Dealer("far-lights", 3, starting_hand=2).deal()


@pytest.mark.parametrize("last_step", ["turn-up", "scout comet"])
def test_the_discards_become_the_flight_pile_as_soon_as_its_last_card_is_taken(deck, last_step):
    with_only(deck, [*WORLDS, "scout", "comet"])
    table = Dealer(deck, 2, starting_hand=2).deal(WORLDS, ["comet", "comet", "scout", "comet"])
    table.play("glimmer turn-up turn-up turn-back  glimmer turn-up leave-it")
    assert (table.size("deck"), table.size("discards")) == (1, 2)
    table.play(last_step)
    # A card that a Scout discards is among those that are shuffled.
    assert (table.size("deck"), table.size("discards")) == (2 if last_step == "turn-up" else 3, 0)


# Aim and fly


def test_a_step_is_to_turn_up_a_card_or_play_a_craft_or_turn_back():
    assert dealt("pearl").play("pearl").options == {"turn-up", "scout", "turn-back"}


def test_the_rulebooks_example_lands_on_glimmer():
    table = dealt("glimmer", "fusion-rocket ice-miner asteroid-field")
    table.play("glimmer turn-up turn-back fusion-rocket  glimmer turn-back  glimmer turn-up turn-up")
    assert gauges(table) == {"thrust": 4, "damage": 2}
    assert table.play("fusion-rocket").cards("claimed", 1) == ["glimmer"]


@pytest.mark.parametrize(
    ("craft", "suited"),
    [
        ("solar-sail", "cinder"),
        ("ice-miner", "glimmer"),
        ("cloud-skimmer", "marmalade"),
        ("seed-ship", "pearl"),
    ],
)
def test_a_craft_has_double_thrust_only_towards_its_own_climate(craft, suited):
    for target in ("cinder", "glimmer", "marmalade", "pearl"):
        assert gauges(flown(target, craft))["thrust"] == (4 if target == suited else 2), target


def test_no_craft_has_double_thrust_towards_a_climate_that_a_designer_has_added(deck):
    copy_of("far-lights", deck).replace("climate: Ice", "climate: Desert")
    table = Dealer(deck, 2, starting_hand=0).deal(WORLDS, with_on_top(["ice-miner"], CRAFT_AND_HAZARDS))
    assert gauges(table.play("hoarfrost turn-up"))["thrust"] == 2


@pytest.mark.parametrize(
    ("card", "thrust", "damage"),
    [("fusion-rocket", 4, 1), ("comet", 1, 1), ("black-hole", 3, 3), ("dust-cloud", 0, 1)],
)
def test_a_number_that_a_cards_text_repeats_counts_once(card, thrust, damage):
    assert gauges(flown("pearl", card)) == {"thrust": thrust, "damage": damage}


# End your flight


def test_thrust_that_equals_the_distance_lands_and_keeps_no_craft():
    table = dealt("lagoon pearl forge tempest", "seed-ship ice-miner").play("lagoon turn-up turn-up")
    assert table.cards("claimed", 1) == ["lagoon"]
    assert table.cards("hand", 1) == ["scout"]
    assert table.cards("discards") == ["ice-miner", "seed-ship"]
    assert (table.decider, table.options) == (2, {"pearl", "forge", "tempest"})


def test_damage_is_checked_before_thrust():
    table = flown("lagoon", "fusion-rocket black-hole").play("fusion-rocket")
    assert table.cards("claimed", 1) == []
    assert "lagoon" in table.cards("sky")


def test_a_wreck_keeps_one_of_the_craft_with_the_lowest_number_in_the_corner():
    table = flown("new-haven", "seed-ship ice-miner fusion-rocket black-hole")
    assert table.options == {"seed-ship", "ice-miner"}
    assert table.play("seed-ship").cards("hand", 1) == ["scout", "seed-ship"]
    assert table.decider == 2


def test_a_wreck_never_keeps_a_hazard():
    table = flown("pearl", "comet black-hole")
    assert (table.decider, table.cards("hand", 1)) == (2, ["scout"])


def kept_on_turning_back(target, pile):
    table = flown(target, pile, hand_limit=9).play("turn-back")
    while table.decider == 1:
        table.play(min(table.options - {"keep-no-more"}))
    return table.size("hand", 1) - 1


def test_turning_back_keeps_two_craft():
    assert kept_on_turning_back("pale-crown", "seed-ship seed-ship seed-ship") == 2


def test_whoever_turns_back_may_keep_fewer():
    table = flown("pale-crown", "seed-ship comet solar-sail").play("turn-back")
    assert table.options == {"seed-ship", "solar-sail", "keep-no-more"}
    table.play("solar-sail keep-no-more")
    assert table.cards("hand", 1) == ["scout", "solar-sail"]
    assert table.cards("discards") == ["comet", "seed-ship"]


def test_a_hand_is_discarded_down_to_three_cards():
    table = flown("great-halo", "seed-ship seed-ship ice-miner").play(
        "turn-back seed-ship seed-ship ice-miner"
    )
    assert (table.decider, table.options) == (1, {"scout", "seed-ship", "ice-miner"})
    assert table.play("scout").cards("hand", 1) == ["ice-miner", "seed-ship", "seed-ship"]
    assert table.decider == 2


# Worlds


def test_hoarfrost_keeps_one_craft():
    table = flown("hoarfrost", "ice-miner fusion-rocket")
    assert table.options == {"ice-miner", "fusion-rocket"}
    assert table.play("fusion-rocket").cards("hand", 1) == ["fusion-rocket", "scout"]
    assert table.decider == 2


def test_marmalade_keeps_two_craft():
    table = flown("marmalade", "seed-ship ice-miner cloud-skimmer").play("seed-ship")
    assert table.options == {"ice-miner", "cloud-skimmer"}
    table.play("ice-miner")
    assert (table.decider, table.cards("hand", 1)) == (2, ["ice-miner", "scout", "seed-ship"])


def test_cinder_makes_each_rival_discard_a_craft():
    table = flown("cinder", "solar-sail solar-sail", players=3)
    assert table.decider == 2
    assert table.play("scout").decider == 3
    table.play("scout")
    assert [table.size("hand", player) for player in (1, 2, 3)] == [1, 0, 0]


def test_ember_twins_gives_one_more_turn():
    table = flown("ember-twins", "solar-sail solar-sail solar-sail")
    assert (table.decider, table.cards("claimed", 1)) == (1, ["ember-twins"])
    assert table.play("glimmer turn-back").decider == 2


def test_no_craft_may_be_played_on_the_way_to_forge():
    assert flown("forge", "").options == {"turn-up", "turn-back"}


def test_a_flight_to_tempest_starts_with_one_damage():
    assert gauges(flown("tempest", "")) == {"thrust": 0, "damage": 1}
    assert flown("tempest", "black-hole").decider == 2


def test_turning_back_from_great_halo_keeps_one_more():
    assert kept_on_turning_back("great-halo", "seed-ship seed-ship seed-ship seed-ship") == 3


def test_nobody_turns_back_on_the_way_to_new_haven():
    assert flown("new-haven", "comet").options == {"turn-up", "scout"}


# Craft and hazards


def test_a_scout_shows_the_top_card_to_its_player_alone():
    table = dealt("pearl", "black-hole").play("pearl scout")
    assert table.options == {"black-hole", "leave-it"}
    assert "Black Hole" not in str(table.match.view(1))


@pytest.mark.parametrize(("choice", "next_card"), [("black-hole", "comet"), ("leave-it", "black-hole")])
def test_a_scout_may_discard_the_top_card(choice, next_card):
    table = dealt("pearl", "black-hole comet").play(f"pearl scout {choice} turn-up")
    assert table.cards("flight") == [next_card, "scout"]


def test_a_scout_that_is_turned_up_works_as_one_that_is_played():
    assert dealt("pearl", "scout comet").play("pearl turn-up").options == {"comet", "leave-it"}


def test_a_repair_drone_may_discard_any_hazard_with_its_damage_and_its_thrust():
    table = flown("new-haven", "comet asteroid-field ice-miner repair-drone")
    assert table.options == {"comet", "asteroid-field", "no-repair"}
    assert gauges(table.play("comet")) == {"thrust": 2 + 1, "damage": 2}


def test_a_repair_comes_before_the_check_and_so_can_cost_a_landing():
    pile = "black-hole ice-miner repair-drone"
    assert flown("lagoon", pile).play("no-repair").cards("claimed", 1) == ["lagoon"]
    assert flown("lagoon", pile).play("black-hole").cards("claimed", 1) == []


def test_a_dust_cloud_forces_one_card_to_be_turned_up():
    table = dealt("pearl", "dust-cloud ice-miner").play("pearl turn-up")
    assert table.options == {"turn-up"}
    assert table.play("turn-up").options == {"turn-up", "scout", "turn-back"}


def test_a_solar_flare_costs_a_craft_from_the_hand_if_there_is_one():
    table = dealt("pearl", "solar-flare solar-flare").play("pearl turn-up")
    assert table.options == {"scout"}
    assert table.play("scout").cards("discards") == ["scout"]
    assert table.play("turn-up").decider == 2


def test_a_solar_flare_that_wrecks_the_flight_still_costs_a_craft():
    assert flown("pearl", "asteroid-field solar-flare").play("scout").size("hand", 1) == 0


@pytest.mark.parametrize(
    ("target", "pile", "kept"),
    [
        ("pale-crown", "seed-ship seed-ship seed-ship seed-ship asteroid-field", 3),
        ("pale-crown", "seed-ship seed-ship seed-ship asteroid-field seed-ship", 2),
        ("great-halo", "seed-ship seed-ship seed-ship seed-ship ice-miner asteroid-field", 4),
    ],
)
def test_turning_back_straight_after_an_asteroid_field_keeps_one_more(target, pile, kept):
    assert kept_on_turning_back(target, pile) == kept


# Who wins


def ended(deck, *owned, **rules):
    """Plays a game with no hazards, in which each player claims the worlds that are named for them."""
    wanted = [set(worlds.split()) for worlds in owned]
    worlds = set.union(*wanted)
    with_only(deck, [*worlds, "solar-sail", "ice-miner", "cloud-skimmer", "seed-ship"])
    table = Dealer(deck, len(owned), sky=12, starting_hand=0, **rules).deal()
    while not table.is_over:
        own_worlds = table.options & wanted[table.decider - 1]
        if own_worlds:
            # New Haven goes first, since nobody could turn back from it.
            table.play("new-haven" if "new-haven" in own_worlds else max(own_worlds))
        elif table.options <= worlds:
            table.play(min(table.options) + " turn-back")
        elif "turn-up" in table.options:
            table.play("turn-up")
        else:
            table.play(min(table.options))
    return table


@pytest.mark.parametrize(
    ("worlds", "stars"),
    [
        ("forge", 6 + 1),
        ("forge cinder ember-twins", 6 + 2 + 3 + 1),
        ("new-haven forge tempest pale-crown", 8 + 6 + 5 + 5 + 4),
        ("glimmer forge", 3 + 6 + 2),
        ("glimmer tempest great-halo", (3 + 2) + 5 + 6 + 2),
        ("pale-crown glimmer hoarfrost", (5 + 2) + 3 + 2 + 1),
        ("lagoon forge", 2 + 6 + 2),
        ("lagoon pearl new-haven", (2 + 4) + 2 + 8 + 1),
    ],
)
def test_a_player_scores_the_corners_and_the_texts_of_their_worlds_and_each_climate(deck, worlds, stars):
    assert ended(deck, worlds, "").scores[0] == stars


def test_pearl_counts_the_craft_in_hand_with_those_kept_on_the_last_landing(deck):
    # Pearl is claimed first, and Marmalade then keeps two craft.
    assert ended(deck, "pearl marmalade", "").scores[0] == (2 + 2) + 3 + 2


def test_each_player_adds_a_star_for_everyone_who_started_before_them(deck):
    assert ended(deck, "forge", "great-halo", "", "").scores == [7, 7 + 1, 2, 3]


def test_the_most_distant_world_breaks_a_tie(deck):
    table = ended(deck, "new-haven cinder", "forge ember-twins", seat_bonus=2)
    assert (table.scores, table.winners) == ([8 + 2 + 2, 6 + 3 + 1 + 2], [1])


def test_a_tie_in_distance_too_shares_the_victory(deck):
    table = ended(deck, "glimmer", "marmalade", seat_bonus=0)
    assert (table.scores, table.winners) == ([4, 4], [1, 2])
