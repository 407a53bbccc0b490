"""Finds what makes a Deal deck contradict itself, or impossible to play."""

from collections.abc import Iterable

from cardkit.catalogue.model import Deck
from cardkit.games.deal.cards import ColourGroup, PlayedCard, colour_groups, played_cards
from cardkit.games.deal.facts import FEWEST_PLAYERS
from cardkit.source.diagnostics import Problems


def check_deck(deck: Deck, problems: Problems) -> None:
    groups = colour_groups(deck)
    for group in groups:
        _check_ladder(group, problems)
    if problems.failed:
        return  # with cards or settings left out, the counts below would mislead
    cards = [each for each in played_cards(deck) if each.card.copies]
    completable = [group for group in groups if _can_be_completed(group, cards, deck, problems)]
    _check_colours_exist(cards, problems)
    _check_actions(deck, cards, completable, problems)
    _check_game(deck, cards, completable, problems)


def _check_ladder(group: ColourGroup, problems: Problems) -> None:
    place, name = group.colour.typed.at("rent"), group.colour.id
    if len(group.rent) != group.set_size:
        message = f"colour {name} has {len(group.rent)} rents for a set of {group.set_size}"
        problems.error("ladder", place, message, "list one rent for each card of the set, or change set_size")
    elif list(group.rent) != sorted(group.rent):
        message = f"the rent of colour {name} falls as the set grows"
        problems.warn("ladder", place, message, "list the rents from one card up to the complete set")


def _copies(cards: Iterable[PlayedCard]) -> int:
    return sum(each.card.copies for each in cards)


def _can_be_completed(group: ColourGroup, cards: list[PlayedCard], deck: Deck, problems: Problems) -> bool:
    name, place = group.colour.id, group.colour.typed.at("set_size")
    usable = [each for each in cards if each.card.kind in ("property", "wild") and name in each.colours]
    properties = _copies(each for each in usable if each.card.kind == "property")
    anchors = {
        "property": properties,
        "coloured_card": _copies(each for each in usable if not each.any_colour),
        "nothing": 1,
    }
    numbers = f"it takes {group.set_size} cards, and its properties number {properties}"
    hint = "add properties of this colour, or lower its set_size and shorten its rent"
    if _copies(usable) < group.set_size or not anchors[str(deck.section("rules")["set_needs"])]:
        message = f"a set of {name} can never be completed: {numbers}"
        problems.warn("incomplete-set", place, message, hint)
        return False
    if properties < group.set_size:
        message = f"a set of {name} needs wilds to be completed: {numbers}"
        problems.warn("incomplete-set", place, message, hint)
    return True


def _check_colours_exist(cards: list[PlayedCard], problems: Problems) -> None:
    owned = {each.colours[0] for each in cards if each.card.kind == "property"}
    for each in cards:
        for colour in () if each.any_colour else each.colours:
            if colour not in owned:
                message = f"{each.card.kind} card {each.card.id} is for {colour}, which has no property"
                hint = "add properties of that colour, or take the colour off this card"
                problems.warn("colour-without-property", each.card.typed.at("colours"), message, hint)


def _check_actions(
    deck: Deck, cards: list[PlayedCard], completable: list[ColourGroup], problems: Problems
) -> None:
    has_site = any(group.takes_buildings for group in completable)
    has_rent = any(each.card.kind == "rent" for each in cards)
    needs = {
        "house": (has_site, "a complete set that takes buildings"),
        "hotel": (has_site and any(each.effect == "house" for each in cards), "a house"),
        "multiply_rent": (has_rent and deck.section("rules")["plays"] != 1, "a rent card and a second play"),
    }
    for each in cards:
        is_met, what = needs.get(each.effect, (True, ""))
        if not is_met:
            message = f"card {each.card.id} can never be played: it needs {what}"
            problems.warn(
                "unplayable-card", each.card.typed.at("effect"), message, "add that, or set copies: 0"
            )


def _check_game(
    deck: Deck, cards: list[PlayedCard], completable: list[ColourGroup], problems: Problems
) -> None:
    rules, typed = deck.section("rules"), deck.typed.section("rules")
    sets, hand = rules["sets_to_win"], rules["starting_hand"]
    assert isinstance(sets, int) and isinstance(hand, int)
    if len(completable) < sets:
        message = f"nobody can win: it takes {sets} colours, and {len(completable)} can be completed"
        problems.warn("no-winner", typed.at("sets_to_win"), message, "add colours, or lower sets_to_win")
    if _copies(cards) < hand * FEWEST_PLAYERS:
        message = f"{_copies(cards)} cards are too few to deal {hand} to each of {FEWEST_PLAYERS} players"
        problems.warn(
            "too-few-cards", typed.at("starting_hand"), message, "add cards, or lower starting_hand"
        )
