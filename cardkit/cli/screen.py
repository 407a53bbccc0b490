"""Draws a game in the terminal: its moves, its table, its menus and its result."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardkit.diagnostics import Message, all_of, in_words, printable
from cardkit.playing.match import AnyPlayedMove
from cardkit.playing.menus import Menu, Option, numbered, offers_numbers
from cardkit.playing.open_game import OpenGame
from cardkit.playing.playtest.wording import figure
from cardkit.playing.view import COUNTER, CardView, View, Zone

_PILES_TOLD_IN_A_NOTE = ("draw_pile", "play_pile")
_SHOWN_WHEN_EMPTY = ("bank", COUNTER)
_MOST_LISTED = 16  # of a zone's cards, from the top
_ERASE_SCROLLBACK = "\x1b[3J"


class Screen:
    """The terminal of one game. Users' words are only ever given to Rich as Text, never as markup."""

    def __init__(self, game: OpenGame) -> None:
        self._console = Console(highlight=False)
        self._match = game.match
        self._words = game.words
        self._headed_turn: int | None = None  # the turn whose heading was drawn last

    def line(self, text: str = "", style: str = "") -> None:
        """Draws one line of text."""
        self._console.print(_text(text, style))

    def turn_heading(self, view: View) -> None:
        """Draws the heading of a view's turn, unless it is the last one that was drawn."""
        if view.turn == self._headed_turn:
            return
        self._headed_turn = view.turn
        player = self._match.names[view.turn_of]
        heading = self._words.say(
            "play-turn", Message("Turn {turn} · {player}", turn=view.turn, player=player)
        )
        self._console.print()
        self._console.rule(_text(heading, "bold"), align="left", style="dim")

    def moves(self, moves: Iterable[AnyPlayedMove], viewer: int | None = None) -> None:
        """Tells some moves as a seat, or else everyone, saw them, under the headings of their turns."""
        for played in moves:
            if played.turn != self._headed_turn:
                self.turn_heading(self._match.view(played.seat, played.before))
            for sentence in self._match.sentences(played, viewer):
                self.line(f"  {sentence}")

    def table(self, view: View, show_hand: bool) -> None:
        """Draws the shared piles and every seat. The viewer comes last, nearest to the menu."""
        self.line()
        shared = [f"{zone.label}: {zone.note}" for zone in view.zones if zone.seat is None]
        self.line(" · ".join(shared), "dim")
        for zone in view.zones:
            if zone.seat is None and zone.cards and zone.kind not in _PILES_TOLD_IN_A_NOTE:
                self.line(f"  {zone.label}: {self._contents(zone)}")
        players = len(self._match.names)
        for step in range(1, players + 1):
            self._seat(view, (view.seat + step) % players, show_hand)

    def menu(self, question: str, menu: Menu, keys: str) -> None:
        """Draws a question, its numbered options, and a reminder of the other keys."""
        grid = Table.grid(padding=(0, 1))
        grid.add_column(min_width=3, justify="right")  # the number
        grid.add_column(width=1)  # the card's colour
        grid.add_column(justify="right")  # its value
        grid.add_column()
        for number, option in numbered(menu).items():
            cells = self._option_cells(option.card, _label_in_menu(option, menu))
            grid.add_row(_text(number, "bold cyan"), *cells)
        self.line()
        self.line(question, "bold")
        self._console.print(grid)
        self.line(keys, "dim")

    def result(self) -> None:
        """Says who has won, or that nobody has."""
        winner = self._match.state.winner
        ending = self._match.game.ending(self._match.state)
        if not self._match.is_over:
            result = self._words.say("play-unplayed", Message("The game is not over."))
        elif len(ending.winners) > 1:
            winners = all_of([self._match.names[seat] for seat in ending.winners])
            result = in_words(Message("{players} share the win.", players=winners))
        elif winner is None:
            result = self._words.say("play-unfinished", Message("The game ends with no winner."))
        else:
            result = self._words.say("play-won", Message("{player} wins!", player=self._match.names[winner]))
        self.line()
        self.line(result, "bold")
        for name, score in zip(self._match.names, ending.scores, strict=False):
            self.line(f"  {name}: {in_words(figure(score, '.10g'))}")

    def read(self, prompt: str) -> str:
        """Returns a line that the person types."""
        return self._console.input(_text(prompt))

    def clear(self) -> None:
        """Hides all that the last player saw."""
        self._headed_turn = None
        if self._console.is_terminal:
            self._console.clear()
            self._console.file.write(_ERASE_SCROLLBACK)  # which holds their hand too

    def _seat(self, view: View, seat: int, show_hand: bool) -> None:
        zones = [zone for zone in view.zones if zone.seat == seat]
        hands = [zone for zone in zones if zone.kind == "hand"]
        notes = "".join(f" · {hand.note}" for hand in hands)
        self._console.print(Text.assemble(_text(self._match.names[seat], "bold"), _text(notes, "dim")))

        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=3, justify="right")  # the zone's colour
        grid.add_column(width=19)  # its label
        grid.add_column(width=19)  # its note
        grid.add_column()  # its cards
        for zone in zones:
            if zone.kind != "hand" and (zone.size or zone.kind in _SHOWN_WHEN_EMPTY):
                grid.add_row(*self._zone_cells(zone, zone.note))
        for hand in hands:
            if hand.cards and (show_hand or seat != view.seat):
                grid.add_row(*self._zone_cells(hand, note=""))
        self._console.print(grid)

    def _zone_cells(self, zone: Zone, note: str) -> list[Text]:
        style = ""
        if zone.complete:
            style = "bold"
            note += " ★"
        return [_swatch(zone.ink), _text(zone.label, style), _text(note, style), _text(self._contents(zone))]

    def _contents(self, zone: Zone) -> str:
        if zone.kind == "bank" and all(card.value is not None for card in zone.cards):
            return " ".join(self._value(card) for card in zone.cards)
        names = [_name_in_zone(card, zone) for card in zone.cards]
        if zone.kind != "hand" and len(names) > _MOST_LISTED:
            names = ["…", *names[-_MOST_LISTED:]]
        return ", ".join(names)

    def _option_cells(self, card: CardView | None, label: str) -> list[Text]:
        if card is None:
            return [Text(), Text(), _text(label)]
        description = _text(label)
        if card.text:
            description.append(_text(f"  {card.text}", "dim"))
        return [_swatch(card.ink), _text(self._value(card)), description]

    def _value(self, card: CardView) -> str:
        return "" if card.value is None else self._words.money(card.value)


def _label_in_menu(option: Option, menu: Menu) -> str:
    """Returns what stands beside an option's number, with how many copies of its card are held."""
    label = option.label
    if offers_numbers(menu):
        label = ""  # it is the number itself
    if option.in_hand <= 1:
        return label
    if any("×" in each.label for each in menu):  # a count would pass for part of such a name
        return in_words(Message("{card} ({copies} copies)", card=label, copies=option.in_hand))
    return f"{label} ×{option.in_hand}"


def _name_in_zone(card: CardView, zone: Zone) -> str:
    """A card of one colour needs no more than its name in the zone of that colour."""
    if zone.colour and len(card.colours) == 1:
        return card.name
    return card.label


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _swatch(ink: str | None) -> Text:
    """Returns a small square of a colour."""
    if ink is None:
        return Text()
    if len(ink) == len("#rgb"):  # Rich knows only the long form
        ink = "#" + "".join(digit * 2 for digit in ink[1:])
    return Text("■", ink)
