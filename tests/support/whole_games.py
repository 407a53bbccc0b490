"""Plays whole scripted games from a fixed deal. Players count from 1, as in a script."""

import shutil

from cardkit.api.decks import open_deck
from cardkit.api.games import open_game
from cardkit.diagnostics import Diagnostics
from cardkit.playing.match import Match, Player

from support.decks import ROOT

TEST_DECKS = ROOT / "tests" / "games" / "scripted" / "decks"

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANKS = {str(number): str(number) for number in range(2, 11)}
RANKS |= {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
PACK = [f"card-{suit}-{rank}" for suit in SUITS.values() for rank in RANKS.values()]


def ids(words):
    """Splits words, and gives the id for each that is a playing card, such as QS or 10H."""
    found = []
    for word in words.split():
        if word[:-1] in RANKS and word[-1] in SUITS:
            found.append(f"card-{SUITS[word[-1]]}-{RANKS[word[:-1]]}")
        else:
            found.append(word)
    return found


def dealt_round(hands):
    """The order of a pile that gives these hands, when it is dealt one card at a time."""
    return [card for one_each in zip(*hands, strict=True) for card in one_each]


def copy_of(name, deck):
    shutil.copytree(ROOT / "cards" / name, deck.path, dirs_exist_ok=True)
    return deck


class Dealer:
    """A deck's game, opened once for any number of deals."""

    def __init__(self, deck, players, lang=None, **rules):
        opened = open_deck(deck, lang, Diagnostics(), rules)
        self.game, ruleset = open_game(opened, players, Diagnostics())
        self.narrator = ruleset.narrator(opened)
        self.players = tuple(Player(f"P{number}") for number in range(1, players + 1))

    def deal(self, *shuffles, seed=0):
        return Table(Match(self.game, self.narrator, self.players, seed, shuffles))


class Table:
    def __init__(self, match):
        self.match = match

    @property
    def decider(self):
        return self.match.state.decider + 1

    @property
    def options(self):
        return {self.match.game.notation(move) for move in self.match.state.moves}

    @property
    def is_over(self):
        return self.match.is_over

    @property
    def scores(self):
        return list(self._ending().scores)

    @property
    def winners(self):
        return [seat + 1 for seat in self._ending().winners]

    def play(self, words):
        for notation in ids(words):
            assert self.match.play(notation), f"{notation} is not among {sorted(self.options)}"
        return self

    def play_at_random(self, chance):
        while not self.is_over:
            self.play(chance.choice(sorted(self.options)))
        return self

    def cards(self, name, owner=None, viewer=None):
        """The sorted ids of the cards that the viewer, or else the owner, sees in a zone."""
        return sorted(card.id for card in self._zone(name, owner, viewer).cards)

    def size(self, name, owner=None):
        return self._zone(name, owner).size

    def counter(self, name, owner=None):
        """What the table shows for a variable of `game`, which is found by its label."""
        seat = None if owner is None else owner - 1
        zones = [zone for zone in self.match.view(0).zones if zone.kind == "counter"]
        [zone] = [zone for zone in zones if zone.label == name and zone.seat == seat]
        return zone.note

    def _zone(self, name, owner, viewer=None):
        seat = None if owner is None else owner - 1
        view = self.match.view((viewer or owner or 1) - 1)
        [zone] = [zone for zone in view.zones if zone.kind == name and zone.seat == seat]
        return zone

    def _ending(self):
        assert self.is_over
        ending = self.match.game.ending(self.match.state)
        assert ending.is_finished
        return ending
