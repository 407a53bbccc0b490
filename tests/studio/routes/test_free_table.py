"""The free table: what each change does, and what the page may learn."""

import io

import pytest
from PIL import Image

from support.decks import ROOT
from support.free_table import FreeTable, harbour, ids


@pytest.fixture
def table(deck):
    return FreeTable(harbour(deck)).start()


@pytest.fixture
def long_table(deck):
    """Its one pile has too many cards for a shuffle to leave them in order by chance."""
    return FreeTable(deck.cards(*(f"id: c{number}, name: C{number}" for number in range(40)))).start()


def test_there_is_no_table_until_one_is_set(deck):
    table = FreeTable(harbour(deck))
    assert table.view() is None
    assert table.studio.post("/table/shuffle", pile=1).status_code == 409


def test_each_kind_starts_as_a_face_down_pile_beside_a_place_for_discards(table):
    assert table.counts() == [("Ships", 6), ("Storms", 2), ("", 0)]
    assert ids(table.pile("Ships")["cards"]) == [None, None]
    assert sorted(ids(table.search("Ships"))) == ["ferry", "tug", "tug", "tug", "yawl", "yawl"]


def test_piles_start_in_rows_that_suit_the_screen(table):
    first, second, third = table.start(columns=2).view()["piles"]
    assert second["y"] == first["y"] and second["x"] - first["x"] > 63
    assert third["x"] == first["x"] and third["y"] - first["y"] > 88


def test_kinds_with_the_same_back_can_start_together():
    table = FreeTable(ROOT / "cards" / "far-lights").start(mixes_kinds=True)
    assert [name for name, _ in table.counts()] == ["Worlds", "Craft + Hazards", ""]


def test_a_games_cards_of_rules_lie_apart_and_face_up(deal):
    drawn, rules, _ = FreeTable(deal).start(mixes_kinds=True).view()["piles"]
    assert (drawn["count"], rules["count"]) == (106, 4)
    assert all(ids(rules["cards"]))


def test_flash_cards_start_with_their_questions_up(deck):
    deck.cards("id: dog, name: Dog, back: {design: answer, text: Perro}")
    assert ids(FreeTable(deck).start().view()["piles"][0]["cards"]) == ["dog"]


def test_flash_cards_keep_their_answers_down_when_they_are_shuffled_or_put_back(deck):
    table = FreeTable(
        deck.cards("id: dog, name: Dog, copies: 3, back: {design: answer, text: Perro}")
    ).start()
    pile, discards = (each["number"] for each in table.view()["piles"])
    table.do("flip", pile=pile).do("shuffle", pile=pile)
    assert ids(table.view()["piles"][0]["cards"]) == ["dog", "dog"]
    table.do("to-pile", pile=pile, count=3, onto=discards).do("to-pile", pile=discards, count=3, onto=pile)
    assert ids(table.view()["piles"][0]["cards"]) == ["dog", "dog"]


def test_cards_have_their_own_sizes_shapes_and_backs(deck):
    kinds = "kinds: {coin: {name: Coin, shape: round, size: 22 mm}, note: {name: Note, back: none}}"
    deck.cards("id: one, kind: coin, name: One", "id: memo, kind: note, name: Memo", settings=kinds)
    table = FreeTable(deck).start()
    coin, note = (pile["cards"][0] for pile in table.view()["piles"][:2])
    assert coin["outline"] == {"width": 22, "height": 22, "shape": "round", "corner_radius": 0}
    assert note["back"] is None
    back = Image.open(io.BytesIO(table.studio.get(f"/table/backs/{coin['back']}?width=100").data))
    assert (back.getpixel((0, 0))[3], back.getpixel((50, 50))[3]) == (0, 255)
    assert table.studio.get("/table/backs/99").status_code == 404


def test_cards_are_named_in_the_language_that_is_asked_for(deck):
    table = FreeTable(deck.as_deal(translated=True)).start()
    assert "Dinero" in [pile["name"] for pile in table.view()["piles"]]
    assert "Money" in [pile["name"] for pile in table.view(lang="en")["piles"]]


def test_a_shuffle_changes_the_order_and_every_cards_number(long_table):
    before = long_table.search("")
    after = long_table.do("shuffle", pile=long_table.number("")).search("")
    assert ids(before) not in ([f"c{number}" for number in range(40)], ids(after))
    assert sorted(ids(after)) == sorted(ids(before))
    assert {card["number"] for card in before}.isdisjoint(card["number"] for card in after)


def test_a_shuffle_hides_a_card_that_was_flipped(table):
    ships = table.number("Ships")
    table.do("flip", pile=ships).do("shuffle", pile=ships).do("flip-pile", pile=ships)
    table.do("to-table", pile=ships, count=6, x=0, y=200)
    for _ in range(6):
        assert table.newest_pile()["cards"][-1]["face"]
        table.do("to-hand", pile=table.newest_pile()["number"], seat=table.view()["turn"])


def test_found_cards_can_go_on_top_of_the_shuffled_rest(long_table):
    before = long_table.search("")
    long_table.do("shuffle-under", cards=[before[-1]["number"]], onto=long_table.number(""))
    top, *rest = ids(long_table.search(""))
    assert top == ids(before)[-1]
    assert rest != ids(before)[:-1] and sorted(rest) == sorted(ids(before)[:-1])


def test_a_deal_goes_round_from_the_player_whose_turn_it_is_until_the_pile_ends(table):
    table.start(["Ana", "Ben", "Cy", "Di"])
    order = ids(table.search("Ships"))
    table.do("give-turn", seat=table.seat("Di")["number"]).do("deal", pile=table.number("Ships"), count=2)
    hands = [sorted(ids(seat["cards"])) for seat in table.view()["seats"]]
    assert hands == [sorted([order[1], order[5]]), [order[2]], [order[3]], sorted([order[0], order[4]])]


def test_a_draw_takes_the_top_card(long_table):
    order = ids(long_table.search(""))
    long_table.do("to-hand", pile=long_table.number(""), seat=long_table.view()["turn"])
    assert (ids(long_table.view()["hand"]), ids(long_table.search(""))) == (order[:1], order[1:])


def test_a_card_is_flipped_alone_and_a_pile_as_a_whole(long_table):
    order = ids(long_table.search(""))
    pile = long_table.number("")
    assert ids(long_table.do("flip", pile=pile).pile("")["cards"]) == [None, order[0]]
    assert ids(long_table.do("flip-pile", pile=pile).pile("")["cards"]) == order[-2:]


def test_a_pile_slides_over_the_others_and_turns_either_way(table):
    ships = table.number("Ships")
    pile = table.do("slide", pile=ships, x=-30, y=70).do("turn", pile=ships, degrees=-90).newest_pile()
    assert (pile["name"], pile["x"], pile["y"], pile["angle"]) == ("Ships", -30, 70, 270)


def test_a_card_that_joins_a_pile_lies_as_the_pile_does_unless_told_otherwise(table):
    table.give("Ana", "Ships", "tug", "yawl", "ferry")
    tug, yawl, ferry = (card["number"] for card in table.view()["hand"])
    table.do("to-pile", cards=[tug], onto=table.number("Storms"))
    table.do("to-pile", cards=[yawl], onto=table.number("Storms"), side="up")
    table.do("to-pile", cards=[ferry], onto=table.number("Storms"), is_under=True)
    table.do("to-pile", cards=table.copies("Ships", "tug")[:1], onto=table.number("Discards"))
    assert ids(table.pile("Storms")["cards"]) == [None, "yawl"]
    assert ids(table.search("Storms")) == ["yawl", "tug", "gale", "gale", "ferry"]
    assert ids(table.pile("Discards")["cards"]) == ["tug"]


def test_only_a_pile_with_a_name_keeps_its_place_when_it_is_empty(table):
    for name in ("Market", ""):
        table.do("to-table", pile=table.number("Storms"), x=0, y=200)
        pile = table.newest_pile()["number"]
        table.do("name-pile", pile=pile, name=name).do("to-hand", pile=pile, seat=table.view()["turn"])
    assert table.counts() == [("Ships", 6), ("Storms", 0), ("", 0), ("Market", 0)]


def test_a_place_is_removed_only_while_it_is_empty(table):
    table.do("mark-place", name="  The   dock ", x=0, y=200)
    assert table.studio.post("/table/remove-place", pile=table.number("Ships")).status_code == 409
    assert table.do("remove-place", pile=table.number("The dock")).pile("The dock") is None


def test_stacked_starting_piles_become_one_to_which_all_their_cards_come_back(table):
    table.do("to-pile", pile=table.number("Storms"), count=2, onto=table.number("Ships"))
    table.give("Ben", "Ships + Storms", "gale", "tug")
    assert table.counts() == [("Ships + Storms", 6), ("", 0)]
    table.do("gather", pile=table.number("Ships + Storms"))
    assert (table.counts()[0], table.seat("Ben")["count"]) == (("Ships + Storms", 8), 0)


def test_a_hand_is_ordered_by_hand_or_as_the_deck_lists_its_cards(table):
    ana = table.give("Ana", "Ships", "ferry", "tug", "yawl").view()["turn"]
    table.do("to-hand", cards=[table.view()["hand"][2]["number"]], seat=ana, place=0)
    assert ids(table.view()["hand"]) == ["yawl", "ferry", "tug"]
    assert ids(table.do("sort-hand", seat=ana).view()["hand"]) == ["tug", "yawl", "ferry"]


def test_a_card_is_taken_from_a_hand_by_chance(table):
    table.give("Ben", "Storms", "gale", "gale")
    table.do("to-hand", any_of_seat=table.seat("Ben")["number"], seat=table.view()["turn"])
    assert (ids(table.view()["hand"]), table.seat("Ben")["count"]) == (["gale"], 1)


def test_a_hidden_hand_is_sent_only_to_its_player_on_their_turn(table):
    table.start(hides_hands=True).give("Ana", "Ships", "tug").give("Ben", "Ships", "yawl")
    ana, ben = table.seat("Ana")["number"], table.seat("Ben")["number"]

    def known(**query):
        text = table.studio.get("/table", query_string=query).text.lower()
        return [name for name in ("tug", "yawl", "ferry", "gale") if name in text]

    assert (known(), known(viewer=ben), known(viewer=ana)) == ([], [], ["tug"])
    table.do("give-turn", seat=ben)
    assert (known(viewer=ana), known(viewer=ben)) == ([], ["yawl"])


def test_cards_with_the_same_back_cannot_be_told_apart_face_down(long_table):
    assert len({card["back"] for card in long_table.search("")}) == 1


def test_the_hand_of_a_player_who_leaves_is_laid_face_down(table):
    table.give("Ana", "Ships", "tug", "yawl").give("Ben", "Ships", "ferry")
    players = [{"seat": table.seat("Ben")["number"], "name": "Benito"}, {"name": "Cy"}]
    view = table.do("seat-players", players=players, hides_hands=False).view()
    assert [seat["name"] for seat in view["seats"]] == ["Benito", "Cy"]
    assert (ids(view["hand"]), ids(view["piles"][-1]["cards"])) == (["ferry"], [None, None])


def test_counters_count_for_each_player_or_for_all_and_start_again_with_the_table(table):
    def values():
        view = table.view()
        return [[counter["value"] for counter in owner["counters"]] for owner in [*view["seats"], view]]

    table.do("add-counter", name="Life", start=20).do("add-counter", name="Round", start=1, is_shared=True)
    life = table.seat("Ben")["counters"][0]["number"]
    table.do("count", counter=life, seat=table.seat("Ben")["number"], amount=-23)
    table.do("count", counter=table.view()["counters"][0]["number"], amount=10**30)
    assert values() == [[20], [-3], [999_999]]
    table.start()
    assert values() == [[20], [20], [1]]
    table.do("remove-counter", counter=life)
    assert values() == [[], [], [1]]


def test_a_cards_counter_goes_with_it(table):
    ships = table.number("Ships")
    table.do("count-on-cards", pile=ships, amount=3).do("to-hand", pile=ships, seat=table.view()["turn"])
    assert (table.view()["hand"][0]["counter"], table.pile("Ships")["cards"][-1]["counter"]) == (3, 0)


def test_a_thirteenth_counter_is_refused_in_plain_words(table):
    replies = [table.studio.post("/table/add-counter", name="Gold") for _ in range(13)]
    assert [reply.status_code for reply in replies] == [200] * 12 + [400]
    assert replies[-1].json["message"] == "a table has room for 12 counters"


@pytest.mark.parametrize(
    ("change", "details", "status"),
    [
        ("start", {"players": []}, 400),
        ("start", {"players": [{}] * 11}, 400),
        ("start", {"players": ["Ana"]}, 400),
        ("start", {"players": [{}], "columns": 0}, 400),
        ("deal", {"count": 0}, 400),
        ("deal", {"count": True}, 400),
        ("slide", {"x": 10**9, "y": 0}, 400),
        ("slide", {"x": "1", "y": 0}, 400),
        ("to-table", {"x": 0, "y": 0, "side": "edge"}, 400),
        ("to-table", {"x": 0, "y": 0, "cards": [[]]}, 400),
        ("add-counter", {"name": "  "}, 400),
        ("to-table", {"x": 0, "y": 0, "cards": [9999]}, 409),
        ("to-hand", {"seat": 9999}, 409),
        ("to-pile", {"onto": 9999}, 409),
        ("count", {"counter": 9999, "amount": 1}, 409),
        ("juggle", {}, 404),
    ],
)
def test_an_impossible_change_is_refused_and_changes_nothing(table, change, details, status):
    before = table.page()
    assert table.studio.post(f"/table/{change}", pile=table.number("Ships"), **details).status_code == status
    assert table.page() == before
