"""Turns a free table into the values that are stored, and back."""

from collections.abc import Mapping
from typing import Any

from cardkit.studio.services.free_table.table import Counter, Pile, Seat, Table, TableCard

_Stored = Mapping[str, Any]


def table_json(table: Table) -> dict[str, object]:
    """Returns a table as plain values, which share nothing with it."""
    return {
        **vars(table),
        "piles": [_pile_json(pile) for pile in table.piles],
        "seats": [{**vars(seat), "hand": _cards_json(seat.hand)} for seat in table.seats],
        "counters": [_counter_json(counter) for counter in table.counters],
    }


def read_table(stored: _Stored) -> Table | None:
    """Returns the table that was stored, or None if its values are damaged."""
    try:
        table = Table(
            piles=[_read_pile(pile) for pile in stored["piles"]],
            seats=[_read_seat(seat) for seat in stored["seats"]],
            counters=[_read_counter(counter) for counter in stored["counters"]],
            turn=int(stored["turn"]),
            hides_hands=bool(stored["hides_hands"]),
            last_number=int(stored["last_number"]),
        )
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    if table.turn not in [seat.number for seat in table.seats]:
        return None
    return table


def _pile_json(pile: Pile) -> dict[str, object]:
    return {**vars(pile), "cards": _cards_json(pile.cards), "kinds": list(pile.kinds)}


def _cards_json(cards: list[TableCard]) -> list[dict[str, object]]:
    return [dict(vars(card)) for card in cards]


def _counter_json(counter: Counter) -> dict[str, object]:
    values = [{"seat": seat, "value": value} for seat, value in counter.values.items()]
    return {**vars(counter), "values": values}


def _read_pile(stored: _Stored) -> Pile:
    return Pile(
        number=int(stored["number"]),
        x=int(stored["x"]),
        y=int(stored["y"]),
        cards=[_read_card(card) for card in stored["cards"]],
        angle=int(stored["angle"]),
        name=str(stored["name"]),
        kinds=[str(kind) for kind in stored["kinds"]],
        is_for_discards=bool(stored["is_for_discards"]),
    )


def _read_seat(stored: _Stored) -> Seat:
    return Seat(int(stored["number"]), str(stored["name"]), [_read_card(card) for card in stored["hand"]])


def _read_card(stored: _Stored) -> TableCard:
    return TableCard(
        number=int(stored["number"]),
        id=str(stored["id"]),
        is_face_up=bool(stored["is_face_up"]),
        counter=int(stored["counter"]),
    )


def _read_counter(stored: _Stored) -> Counter:
    return Counter(
        number=int(stored["number"]),
        name=str(stored["name"]),
        start=int(stored["start"]),
        is_shared=bool(stored["is_shared"]),
        values={int(each["seat"]): int(each["value"]) for each in stored["values"]},
    )
