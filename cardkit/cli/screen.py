"""Draws a game's table and menus in the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardkit.deck.label_texts import LabelTexts
from cardkit.diagnostics import printable
from cardkit.playing.view import CardView, View, Zone


class Screen:
    """Users' words are only ever given to Rich as Text, never as markup."""

    def __init__(self, words: LabelTexts, names: Sequence[str]) -> None:
        self.console = Console(highlight=False)
        self.words = words
        self.names = names

    def line(self, text: str = "", style: str = "") -> None:
        self.console.print(_text(text, style))

    def heading(self, turn: int, seat: int) -> None:
        self.console.print()
        self.console.rule(
            _text(self.words.say("play-turn", turn=turn, player=self.names[seat]), "bold"),
            align="left",
            style="dim",
        )

    def table(self, view: View, show_hand: bool) -> None:
        """The viewer comes last, nearest to the menu."""
        self.line()
        shared = [f"{zone.label}: {zone.note}" for zone in view.zones if zone.seat is None]
        self.line(" · ".join(shared), "dim")
        for step in range(1, len(self.names) + 1):
            seat = (view.seat + step) % len(self.names)
            hand, *zones = (zone for zone in view.zones if zone.seat == seat)
            self.console.print(
                Text.assemble(_text(self.names[seat], "bold"), _text(f" · {hand.note}", "dim"))
            )
            grid = Table.grid(padding=(0, 1))
            grid.add_column(width=3, justify="right")
            grid.add_column(width=19)
            grid.add_column(width=19)
            grid.add_column()
            for zone in [*zones, *([hand] if show_hand and hand.cards else [])]:
                style = "bold" if zone.complete else ""
                note = "" if zone is hand else zone.note + (" ★" if zone.complete else "")
                grid.add_row(
                    _chip(zone.ink), _text(zone.label, style), _text(note, style), _text(self._contents(zone))
                )
            self.console.print(grid)

    def menu(self, question: str, options: Sequence[tuple[str, CardView | None]], keys: str) -> None:
        self.line()
        self.line(question, "bold")
        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=3, justify="right")
        grid.add_column(width=1)
        grid.add_column(justify="right")
        grid.add_column()
        for number, (label, card) in enumerate(options, 1):
            value = self.words.money(card.value) if card and card.value is not None else ""
            about = _text(f"  {card.text}" if card and card.text else "", "dim")
            grid.add_row(
                _text(str(number), "bold cyan"),
                _chip(card.ink if card else None),
                _text(value),
                Text.assemble(_text(label), about),
            )
        self.console.print(grid)
        self.line(keys, "dim")

    def read(self, prompt: str) -> str:
        return self.console.input(_text(prompt))

    def clear(self) -> None:
        if self.console.is_terminal:
            self.console.clear()
            self.console.file.write("\x1b[3J")  # the scrollback holds the last player's hand too

    def _contents(self, zone: Zone) -> str:
        if zone.kind == "bank":
            return " ".join(self.words.money(card.value or 0) for card in zone.cards)
        return ", ".join(
            card.name if zone.colour and len(card.colours) == 1 else card.label for card in zone.cards
        )


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _chip(ink: str | None) -> Text:
    if ink is None:
        return Text("")
    return Text("■", ink if len(ink) == 7 else "#" + "".join(digit * 2 for digit in ink[1:]))
