"""Reads each change to the free table from its request, and has a service make it."""

from collections.abc import Callable

from flask import request

from cardkit.files import limits
from cardkit.studio.requests import bad_value, checked, sent, sent_choice, sent_number
from cardkit.studio.services.free_table import moving, piles, seats
from cardkit.studio.services.free_table.deck_cards import DeckCards
from cardkit.studio.services.free_table.starting import Setting
from cardkit.studio.services.free_table.table import (
    FARTHEST,
    LARGEST_COUNT,
    MOST_SEATS,
    NO_SEAT,
    Pile,
    Table,
    TableCard,
    within_count,
)

_USUAL_COLUMNS = 6
_MOST_COLUMNS = 100
_IS_FACE_UP_BY_SIDE = {"up": True, "down": False, "usual": None}


def sent_setting() -> Setting:
    """Returns the choices for a new table."""
    return Setting(
        players=_sent_players(),
        hides_hands=sent("hides_hands", bool, False),
        mixes_kinds=sent("mixes_kinds", bool, False),
        columns=sent_number("columns", 1, _MOST_COLUMNS, _USUAL_COLUMNS),
    )


def _to_hand(table: Table, _: DeckCards) -> None:
    place = None
    if _is_sent("place"):
        place = sent_number("place", 0, limits.FREE_TABLE_CARDS)
    moving.put_in_hand(table, _sent_cards(table), table.seat(sent("seat", int)), place)


def _to_pile(table: Table, deck: DeckCards) -> None:
    target = table.pile(sent("onto", int))
    moving.put_on_pile(table, _sent_cards(table), target, sent("is_under", bool, False), _sent_side(), deck)


def _to_table(table: Table, _: DeckCards) -> None:
    moving.put_on_table(table, _sent_cards(table), _sent_length("x"), _sent_length("y"), _sent_side())


def _deal(table: Table, _: DeckCards) -> None:
    moving.deal(table, _sent_pile(table), _sent_count())


def _slide(table: Table, _: DeckCards) -> None:
    piles.slide(table, _sent_pile(table), _sent_length("x"), _sent_length("y"))


def _shuffle(table: Table, deck: DeckCards) -> None:
    piles.shuffle(table, _sent_pile(table), deck)


def _shuffle_under(table: Table, deck: DeckCards) -> None:
    piles.shuffle_under(table, table.pile(sent("onto", int)), _sent_cards(table), deck)


def _flip(table: Table, _: DeckCards) -> None:
    piles.flip_top_card(_sent_pile(table))


def _flip_pile(table: Table, _: DeckCards) -> None:
    piles.flip_pile(_sent_pile(table))


def _turn(table: Table, _: DeckCards) -> None:
    piles.turn(_sent_pile(table), sent("degrees", int))


def _gather(table: Table, deck: DeckCards) -> None:
    piles.gather(table, _sent_pile(table), deck)


def _name_pile(table: Table, _: DeckCards) -> None:
    _sent_pile(table).name = _tidy_name(sent("name", str))


def _mark_place(table: Table, _: DeckCards) -> None:
    piles.mark_place(table, _required_name(), _sent_length("x"), _sent_length("y"))


def _remove_place(table: Table, _: DeckCards) -> None:
    piles.remove_place(table, _sent_pile(table))


def _count_on_cards(table: Table, _: DeckCards) -> None:
    for card in _sent_cards(table):
        card.counter = within_count(card.counter + sent("amount", int))


def _seat_players(table: Table, deck: DeckCards) -> None:
    seats.seat_players(table, _sent_players(), deck)
    table.hides_hands = sent("hides_hands", bool)


def _give_turn(table: Table, _: DeckCards) -> None:
    table.turn = table.seat(sent("seat", int)).number


def _sort_hand(table: Table, deck: DeckCards) -> None:
    seats.sort_hand(table.seat(sent("seat", int)), deck)


def _add_counter(table: Table, _: DeckCards) -> None:
    start = sent_number("start", -LARGEST_COUNT, LARGEST_COUNT, 0)
    seats.add_counter(table, _required_name(), start, sent("is_shared", bool, False))


def _count(table: Table, _: DeckCards) -> None:
    seats.count(table, table.counter(sent("counter", int)), sent("seat", int, NO_SEAT), sent("amount", int))


def _remove_counter(table: Table, _: DeckCards) -> None:
    table.counters.remove(table.counter(sent("counter", int)))


CHANGES: dict[str, Callable[[Table, DeckCards], None]] = {
    "to-hand": _to_hand,
    "to-pile": _to_pile,
    "to-table": _to_table,
    "deal": _deal,
    "slide": _slide,
    "shuffle": _shuffle,
    "shuffle-under": _shuffle_under,
    "flip": _flip,
    "flip-pile": _flip_pile,
    "turn": _turn,
    "gather": _gather,
    "name-pile": _name_pile,
    "mark-place": _mark_place,
    "remove-place": _remove_place,
    "count-on-cards": _count_on_cards,
    "seat-players": _seat_players,
    "give-turn": _give_turn,
    "sort-hand": _sort_hand,
    "add-counter": _add_counter,
    "count": _count,
    "remove-counter": _remove_counter,
}


def _sent_cards(table: Table) -> list[TableCard]:
    """A request names some `cards`, or a seat to take one from by chance, or the top `count` of a `pile`."""
    if _is_sent("cards"):
        return table.cards_numbered([checked(number, int, "cards") for number in sent("cards", list)])
    if _is_sent("any_of_seat"):
        return moving.random_card(table.seat(sent("any_of_seat", int)))
    return moving.top_cards(_sent_pile(table), _sent_count())


def _sent_players() -> list[seats.Player]:
    players = []
    for each in sent("players", list):
        player = checked(each, dict, "players")
        name = checked(player.get("name", ""), str, "players")
        players.append(seats.Player(_tidy_name(name), checked(player.get("seat", NO_SEAT), int, "players")))
    if not 1 <= len(players) <= MOST_SEATS:
        raise bad_value("players")
    return players


def _sent_pile(table: Table) -> Pile:
    return table.pile(sent("pile", int))


def _sent_count() -> int:
    return sent_number("count", 1, limits.FREE_TABLE_CARDS, 1)


def _sent_side() -> bool | None:
    return _IS_FACE_UP_BY_SIDE[sent_choice("side", list(_IS_FACE_UP_BY_SIDE), "usual")]


def _sent_length(name: str) -> int:
    return sent_number(name, -FARTHEST, FARTHEST)


def _is_sent(name: str) -> bool:
    return name in checked(request.get_json(), dict, name)


def _required_name() -> str:
    name = _tidy_name(sent("name", str))
    if not name:
        raise bad_value("name")
    return name


def _tidy_name(typed: str) -> str:
    return " ".join(typed.split())[: limits.PLAYER_NAME_CHARACTERS]
