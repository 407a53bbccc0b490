"""Works out the exact chances of drawing cards, by counting hands.

A want is "at least N of these cards". The chance that a hand meets some wants is the number of hands
that do, over the number of all hands. Wants may overlap, so the wanted cards are sorted into groups
by which wants name them. Going through the groups one at a time, a table keeps the number of ways to
have picked so many cards with each want met so far. The rest of a hand is then filled with any of the
cards that nobody wants.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import comb
from random import Random
from typing import NamedTuple

from cardkit.deck.model import Card, Deck
from cardkit.diagnostics import (
    ArgumentError,
    Diagnostic,
    Diagnostics,
    Message,
    all_of,
    in_words,
    one_of,
    quoted,
    suggest,
    whole_file,
)

_USUAL_HAND = 5
_USUAL_DRAW = 1


@dataclass(frozen=True)
class OddsQuestion:
    """What to work out. A hand or a draw that is None is as the deck's rules say."""

    wants: Mapping[str, int]  # the least to draw, by ids with commas between them
    last_turn: int
    hand: int | None
    draw: int | None
    samples: int
    seed: int

    def __post_init__(self) -> None:
        numbers = (self.last_turn, self.hand, self.draw, self.samples)
        is_any_negative = any(number is not None and number < 0 for number in numbers)
        if is_any_negative or any(least < 1 for least in self.wants.values()):
            raise ArgumentError(Message("numbers cannot be negative, and a want is for 1 card or more"))


@dataclass(frozen=True)
class Chance:
    """The chance of having met one want, or several together, by each turn."""

    name: str
    copies: int  # of the cards that count towards it
    by_turn: tuple[float, ...]  # entry 0 is the opening hand


@dataclass(frozen=True)
class OddsResult:
    """The chances that were asked for, and any sample hands."""

    total: int  # cards in the pile
    drawn: tuple[int, ...]  # cards seen by each turn
    chances: tuple[Chance, ...]
    hands: tuple[tuple[str, ...], ...]  # sample opening hands, by card id
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class _Want:
    name: str
    cards: frozenset[Card]
    least: int = 1


def work_out_odds(deck: Deck, question: OddsQuestion, diagnostics: Diagnostics) -> OddsResult:
    """Returns the chance of each want and of all together; with no wants, that of each kind and card."""
    pile = [card for card in deck.printed if deck.ruleset is None or deck.ruleset.is_played(card)]
    total = sum(card.copies for card in pile)
    hand = _number_of_cards(question.hand, deck.rules.get("starting_hand"), _USUAL_HAND)
    draw = _number_of_cards(question.draw, deck.rules.get("draw"), _USUAL_DRAW)
    drawn = tuple(min(total, hand + draw * turn) for turn in range(question.last_turn + 1))

    wants = [_read_want(ids, least, deck, pile, diagnostics) for ids, least in question.wants.items()]
    diagnostics.stop_on_error()
    if not wants:
        wants = _each_kind_and_card(deck, pile)
    chances = [_chance([want], total, drawn) for want in wants]
    if len(question.wants) > 1:
        chances.append(_chance(wants, total, drawn))

    hands = _sample_hands(pile, drawn[0], question)
    return OddsResult(total, drawn, tuple(chances), hands, diagnostics.found)


def _number_of_cards(asked: int | None, rule: object, usual: int) -> int:
    if asked is not None:
        return asked
    if type(rule) is int and rule >= 0:  # a deck with no ruleset may have any value under that name
        return rule
    return usual


def _sample_hands(pile: list[Card], size: int, question: OddsQuestion) -> tuple[tuple[str, ...], ...]:
    copies = []
    for card in pile:
        copies.extend([card.id] * card.copies)
    shuffler = Random(question.seed)
    return tuple(tuple(shuffler.sample(copies, size)) for _ in range(question.samples))


def _each_kind_and_card(deck: Deck, pile: list[Card]) -> list[_Want]:
    kind_ids = dict.fromkeys(card.kind for card in pile if card.kind)
    of_kinds = [_kind_want(kind_id, deck, pile) for kind_id in kind_ids]
    of_cards = [_Want(deck.label_of(card.id), frozenset([card])) for card in pile]
    return of_kinds + of_cards


def _kind_want(kind_id: str, deck: Deck, pile: list[Card]) -> _Want:
    return _Want(deck.kinds[kind_id].name, frozenset(card for card in pile if card.kind == kind_id))


def _read_want(ids: str, least: int, deck: Deck, pile: list[Card], diagnostics: Diagnostics) -> _Want:
    """Reads such a want as "property,wild". Each id is a card's, or else a kind's, or else a colour's."""
    choices = []
    for typed in ids.split(","):
        name = typed.strip()
        if name in deck.cards:
            choices.append(_Want(deck.label_of(name), frozenset(card for card in pile if card.id == name)))
        elif name in deck.kinds:
            choices.append(_kind_want(name, deck, pile))
        elif name in deck.colours:
            of_colour = frozenset(card for card in pile if card.colour == name)
            choices.append(_Want(deck.colours[name].name, of_colour))
        else:
            message = Message("the deck has no card, kind or colour {name}", name=quoted(name))
            hint = suggest(name, [*deck.kinds, *deck.colours, *deck.cards])
            diagnostics.error("unknown-card", whole_file(deck.file), message, hint)
            choices.append(_Want(name, frozenset()))
    name = _linked_names(choices, one_of)
    if least > 1:
        name = f"{least} × {name}"
    return _Want(name, _cards_of(choices), least)


def _linked_names(wants: Sequence[_Want], link: Callable[[list[str]], Message]) -> str:
    """Puts "or" or "and" between every two names. With commas, it would be unclear which joins what."""
    linked = wants[0].name
    for want in wants[1:]:
        linked = in_words(link([linked, want.name]))
    return linked


def _cards_of(wants: Sequence[_Want]) -> frozenset[Card]:
    return frozenset().union(*(want.cards for want in wants))


def _chance(wants: Sequence[_Want], total: int, drawn: tuple[int, ...]) -> Chance:
    """Returns the chance that all the wants are met. A card counts towards each want that names it."""
    wanted_copies = sum(card.copies for card in _cards_of(wants))
    other_copies = total - wanted_copies
    ways_by_picked = _ways_to_meet(wants, most_picked=drawn[-1])
    by_turn = []
    for seen in drawn:
        good_hands = 0
        for picked, ways in ways_by_picked.items():
            if picked <= seen:
                good_hands += ways * comb(other_copies, seen - picked)
        by_turn.append(good_hands / comb(total, seen))
    return Chance(_linked_names(wants, all_of), wanted_copies, tuple(by_turn))


class _Progress(NamedTuple):
    """How many wanted cards have been picked, and how many count towards each want, up to its least."""

    picked: int
    towards: tuple[int, ...]


def _ways_to_meet(wants: Sequence[_Want], most_picked: int) -> dict[int, int]:
    """Returns the number of ways to meet every want with wanted cards alone, by how many are picked."""
    group_sizes: Counter[tuple[bool, ...]] = Counter()  # by whether each want names the group's cards
    for card in _cards_of(wants):
        named_by = tuple(card in want.cards for want in wants)
        group_sizes[named_by] += card.copies

    ways_by_progress = Counter({_Progress(0, (0,) * len(wants)): 1})
    for named_by, size in group_sizes.items():
        with_this_group: Counter[_Progress] = Counter()
        for progress, ways in ways_by_progress.items():
            most_taken = min(size, most_picked - progress.picked)
            for taken in range(most_taken + 1):
                with_this_group[_after_taking(taken, named_by, progress, wants)] += ways * comb(size, taken)
        ways_by_progress = with_this_group

    all_met = tuple(want.least for want in wants)
    return {
        progress.picked: ways for progress, ways in ways_by_progress.items() if progress.towards == all_met
    }


def _after_taking(
    taken: int, named_by: tuple[bool, ...], before: _Progress, wants: Sequence[_Want]
) -> _Progress:
    towards = list(before.towards)
    for index, want in enumerate(wants):
        if named_by[index]:
            towards[index] = min(want.least, towards[index] + taken)
    return _Progress(before.picked + taken, tuple(towards))
