"""Plays numbered games, and counts what happened in each. A game depends only on the seed and its number."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardkit.playing.bots.by_name import make_bot
from cardkit.playing.bots.own import AnyOwnBot
from cardkit.playing.playtest import measures
from cardkit.playing.playtest.measures import Measure
from cardkit.playing.protocol import AnyGame, BotGame, PlayedGame

Columns = dict[Measure, Sequence[int]]  # for each measure, one number for each game


@dataclass(frozen=True)
class Trial:
    """The set-up that all the games of a run share."""

    game: AnyGame
    bots: tuple[str | AnyOwnBot, ...]  # by seat in game 0; they move one seat on with each game
    seed: int | str

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.bots)

    @property
    def bot_names(self) -> list[str]:
        """The name of each bot. A user's own bot goes by the name of its class."""
        return [_name_of(bot) for bot in self.bots]

    @property
    def is_slow(self) -> bool:
        """Whether a game may take long, as it does with the search bot or with a user's own."""
        return any(bot not in ("random", "greedy") for bot in self.bots)

    def bot_in_seat(self, seat: int, game_number: int) -> str | AnyOwnBot:
        """Returns the bot that has a seat in one of the games."""
        return self.bots[(seat - game_number) % self.players]

    def names_by_seat(self, game_number: int) -> tuple[str, ...]:
        """Returns the name of the bot that has each seat in one of the games."""
        return tuple(_name_of(self.bot_in_seat(seat, game_number)) for seat in range(self.players))

    def seed_of(self, game_number: int) -> str:
        """Returns the seed of one of the games."""
        return f"{self.seed}/{game_number}"

    def effect_scales(self) -> dict[str, float]:
        """Returns, for each card, what turns the mean of `card_effect` into a change in the chance to win.

        Opening hands are random and of one size, so this cannot reflect who draws more later.
        """
        scales = dict.fromkeys(self.game.card_ids, 0.0)
        for card, spread in zip(self.game.card_ids, self.game.opening_spread(self.players), strict=True):
            if spread:
                scales[card] = 2 / (self.players**2 * spread)
        return scales


def play_games(trial: Trial, numbers: range) -> Columns:
    """Plays the games that have these numbers, and returns each measure's count in each of them."""
    played = _play_by_itself(trial, numbers)
    if played is None:
        played = [_play_move_by_move(trial, number) for number in numbers]
    columns: Columns = {
        measures.FINISHED: [game.ending.is_finished for game in played],
        measures.TURNS: [game.turns for game in played],
        measures.DECISIONS: [game.decisions for game in played],
    }
    for seat in range(trial.players):
        columns[measures.seat_wins(seat)] = [seat in game.ending.winners for game in played]
    for bot in trial.bot_names:
        columns[measures.bot_wins(bot)] = [
            any(_name_of(trial.bot_in_seat(seat, number)) == bot for seat in game.ending.winners)
            for number, game in zip(numbers, played, strict=True)
        ]
    colours = [measures.colour_wins(colour) for colour in trial.game.colour_ids]
    columns |= _as_columns(colours, [game.outcome.winning_colours for game in played])
    return columns | _card_columns(trial, played)


def _play_by_itself(trial: Trial, numbers: range) -> list[PlayedGame] | None:
    """Returns None if a bot is the user's own, or if the game has no faster way than move by move."""
    if not all(isinstance(bot, str) for bot in trial.bots):
        return None
    games = [BotGame(trial.seed_of(number), trial.names_by_seat(number)) for number in numbers]
    return trial.game.play_by_itself(games)


def _play_move_by_move(trial: Trial, number: int) -> PlayedGame:
    seed = trial.seed_of(number)
    bots = []
    for seat in range(trial.players):
        bots.append(make_bot(trial.bot_in_seat(seat, number), trial.game, f"{seed}/{seat}"))

    state = trial.game.start(trial.players, seed)
    start = state.clone()
    history = []
    while moves := state.moves:
        seat = state.decider
        move = bots[seat].choose(state.view(seat), moves)
        state.apply(move)
        history.append(move)

    outcome = trial.game.outcome(start, history, state)
    return PlayedGame(trial.game.ending(state), state.turn, len(history), outcome)


def _name_of(bot: str | AnyOwnBot) -> str:
    if isinstance(bot, str):
        return bot
    return type(bot.bot).__name__


def _card_columns(trial: Trial, played: Sequence[PlayedGame]) -> Columns:
    """What a game does not count gets no column."""
    cards = trial.game.card_ids
    fates = trial.game.fates
    first_outcome = played[0].outcome
    columns: Columns = {}
    if first_outcome.opening_hands:
        effects = [measures.card_effect(card) for card in cards]
        columns |= _as_columns(effects, [_winners_surplus(game, len(cards)) for game in played])
    for fate in fates:
        of_fate = [measures.card_fate(card, fate) for card in cards]
        columns |= _as_columns(of_fate, [game.outcome.fates[fate] for game in played])
    if "played" in fates:
        for counter in first_outcome.counters:
            of_counter = [measures.card_counter(card, counter) for card in cards]
            columns |= _as_columns(of_counter, [game.outcome.counters[counter] for game in played])
    if fates:
        for card in cards:
            by_fate = [columns[measures.card_fate(card, fate)] for fate in fates]
            columns[measures.card_held(card)] = [sum(counts) for counts in zip(*by_fate, strict=True)]
    return columns


def _winners_surplus(game: PlayedGame, distinct_cards: int) -> list[int]:
    """Returns the count of `measures.card_effect` for each card."""
    surplus = [0] * distinct_cards
    hands = game.outcome.opening_hands
    winners = game.ending.winners
    for winner in winners:
        for card in hands[winner]:
            surplus[card] += len(hands)
    for hand in hands:
        for card in hand:
            surplus[card] -= len(winners)
    return surplus


def _as_columns(headings: Iterable[Measure], rows: Sequence[Sequence[int]]) -> Columns:
    """Turns a row for each game into a column for each measure."""
    columns = zip(*rows, strict=True)
    return dict(zip(headings, columns, strict=True))
