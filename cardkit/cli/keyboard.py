"""Plays a match with the people at the keyboard, and steps through a recorded one."""

from collections.abc import Sequence
from itertools import groupby

from cardkit.api.games import OpenGame
from cardkit.cli.screen import Screen
from cardkit.playing.match import PlayedMove as Step
from cardkit.playing.view import Move

_QUIT = ("q", "quit", "exit", "salir", "surt", "beenden")
_HINT = ("?", "h", "hint", "pista", "tipp")


class Keyboard:
    """Raises EOFError when the person quits."""

    def __init__(self, sitting: OpenGame) -> None:
        self.sitting = sitting
        self.match = sitting.match
        self.words = sitting.words
        self.screen = Screen(sitting.words, self.match.names)
        self.people = [seat for seat, player in enumerate(self.match.players) if player.bot is None]
        # Each is told what has happened since they last looked.
        recent = [
            index
            for index, step in enumerate(self.match.history)
            if step.before.turn > self.match.state.turn - len(self.match.players)
        ]
        self.told = dict.fromkeys(range(len(self.match.players)), recent[0] if recent else 0)
        self.looking: int | None = None
        self.headed = 0

    def play(self) -> None:
        match = self.match
        while not match.is_over:
            # Among several people a forced move is asked for too, or they would see what a hand lacks.
            is_forced = len(match.state.moves) == 1 and len(self.people) == 1 and not match.can_undo
            if match.decider.bot or (is_forced and match.offers()[0].verb == "end"):
                match.play(match.suggestion())
                continue
            self.sitting.save()
            self._hand_over(match.state.decider)
            if move := self._choose(is_forced):
                match.play(move.notation)
            else:
                match.undo()
                self.told = {seat: min(told, len(match.history)) for seat, told in self.told.items()}
        seat = self.looking or 0
        self._tell(match.history[self.told[seat] :])
        self.screen.table(match.view(seat), show_hand=False)
        self._result()

    def replay(self, pause: bool) -> None:
        match = self.match
        turns = [list(steps) for _, steps in groupby(match.history, key=lambda step: step.before.turn)]
        ends = [steps[0].before for steps in turns[1:]] + [match.state]
        for steps, end in zip(turns, ends, strict=False):
            self._tell(steps)
            if pause or end is match.state:
                self.screen.table(match.view(steps[0].before.decider, end), show_hand=True)
            if pause and end is not match.state:
                self._read(self.words.say("play-next") + " ")
        self._result()

    def _result(self) -> None:
        winner = self.match.state.winner
        key = (
            "play-unplayed" if not self.match.is_over else "play-unfinished" if winner is None else "play-won"
        )
        self.screen.line()
        self.screen.line(self.words.say(key, player=self.match.names[winner or 0]), "bold")

    def _hand_over(self, seat: int) -> None:
        if len(self.people) > 1 and seat != self.looking:
            self.screen.clear()
            self._read(self.words.say("play-pass", player=self.match.names[seat]) + " ")
            self.headed = 0
        self.looking = seat
        self._tell(self.match.history[self.told[seat] :])
        self.told[seat] = len(self.match.history)
        view = self.match.view(seat)
        self._head(view.turn, view.turn_of)

    def _tell(self, steps: Sequence[Step]) -> None:
        for step in steps:
            self._head(step.before.turn, self.match.view(0, step.before).turn_of)
            self.screen.line(f"  {self.match.tell(step)}")

    def _head(self, turn: int, seat: int) -> None:
        if turn != self.headed:
            self.headed = turn
            self.screen.heading(turn, seat)

    def _choose(self, is_forced: bool) -> Move | None:
        """Step by step: the card, then what to do with it. None takes the last move back."""
        match, offers = self.match, self.match.offers()
        if is_forced:
            return offers[0]
        view = match.view(match.state.decider)
        in_menu = {move.card for move in offers}
        own = next(zone for zone in view.zones if zone.seat == view.seat)
        self.screen.table(view, show_hand=not in_menu.issuperset(own.cards))
        path: tuple[str, ...] = ()
        while True:
            ahead = [move for move in offers if move.steps[: len(path)] == path]
            if len(ahead[0].steps) == len(path):
                return ahead[0]
            labels = self._offer(" › ".join(path) or view.question, ahead, path, own.cards)
            answer = self._pick(labels, offers, can_go_back=bool(path))
            if answer is None:
                return None
            path = (*path, labels[answer - 1]) if answer else path[:-1]

    def _offer(
        self, question: str, moves: list[Move], path: tuple[str, ...], hand: Sequence[object]
    ) -> list[str]:
        options = {}
        for move in moves:
            label = move.steps[len(path)]
            is_card = not path and move.card is not None and label.startswith(move.card.label)
            copies = hand.count(move.card) if is_card and move.card and label == move.card.label else 1
            options[label] = (f"{label} ×{copies}" if copies > 1 else label, move.card if is_card else None)
        keys = [
            "play-keys",
            *(["play-key-back"] if path else []),
            *(["play-key-undo"] if self.match.can_undo else []),
        ]
        self.screen.menu(question, list(options.values()), " · ".join(self.words.say(key) for key in keys))
        return list(options)

    def _pick(self, labels: list[str], offers: list[Move], can_go_back: bool) -> int | None:
        """An option's number, 0 to go back, or None to undo."""
        while True:
            typed = self._read("> ")
            named = [
                number
                for number, label in enumerate(labels, 1)
                if len(typed) > 2 and typed in label.casefold()
            ]
            if typed.rstrip(".") in map(str, range(0 if can_go_back else 1, len(labels) + 1)):
                return int(typed.rstrip("."))
            if typed == "u" and self.match.can_undo:
                return None
            if typed in _HINT:
                notation = self.match.suggestion()
                steps = next(move.steps for move in offers if move.notation == notation)
                self.screen.line(self.words.say("play-hint", move=" › ".join(steps)), "green")
            elif len(named) == 1:
                return named[0]
            else:
                self.screen.line(self.words.say("play-mistyped", last=len(labels)), "yellow")

    def _read(self, prompt: str) -> str:
        try:
            typed = self.screen.read(prompt).strip().casefold()
        except UnicodeDecodeError:
            return ""
        if typed in _QUIT:
            raise EOFError
        return typed
