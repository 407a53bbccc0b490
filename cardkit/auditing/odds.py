"""Exact chances of drawing cards, by counting hands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from random import Random

from cardkit.deck.model import Card, Deck
from cardkit.deck.placeholders import plain
from cardkit.diagnostics import Diagnostic, Diagnostics, quoted, suggest, whole_file

_USUAL_HAND, _USUAL_DRAW = 5, 1


@dataclass(frozen=True)
class Chance:
    name: str
    copies: int  # that would do
    by_turn: tuple[float, ...]  # entry 0 is the opening hand


@dataclass(frozen=True)
class OddsResult:
    total: int  # cards in the pile
    drawn: tuple[int, ...]  # cards seen by each turn
    chances: tuple[Chance, ...]
    hands: tuple[tuple[str, ...], ...]  # sample opening hands, by card id
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class _Want:
    name: str
    cards: frozenset[Card]
    least: int


def work_out_odds(
    deck: Deck,
    wanted: Sequence[tuple[Sequence[str], int]],
    turn: int,
    hand: int | None,
    draw: int | None,
    samples: int,
    seed: int,
    diagnostics: Diagnostics,
) -> OddsResult:
    pile = [card for card in deck.printed if deck.ruleset is None or deck.ruleset.is_played(card)]
    total = sum(card.copies for card in pile)
    hand = _setting(deck, "starting_hand", _USUAL_HAND) if hand is None else hand
    draw = _setting(deck, "draw", _USUAL_DRAW) if draw is None else draw
    drawn = tuple(min(total, hand + draw * number) for number in range(turn + 1))

    wants = [_want(names, least, deck, pile, diagnostics) for names, least in wanted]
    diagnostics.stop_on_error()
    questions = [[want] for want in wants or _overview(deck, pile)] + ([wants] if len(wants) > 1 else [])
    chances = tuple(
        Chance(
            " and ".join(want.name for want in question),
            sum(card.copies for card in frozenset().union(*(want.cards for want in question))),
            _chances(question, total, drawn),
        )
        for question in questions
    )
    shuffler, copies = Random(seed), [card.id for card in pile for _ in range(card.copies)]
    hands = tuple(tuple(shuffler.sample(copies, drawn[0])) for _ in range(samples))
    return OddsResult(total, drawn, chances, hands, diagnostics.found)


def _setting(deck: Deck, name: str, usual: int) -> int:
    value = deck.section("rules").get(name)
    return value if type(value) is int and value >= 0 else usual


def _overview(deck: Deck, pile: list[Card]) -> list[_Want]:
    kinds = {card.kind: plain(card.scope["kind"]) for card in pile if card.kind}
    return [
        *(
            _Want(name, frozenset(card for card in pile if card.kind == kind), 1)
            for kind, name in kinds.items()
        ),
        *(_Want(deck.label_of(card.id), frozenset([card]), 1) for card in pile),
    ]


def _want(names: Sequence[str], least: int, deck: Deck, pile: list[Card], diagnostics: Diagnostics) -> _Want:
    """A name is a card's id, or else a kind's, or else a colour's."""
    kinds = deck.section("kinds")
    cards: set[Card] = set()
    shown = []
    for name in names:
        if name in deck.cards:
            cards.update(card for card in pile if card.id == name)
            shown.append(deck.label_of(name))
        elif name in kinds:
            cards.update(card for card in pile if card.kind == name)
            shown.append(plain(kinds[name]))
        elif name in deck.colours:
            cards.update(card for card in pile if card.source.get("colour") == name)
            shown.append(deck.colours[name].name)
        else:
            message = f"the deck has no card, kind or colour {quoted(name)}"
            hint = suggest(name, [*kinds, *deck.colours, *deck.cards])
            diagnostics.error("unknown-card", whole_file(deck.file), message, hint)
    return _Want((f"{least} × " if least > 1 else "") + " or ".join(shown), frozenset(cards), least)


def _chances(wants: list[_Want], total: int, drawn: tuple[int, ...]) -> tuple[float, ...]:
    """That every want is met. A card counts towards each want that names it."""
    groups: Counter[tuple[bool, ...]] = Counter()
    for card in frozenset().union(*(want.cards for want in wants)):
        groups[tuple(card in want.cards for want in wants)] += card.copies

    # The ways to pick so many wanted cards, by how far they meet each want.
    ways = Counter({(0, (0,) * len(wants)): 1})
    for members, size in groups.items():
        more: Counter[tuple[int, tuple[int, ...]]] = Counter()
        for (picked, met), count in ways.items():
            for take in range(min(size, drawn[-1] - picked) + 1):
                now = tuple(
                    min(want.least, had + take * member)
                    for want, had, member in zip(wants, met, members, strict=True)
                )
                more[picked + take, now] += count * comb(size, take)
        ways = more

    others, goal = total - sum(groups.values()), tuple(want.least for want in wants)
    good = {picked: count for (picked, met), count in ways.items() if met == goal}
    return tuple(
        sum(count * comb(others, seen - picked) for picked, count in good.items() if picked <= seen)
        / comb(total, seen)
        for seen in drawn
    )
