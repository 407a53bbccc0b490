"""Shows Deal's views and moves in a deck's own language, names and colours."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardkit.deck.model import Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.translation import MENU_STEP
from cardkit.deck.values import Value, find
from cardkit.games.deal.bots.card_values import cash
from cardkit.games.deal.rules.cards import Colour, read_pack
from cardkit.games.deal.rules.effects import amounts
from cardkit.games.deal.rules.moves import Move, Spot, notation
from cardkit.games.deal.rules.piles import Cards, Pile
from cardkit.games.deal.rules.position import Challenge, Debt, Placing, View
from cardkit.playing import view as plain_data
from cardkit.playing.view import CardView, Zone


class DealNarrator:
    """Holds plain words only, so that it can travel to other processes with a user's bot."""

    def __init__(self, deck: Deck) -> None:
        pack = read_pack(deck)
        self.words = deck.label_texts
        self.sets_to_win = pack.rules.sets_to_win
        self.hand_limit = pack.rules.hand_limit
        self.colours = {key: (colour.name, str(colour.scope["ink"])) for key, colour in deck.colours.items()}
        labels = {card.id: deck.label_of(card.id) for card in pack.cards}
        repeated = Counter(labels.values())
        self.cards = {}
        for card in pack.cards:
            entry, label = deck.cards[card.id], labels[card.id]
            ink = find(entry.scope, ("colour", "ink"))
            self.cards[card.id] = CardView(
                id=card.id,
                kind=entry.kind,
                name=entry.name,
                value=entry.source.get("value"),
                colours=tuple(colour.id for colour in card.colours),
                label=label if repeated[label] == 1 else f"{label} [{card.id}]",
                text=plain(entry.scope.get("text")) if entry.kind in ("action", "wild") else "",
                ink=ink if isinstance(ink, str) else None,
            )

    def view(self, view: View, names: Sequence[str]) -> plain_data.View:
        zones = [
            self._zone(
                "draw_pile", None, (), self.words.say("play-draw-pile"), str(view.draw_size), view.draw_size
            ),
            self._zone(
                "play_pile",
                None,
                view.play_pile,
                self.words.say("play-played-pile"),
                str(len(view.play_pile)),
            ),
        ]
        for seat in range(len(view.banks)):
            zones += self._zones_of(view, seat)
        question = self._question(view, names) if view.decider == view.seat else ""
        return plain_data.View(view.seat, view.turn, view.owner, question, tuple(zones))

    def offer(self, view: View, move: Move, names: Sequence[str]) -> plain_data.Move:
        details = self._details(view, move, names)
        steps = self.words.say(f"play-offer-{self._phrase(move)}", **details).split(MENU_STEP)
        colour = move.colour.id if move.colour else None
        return plain_data.Move(
            move.verb, self.cards.get(move.card.id), colour, move.rival, notation(move), tuple(steps)
        )

    def tell(self, view: View, move: Move, names: Sequence[str]) -> str:
        phrase = self._phrase(move).removesuffix("-only")
        frame = view.pending[-1] if view.pending else None
        if move.verb == "accept" and isinstance(frame, Challenge):
            phrase = "accept-refusal" if frame.refusals % 2 else "accept"
        told = self.words.say(f"play-tell-{phrase}", **self._details(view, move, names))
        return told[:-1] if told.endswith(("!.", "?.")) else told  # a card's name may end a sentence itself

    def _phrase(self, move: Move) -> str:
        if move.verb in ("charge", "rent"):
            return f"{move.verb}-{'all' if move.rival is None else 'one'}"
        return (
            f"{move.verb}-only"
            if move.card.role in ("money", "property") and move.verb in ("bank", "lay")
            else move.verb
        )

    def _details(self, view: View, move: Move, names: Sequence[str]) -> dict[str, Value]:
        """Users' words are kept from holding the " > " that parts the steps of an offer."""
        amount = (
            amounts(move, view.collections[view.owner])[1]
            if move.verb in ("charge", "rent")
            else move.card.amount
        )
        shown = self.cards.get(move.card.id)
        colour = self._colour(move.colour) + (f" ({move.which + 1})" if move.which else "")
        texts = {
            "player": names[view.decider],
            "owner": names[view.owner],
            "rival": "" if move.rival is None else names[move.rival],
            "card": shown.label if shown else "",
            "colour": colour,
            "mine": self._spot(move.mine),
            "theirs": self._spot(move.theirs),
            "doubles": "".join(f" + {self.cards[each.id].label}" for each in move.doubles),
        }
        return {key: text.replace(MENU_STEP, " › ") for key, text in texts.items()} | {
            "amount": amount,
            "value": move.card.value,
        }

    def _colour(self, colour: Colour | None) -> str:
        return self.colours[colour.id][0] if colour else ""

    def _spot(self, spot: Spot | None) -> str:
        if spot is None:
            return ""
        label = self.cards[spot.card.id].label
        return (
            f"{label} → {self._colour(spot.colour)}"
            if spot.colour and spot.card.role != "property"
            else label
        )

    def _question(self, view: View, names: Sequence[str]) -> str:
        frame = view.pending[-1] if view.pending else None
        if frame is None:
            return self.words.say("play-ask-turn" if view.plays else "play-ask-end", plays=view.plays)
        if isinstance(frame, Debt):
            return self.words.say("play-ask-pay", amount=frame.owed, owner=names[view.owner])
        if isinstance(frame, Placing):
            return self.words.say("play-ask-place", card=self.cards[frame.card.id].label)
        if isinstance(frame, Challenge):
            action = self.tell(view._replace(decider=view.owner, pending=()), frame.action, names)
            key = "play-ask-counter" if frame.refusals % 2 else "play-ask-answer"
            return self.words.say(key, action=action, rival=names[frame.targets[0]])
        return self.words.say("play-ask-discard", extra=len(view.hand) - self.hand_limit)

    def _zones_of(self, view: View, seat: int) -> Iterator[Zone]:
        collection, bank, size = view.collections[seat], view.banks[seat], view.hand_sizes[seat]
        standing = self.words.say("play-standing", sets=collection.complete, goal=self.sets_to_win, size=size)
        yield self._zone(
            "hand", seat, view.hand if seat == view.seat else (), self.words.say("play-hand"), standing, size
        )
        notes = tuple(sorted(bank, key=lambda card: -card.value))
        yield self._zone("bank", seat, notes, self.words.say("play-bank"), self.words.money(cash(bank)))
        for colour in self.colours:
            yield from (
                self._pile(pile, seat) for pile in collection.piles.values() if pile.colour.id == colour
            )
        if collection.idle:
            yield self._zone("idle", seat, collection.idle, self.words.say("play-idle"), "")

    def _pile(self, pile: Pile, seat: int) -> Zone:
        (name, ink), cards = self.colours[pile.colour.id], pile.cards + pile.houses + pile.hotels
        note = f"{len(pile.cards)}/{pile.colour.set_size}"
        if pile.rent is not None:
            note += f" · {self.words.say('play-rent', amount=pile.rent)}"
        shown = tuple(self.cards[card.id] for card in cards)
        return Zone("set", seat, pile.colour.id, shown, len(cards), bool(pile.sets), name, note, ink)

    def _zone(self, kind: str, seat: int | None, cards: Cards, label: str, note: str, size: int = 0) -> Zone:
        shown = tuple(self.cards[card.id] for card in cards)
        return Zone(kind, seat, None, shown, size or len(cards), False, label, note, None)
