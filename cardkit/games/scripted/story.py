"""Tells what a move and the script have done, as one seat or everyone saw it."""

from collections.abc import Sequence
from itertools import groupby

from cardkit.diagnostics import InContext, Joined, Message, Plural, Verbatim, all_of, in_words
from cardkit.games.scripted.names import ScriptNames
from cardkit.games.scripted.positions import Choice, Event, Option, Position, is_seen
from cardkit.playing.words import without_needless_stop

_MOST_NAMED = 8  # cards in one sentence


class Story:
    """The story of the last move of a position, for some seats: a card is named if they have all seen it."""

    def __init__(
        self, position: Position, viewers: Sequence[int], names: ScriptNames, players: Sequence[str]
    ):
        self._position = position
        self._viewers = viewers
        self._names = names
        self._players = players

    def sentences(self) -> list[str]:
        """Returns a sentence for the choice, and one for each thing that followed."""
        events = self._position.story
        messages = []
        if choice := self._position.last_choice:
            option = choice.option(self._position.history.moves[-1])
            if events and _is_move_of(events[0], option):
                messages.append(self._moved_by(choice.seat, events[0]))
                events = events[1:]
            else:
                messages.append(self._chosen(choice, option))
        for (kind, zone), group in groupby(events, key=lambda event: (event.kind, event.zone)):
            messages += self._happened(kind, zone, list(group))
        return [without_needless_stop(in_words(message)) for message in messages]

    def _moved_by(self, seat: int, event: Event) -> Message:
        zone = self._zone(event.zone, unless_of=seat)
        return Message(
            "{player} moves {card} to {zone}.",
            player=self._players[seat],
            card=self._cards([event]),
            zone=zone,
        )

    def _chosen(self, choice: Choice, option: Option) -> Message:
        player = self._players[choice.seat]
        is_own = list(self._viewers) == [choice.seat]
        if choice.is_secret and not is_own:
            return Message("{player} chooses in secret.", player=player)
        if option.zone is not None and not (
            option.card is not None and (is_own or self._is_in_sight(option))
        ):
            return Message(
                "{player} chooses a card from {zone}.", player=player, zone=self._zone(option.zone)
            )
        label = option_label(option, self._position, self._names, self._players)
        return Message("{player} chooses: {option}.", player=player, option=label)

    def _is_in_sight(self, option: Option) -> bool:
        assert option.zone is not None
        pile = self._position.piles[option.zone]
        return pile.visibility == "public" or (
            pile.visibility == "owner" and list(self._viewers) == [pile.seat]
        )

    def _happened(self, kind: str, zone: int, events: list[Event]) -> list[Message]:
        match kind:
            case "move":
                return [Message("To {zone}: {cards}.", zone=self._zone(zone), cards=self._cards(events))]
            case "show":
                return [
                    Message("Shown in {zone}: {cards}.", zone=self._zone(zone), cards=self._cards(events))
                ]
            case "shuffle":
                return [Message("{zone} is shuffled.", zone=self._zone(zone))]
            case "roll":
                numbers = Joined(", ", [str(event.number) for event in events])
                return [Message("Rolled: {numbers}.", numbers=numbers)]
            case _:
                return [self._said(event) for event in events]

    def _said(self, event: Event) -> Message:
        text = " ".join(self._names.value(part, self._players) for part in event.parts)
        if text[-1:].isalnum():
            text += "."
        return Verbatim(text[:1].upper() + text[1:])

    def _cards(self, events: Sequence[Event]) -> Message:
        seen = [event.card for event in events if all(is_seen(event.seen_by, seat) for seat in self._viewers)]
        parts: list[Message] = []
        if len(seen) <= _MOST_NAMED:
            parts = [Verbatim(self._names.cards[card].label) for card in seen if card is not None]
        if unnamed := len(events) - len(parts):
            parts.append(Plural("{count} card", "{count} cards", count=unnamed))
        return all_of(parts)

    def _zone(self, number: int, unless_of: int | None = None) -> str:
        pile = self._position.piles[number]
        if pile.seat == unless_of:
            return self._names.zone(pile, self._players)
        return owned_zone(self._position, number, self._names, self._players)


def _is_move_of(event: Event, option: Option) -> bool:
    return event.kind == "move" and option.card is not None and event.card == option.card


def owned_zone(position: Position, number: int, names: ScriptNames, players: Sequence[str]) -> str:
    """Returns a zone's name, with that of its owner."""
    pile = position.piles[number]
    if pile.seat is None:
        return names.zone(pile, players)
    return f"{names.zone(pile, players)} ({players[pile.seat]})"


def option_label(option: Option, position: Position, names: ScriptNames, players: Sequence[str]) -> str:
    """Returns what the chooser is shown of an option."""
    if option.card is not None:
        return names.cards[option.card].label
    if option.seat is not None:
        return players[option.seat]
    if option.zone is not None and option.place is not None:
        zone = owned_zone(position, option.zone, names, players)
        label = InContext("an option", "{zone}: face-down card {number}", zone=zone, number=option.place + 1)
        return in_words(label)
    if option.number is not None:
        return option.number
    return names.heading(option.word or "?", players)
