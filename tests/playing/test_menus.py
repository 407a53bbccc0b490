from cardkit.playing.menus import Option, menu_of
from cardkit.playing.view import CardView, Move, View, Zone

THIEF = CardView("thief", "action", "Thief", 3, (), "Thief", "", None)
NOTE = CardView("note", "money", "Money", 1, (), "Money (1M)", "", None)
HAND = Zone("hand", 0, None, (THIEF, NOTE, THIEF), 3, False, "Hand", "", None)
VIEW = View(0, 1, 0, "?", (HAND,))


def move(notation, card, *steps):
    return Move("verb", card, None, None, notation, steps)


def test_moves_that_begin_alike_share_an_option_in_the_order_of_the_moves():
    thief, end = menu_of(
        [
            move("bank", THIEF, "Thief", "Bank it"),
            move("take 1", THIEF, "Thief", "Rob North", "Red"),
            move("end", None, "End"),
            move("take 2", THIEF, "Thief", "Rob North", "Blue"),
        ],
        VIEW,
    )
    assert end == Option("End", None, 0, "end", ())
    assert (thief.label, thief.card, thief.in_hand, thief.move) == ("Thief", THIEF, 2, None)
    bank, rob = thief.options
    assert (bank.move, rob.move) == ("bank", None)
    assert [(option.label, option.move) for option in rob.options] == [("Red", "take 1"), ("Blue", "take 2")]


def test_a_card_on_the_table_is_not_taken_for_its_copy_in_the_hand():
    [pay] = menu_of([move("pay", NOTE, "Money (1M) · from your bank")], VIEW)
    assert (pay.card, pay.in_hand) == (NOTE, 0)


def test_an_option_that_does_not_name_its_card_shows_none():
    [option] = menu_of([move("move", THIEF, "Move a card", "Thief")], VIEW)
    assert (option.card, option.options[0].card) == (None, None)
