"""Puts a scripted game into words, and lays out its table."""

from collections.abc import Sequence
from dataclasses import replace

from cardkit.deck.model import Deck
from cardkit.diagnostics import InContext, Message, Plural, in_words
from cardkit.games.scripted.names import ScriptNames
from cardkit.games.scripted.positions import Counter, Option, Pile, Position, SeatView
from cardkit.games.scripted.story import Story, option_label, owned_zone
from cardkit.playing.table import (
    HAND,
    Consequence,
    Deed,
    Pick,
    Seat,
    Spot,
    Table,
    TableMove,
    TableZone,
    table_card,
)
from cardkit.playing.view import COUNTER, CardView, Move, View, Zone

_USUAL_QUESTION = InContext("in a scripted game", "What do you choose?")
_QUESTION_OF_PLAYERS = InContext("in a scripted game", "Whom do you choose?")


class ScriptNarrator:
    """The narrator of one scripted deck. It can be sent to another process."""

    def __init__(self, deck: Deck) -> None:
        self._names = ScriptNames(deck)

    def view(self, view: SeatView, names: Sequence[str]) -> View:
        """Returns a seat's view as plain data. Each variable of `game` is a zone with no cards."""
        position = view.position
        kinds = _kinds_of(position.piles)
        zones = [self._zone(pile, kind, names) for pile, kind in zip(view.piles, kinds, strict=True)]
        zones += [self._counter_zone(counter, names) for counter in position.counters]
        return View(view.seat, position.turn, position.turn_of, self._question(view, names), tuple(zones))

    def offer(self, view: SeatView, move: Option, names: Sequence[str]) -> Move:
        """Returns an option as plain data."""
        card = None if move.card is None else self._names.cards[move.card]
        return Move(_verb(move), card, None, move.seat, move.notation, (self._label(view, move, names),))

    def tell(self, view: SeatView, move: Option, names: Sequence[str]) -> str:
        """Says nothing, since only what follows from a choice settles how much of it is seen."""
        return ""

    def consequences(self, view: SeatView, names: Sequence[str], is_for_everyone: bool) -> list[Consequence]:
        """Tells a move and all that the script did next."""
        viewers = range(len(names)) if is_for_everyone else [view.seat]
        return [Consequence(text) for text in Story(view.position, viewers, self._names, names).sentences()]

    def deed(self, view: SeatView, move: Option) -> Deed:
        """Returns the seat that a move names, unless that is a secret."""
        choice = view.position.choice
        if move.seat is None or choice is None or choice.is_secret:
            return Deed()
        return Deed(targets=(move.seat,))

    def table(self, view: SeatView, moves: Sequence[Option], names: Sequence[str]) -> Table:
        """Returns a seat's table, on which a card that can be chosen is clicked where it lies."""
        position = view.position
        keys = _keys_of(position.piles)
        zones: dict[int | None, list[TableZone]] = {seat: [] for seat in (None, *range(len(names)))}
        for pile, key in zip(view.piles, keys, strict=True):
            zones[pile.seat].append(self._table_zone(pile, key, names))

        hand = next((zone.cards for zone in zones[view.seat] if zone.key == HAND), ())
        return Table(
            viewer=view.seat,
            turn=position.turn,
            turn_of=position.turn_of,
            question=self._question(view, names),
            seats=tuple(self._seat(view, seat, zones[seat], names) for seat in range(len(names))),
            piles=tuple(zones[None]),
            hand=hand,
            moves=tuple(TableMove(move.notation, (self._pick(view, move, keys, names),)) for move in moves),
            statuses=self._statuses(position, None, names),
        )

    def _question(self, view: SeatView, names: Sequence[str]) -> str:
        choice = view.position.choice
        if choice is None or choice.seat != view.seat:
            return ""
        if choice.question:
            return self._names.heading(choice.question, names)
        if choice.options[0].seat is not None:
            return in_words(_QUESTION_OF_PLAYERS)
        return in_words(_USUAL_QUESTION)

    def _label(self, view: SeatView, move: Option, names: Sequence[str]) -> str:
        """Menus go by labels, so no two options of a choice may have the same."""
        position = view.position
        assert position.choice is not None
        label = option_label(move, position, self._names, names)
        alike = [
            each
            for each in position.choice.options
            if option_label(each, position, self._names, names) == label
        ]
        if len(alike) == 1:
            return label
        if move.zone is not None and len({each.zone for each in alike}) == len(alike):
            return f"{label} · {owned_zone(position, move.zone, self._names, names)}"
        return f"{label} [{move.notation}]"

    def _seen_cards(self, pile: Pile) -> tuple[CardView, ...]:
        cards = [card for card in pile.cards if card is not None]
        if pile.visibility == "owner":
            cards.sort()  # as people sort a hand; and the order of a rival's is not seen
        return tuple(self._names.cards[card] for card in cards)

    def _zone(self, pile: Pile, kind: str, names: Sequence[str]) -> Zone:
        label = self._names.zone(pile, names)
        return Zone(
            kind, pile.seat, None, self._seen_cards(pile), len(pile.cards), False, label, _size(pile), None
        )

    def _counter_zone(self, counter: Counter, names: Sequence[str]) -> Zone:
        label = self._names.heading(counter.name, names)
        return Zone(
            COUNTER, counter.seat, None, (), 0, False, label, self._names.value(counter.value, names), None
        )

    def _table_zone(self, pile: Pile, key: str, names: Sequence[str]) -> TableZone:
        zone = TableZone(
            key=key,
            label=self._names.zone(pile, names),
            note=_size(pile),
            ink=None,
            cards=tuple(table_card(card) for card in self._seen_cards(pile)),
            size=len(pile.cards),
            is_complete=False,
        )
        if pile.top is None:
            return zone
        return replace(zone, back=self._names.backs[pile.top])

    def _seat(self, view: SeatView, seat: int, zones: Sequence[TableZone], names: Sequence[str]) -> Seat:
        others = tuple(zone for zone in zones if zone.key != HAND)
        shown = Seat(names[seat], "", 0, others, statuses=self._statuses(view.position, seat, names))
        for hand in zones:
            if hand.key == HAND:
                known_cards = () if seat == view.seat else hand.cards
                shown = replace(shown, note=hand.note, hand_size=hand.size, known_cards=known_cards)
        return shown

    def _statuses(self, position: Position, seat: int | None, names: Sequence[str]) -> tuple[str, ...]:
        zones = [self._counter_zone(counter, names) for counter in position.counters if counter.seat == seat]
        return tuple(f"{zone.label}: {zone.note}" for zone in zones)

    def _pick(self, view: SeatView, move: Option, keys: Sequence[str], names: Sequence[str]) -> Pick:
        label = self._label(view, move, names)
        if move.card is None or move.zone is None:
            return Pick(label)
        spot = Spot(view.position.piles[move.zone].seat, keys[move.zone], self._names.cards[move.card].id)
        return Pick(label, spot, is_card=True)


def _size(pile: Pile) -> str:
    size: Message = Plural("{count} card", "{count} cards", count=len(pile.cards))
    return in_words(size)


def _kinds_of(piles: Sequence[Pile]) -> list[str]:
    """A seat's hand is the first zone that only it sees, unless the script has given another that name."""
    private = [pile.name for pile in piles if pile.visibility == "owner"]
    hand = HAND
    if private and not any(pile.name == HAND for pile in piles):
        hand = private[0]
    kinds = []
    seats_with_a_hand = set()
    for pile in piles:
        if pile.name == hand and pile.seat is not None and pile.seat not in seats_with_a_hand:
            seats_with_a_hand.add(pile.seat)
            kinds.append(HAND)
        else:
            kinds.append(pile.name)
    return kinds


def _keys_of(piles: Sequence[Pile]) -> list[str]:
    """Names may be missing or repeated, and keys may not."""
    return [kind if kind == HAND else f"zone-{number}" for number, kind in enumerate(_kinds_of(piles))]


def _verb(move: Option) -> str:
    if move.card is not None:
        return "card"
    if move.place is not None:
        return "hidden"
    if move.seat is not None:
        return "player"
    return move.word or move.number or ""
