"""What Deal's texts can quote as {game.NAME}, worked out from the catalogue."""

from cardkit.catalogue.model import Deck
from cardkit.catalogue.values import Broken, Record
from cardkit.games.deal.cards import colour_groups, played_cards
from cardkit.source.tree import Map

FEWEST_PLAYERS = 2


def facts(deck: Deck) -> Record:
    cards, groups = played_cards(deck), colour_groups(deck)
    per_pack = deck.section("rules")["players_per_pack"]
    found = Record(
        fewest_players=FEWEST_PLAYERS,
        too_many_for_a_pack=per_pack + 1 if isinstance(per_pack, int) else Broken(),
        played=sum(each.card.copies for each in cards),
        money=sum(each.card.copies * (each.value or 0) for each in cards if each.card.kind == "money"),
        without_buildings=tuple(group.colour.values for group in groups if not group.takes_buildings),
        buildings="everywhere" if all(group.takes_buildings for group in groups) else "restricted",
    )
    # Rulings name cards by what they do, so that they survive any change of ids and names.
    for each in sorted(cards, key=lambda each: not each.card.copies):
        if each.effect:
            found.setdefault(each.effect, each.card.values)
    if not deck.is_whole:
        _stand_in_for_faulty_cards(deck, found)
    return found


def _stand_in_for_faulty_cards(deck: Deck, found: Record) -> None:
    for typed in deck.typed["cards"]:
        if isinstance(typed, Map) and isinstance(effect := typed.section("effect").get("do"), str):
            found.setdefault(effect, Broken())
