"""What Deal's texts can quote as {game.NAME}, worked out from the catalogue."""

from cardkit.deck.model import Deck
from cardkit.deck.values import Broken, Record
from cardkit.files.yaml.tree import Map
from cardkit.games.deal.rules.cards import FEWEST_PLAYERS, read_pack


def facts(deck: Deck) -> Record:
    pack = read_pack(deck)
    per_pack = deck.section("rules")["players_per_pack"]
    unbuilt = tuple(deck.colours[colour.id].scope for colour in pack.colours if not colour.takes_buildings)
    found = Record(
        fewest_players=FEWEST_PLAYERS,
        too_many_for_a_pack=per_pack + 1 if isinstance(per_pack, int) else Broken(),
        played=sum(card.copies for card in pack.cards),
        money=sum(card.copies * card.value for card in pack.cards if card.role == "money"),
        without_buildings=unbuilt,
        buildings="restricted" if unbuilt else "everywhere",
    )
    # Rulings name cards by what they do, so that they survive any change of ids and names.
    for card in sorted(pack.cards, key=lambda card: not card.copies):
        if deck.cards[card.id].kind == "action":
            found.setdefault(card.role, deck.cards[card.id].scope)
    if not deck.is_whole:
        _stand_in_for_faulty_cards(deck, found)
    return found


def _stand_in_for_faulty_cards(deck: Deck, found: Record) -> None:
    for typed in deck.source["cards"]:
        if isinstance(typed, Map) and isinstance(effect := typed.section("effect").get("do"), str):
            found.setdefault(effect, Broken())
