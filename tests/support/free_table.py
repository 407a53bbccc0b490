"""A free table, played through its routes."""

from support.studio import Studio

KINDS = """
kinds:
  ship: {name: Ship, plural: Ships}
  storm: {name: Storm, plural: Storms}
"""
CARDS = (
    "id: tug, kind: ship, name: Tug, text: Pulls a barge., copies: 3",
    "id: yawl, kind: ship, name: Yawl, copies: 2",
    "id: ferry, kind: ship, name: Ferry",
    "id: gale, kind: storm, name: Gale, copies: 2",
)


def harbour(deck):
    """Writes a deck of six ships and two storms."""
    return deck.cards(*CARDS, settings=KINDS)


def ids(cards):
    """Lists what the page is shown of some cards. A hidden one is None."""
    return [card["face"] and card["face"]["id"] for card in cards]


class FreeTable:
    """A second one for the same deck stands for another studio, or a restart."""

    def __init__(self, deck):
        self.studio = Studio(deck)

    def start(self, players=("Ana", "Ben"), **choices):
        return self.do("start", players=[{"name": name} for name in players], **choices)

    def do(self, change, **details):
        reply = self.studio.post(f"/table/{change}", **details)
        assert reply.status_code == 200, reply.json
        return self

    def page(self, **query):
        return self.studio.get("/table", query_string=query).json

    def view(self, **query):
        return self.page(**query)["table"]

    def pile(self, name):
        """Returns the pile of this name. "Discards" is a name that only the page gives."""
        for pile in self.view()["piles"]:
            if pile["name"] == name or (name == "Discards" and pile["is_for_discards"]):
                return pile
        return None

    def number(self, name):
        return self.pile(name)["number"]

    def newest_pile(self):
        return self.view()["piles"][-1]

    def seat(self, name):
        return next(seat for seat in self.view()["seats"] if seat["name"] == name)

    def counts(self):
        return [(pile["name"], pile["count"]) for pile in self.view()["piles"]]

    def search(self, name):
        """Returns a pile's cards from the top down."""
        found = self.studio.get(f"/table/piles/{self.number(name)}").json["found"]
        return [each["card"] for each in found]

    def copies(self, pile, card_id):
        """Returns the numbers of a card's copies in a pile."""
        return [card["number"] for card in self.search(pile) if card["face"]["id"] == card_id]

    def give(self, player, pile, *card_ids):
        """Moves one copy of each card from a pile to a hand."""
        for card_id in card_ids:
            self.do("to-hand", cards=self.copies(pile, card_id)[:1], seat=self.seat(player)["number"])
        return self
