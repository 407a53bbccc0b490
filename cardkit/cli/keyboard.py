"""Plays a match with the people at the keyboard, and steps through a recorded one.

Both raise EOFError when the person quits.
"""

from enum import Enum, auto
from itertools import groupby

from cardkit.cli.screen import Screen
from cardkit.diagnostics import DeckError, Message, in_words
from cardkit.playing.match import AnyMatch
from cardkit.playing.menus import Menu, Option, hand_of, numbered, offers_numbers
from cardkit.playing.open_game import OpenGame

# These are understood whatever the language, as a game may be worded by cardkit or by its deck.
_WORDS_FOR_QUIT = ("q", "quit", "exit", "salir", "surt", "beenden")
_WORDS_FOR_HINT = ("?", "h", "hint", "pista", "tipp")
_SHORTEST_NAME = 3  # the letters that it takes to choose an option by part of its label
_BETWEEN_STEPS = " › "


class _Key(Enum):
    """What a person can answer to a menu, besides one of its options."""

    BACK = auto()
    UNDO = auto()


class KeyboardGame:
    """A match in which one or more people share the keyboard."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._match = game.match
        self._words = game.words
        self._screen = Screen(game)
        self._people = sum(player.bot is None for player in self._match.players)
        self._at_keyboard: int | None = None  # the seat of the person who is looking at the screen
        # By seat: how many of the moves its player has been told. A resumed game retells the last round.
        self._told = [_start_of_last_round(self._match)] * len(self._match.players)

    def play(self) -> None:
        """Plays to the end of the game, and saves it before each question."""
        match = self._match
        try:
            while not match.is_over:
                if match.decider.bot:
                    match.play(match.suggestion())
                else:
                    self._let_person_move()
        except DeckError:  # of the game's script, whose author needs to see what led to it
            self._show_last_table(show_hand=True)
            raise
        self._show_last_table(show_hand=False)
        self._screen.result()

    def _show_last_table(self, show_hand: bool) -> None:
        seat = 0 if self._at_keyboard is None else self._at_keyboard
        self._tell_news(seat)
        if not self._people and show_hand:
            seat = self._match.state.decider
        self._screen.table(self._match.view(seat), show_hand)

    def _let_person_move(self) -> None:
        match = self._match
        # Among several people a forced move is asked for too, or they would see what a hand lacks.
        is_forced = len(match.state.moves) == 1 and self._people == 1 and not match.can_undo
        if not is_forced:
            self._hand_over(match.state.decider)
            self._ask_for_move()
            return
        [move] = match.offers()
        if move.verb != "end":
            self._hand_over(match.state.decider)
        match.play(move.notation)

    def _hand_over(self, seat: int) -> None:
        """Gives the screen to a seat's player, and tells them what has happened since they last looked."""
        self._game.save()
        if self._people > 1 and seat != self._at_keyboard:
            self._screen.clear()
            request = Message(
                "It is for {player} to decide. Press Enter when nobody else is looking.",
                player=self._match.names[seat],
            )
            _read(self._screen, self._words.say("play-pass", request) + " ")
        self._at_keyboard = seat
        self._tell_news(seat)
        self._screen.turn_heading(self._match.view(seat))

    def _tell_news(self, seat: int) -> None:
        self._screen.moves(self._match.history[self._told[seat] :], seat)
        self._told[seat] = len(self._match.history)

    def _ask_for_move(self) -> None:
        """Leads the decider through the menus, until they make a move or take one back."""
        view = self._match.view(self._match.state.decider)
        first_menu = self._match.menu()
        cards_in_menu = {move.card for move in self._match.offers()}
        self._screen.table(view, show_hand=not cards_in_menu.issuperset(hand_of(view)))

        path: list[Option] = []  # the options chosen so far
        while True:
            if path:
                question = _BETWEEN_STEPS.join(option.label for option in path)
                answer = self._ask(question, path[-1].options, can_go_back=True)
            else:
                answer = self._ask(view.question, first_menu, can_go_back=False)

            if answer is _Key.UNDO:
                self._undo()
                return
            if answer is _Key.BACK:
                path.pop()
            elif answer.move is None:
                path.append(answer)
            else:
                self._match.play(answer.move)
                return

    def _ask(self, question: str, menu: Menu, can_go_back: bool) -> Option | _Key:
        """Shows one menu, and reads until the person has answered it."""
        self._screen.menu(question, menu, self._key_reminder(can_go_back))
        while True:
            typed = _read(self._screen, "> ")
            if typed.rstrip(".") == "0" and can_go_back:
                return _Key.BACK
            if typed == "u" and self._match.can_undo:
                return _Key.UNDO
            if typed in _WORDS_FOR_HINT:
                self._show_hint()
                continue
            option = _option_meant(typed, menu)
            if option:
                return option
            self._screen.line(self._advice(menu), "yellow")

    def _advice(self, menu: Menu) -> str:
        if offers_numbers(menu):
            return in_words(Message("Type one of the numbers in the list."))
        return self._words.say("play-mistyped", Message("Type a number from 1 to {last}.", last=len(menu)))

    def _key_reminder(self, can_go_back: bool) -> str:
        keys = [self._words.say("play-keys", Message("number: choose · ?: hint · q: save and quit"))]
        if can_go_back:
            keys.append(self._words.say("play-key-back", Message("0: back")))
        if self._match.can_undo:
            keys.append(self._words.say("play-key-undo", Message("u: undo")))
        return " · ".join(keys)

    def _show_hint(self) -> None:
        steps = _BETWEEN_STEPS.join(self._match.hint().steps)
        self._screen.line(self._words.say("play-hint", Message("Hint: {move}", move=steps)), "green")

    def _undo(self) -> None:
        self._match.undo()
        self._told = [min(told, len(self._match.history)) for told in self._told]


def replay_game(game: OpenGame, pause: bool) -> None:
    """Tells a game turn by turn. With `pause`, it shows the table after each turn and waits for Enter."""
    match = game.match
    screen = Screen(game)
    told = 0
    for _, group in groupby(match.history, key=lambda played: played.turn):
        moves = list(group)
        seat = moves[0].seat
        screen.moves(moves)
        told += len(moves)
        if told == len(match.history):
            screen.table(match.view(seat), show_hand=True)
        elif pause:
            end_of_turn = match.history[told].before
            screen.table(match.view(seat, end_of_turn), show_hand=True)
            _read(screen, game.words.say("play-next", Message("Enter: next turn · q: quit")) + " ")
    screen.result()


def _start_of_last_round(match: AnyMatch) -> int:
    """Returns the index of the first move since the turn was last at the seat that has it now."""
    first_turn = match.state.turn - len(match.players) + 1
    for index, played in enumerate(match.history):
        if played.turn >= first_turn:
            return index
    return 0


def _option_meant(typed: str, menu: Menu) -> Option | None:
    """Returns the option that has the typed number, or the only one whose label holds the typed letters."""
    if option := numbered(menu).get(typed.rstrip(".")):
        return option
    if len(typed) < _SHORTEST_NAME or offers_numbers(menu):
        return None
    named = [option for option in menu if typed in option.label.casefold()]
    return named[0] if len(named) == 1 else None


def _read(screen: Screen, prompt: str) -> str:
    try:
        typed = screen.read(prompt).strip().casefold()
    except UnicodeDecodeError:
        return ""
    if typed in _WORDS_FOR_QUIT:
        raise EOFError
    return typed
