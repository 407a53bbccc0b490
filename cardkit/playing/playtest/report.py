"""Writes the playtest report: one HTML file, with no script and nothing to fetch.

report.html.jinja lays the page out. Its words are here, where the catalogue's tools find them.
"""

from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.diagnostics import InContext, Joined, Message, Plural, current_audience, in_words
from cardkit.playing.playtest import charts
from cardkit.playing.playtest.results import SimulationResult
from cardkit.playing.playtest.trials import Trial
from cardkit.playing.playtest.wording import CAVEAT, bot_name, figure, interval

_WORDS = {
    "report": InContext("playtest report", "Playtest report"),
    "games": InContext("playtest report: after a number", "games"),
    "turns_a_game": InContext("playtest report: after a number", "turns a game"),
    "unfinished": InContext("playtest report: after a percentage of games", "unfinished"),
    "findings": Message("What stands out"),
    "caveat": CAVEAT,
    "length": Message("Game length"),
    "histogram": Message("Games by their number of turns"),
    "turns": InContext("playtest report: an axis", "turns"),
    "seats": Message("Wins by seat"),
    "bots": Message("Wins by bot"),
    "colours": Message("Colours that win"),
    "about_colours": Message("The share of winners who hold a set of each."),
    "cards": InContext("playtest report", "Cards"),
    "about_cards": Message(
        "What becomes of a card once it reaches a hand, and what being dealt it does for a player."
    ),
    "card": InContext("playtest report", "Card"),
    "played": InContext("playtest report: what became of a card", "Played"),
    "banked": InContext("playtest report: what became of a card", "Banked"),
    "dead": InContext("playtest report: what became of a card", "Dead"),
    "effect": Message("Effect on winning, in points"),
    "method": InContext("playtest report", "Method"),
}

# These paragraphs go into the page as HTML, so they must never take an argument.
_ABOUT_INTERVALS = Message(
    "Brackets and whiskers are 95% confidence intervals. Rates use Wilson's interval; "
    "a card's rates allow for its copies meeting in one game."
)
_ABOUT_EFFECTS = Message(
    "A card's <b>effect</b> is the change in a player's chance to win, in percentage points, for each copy "
    "in their opening hand in place of an average card. Opening hands are dealt at random and are all the "
    "same size, so this is an experiment: it cannot merely reflect that winners go on to draw more cards. "
    "It does not tell what the card is worth when it is drawn late."
)
_ABOUT_BOLD = Message(
    "An effect is in bold only if it stays beyond noise after allowing for the number of cards looked at "
    "(Bonferroni), so at most 1 report in 20 marks a card that has no effect."
)
_ABOUT_DEAD_CARDS = Message(
    "A card is <b>dead</b> when it is discarded, or is still in a hand when the game ends."
)


def playtest_report(result: SimulationResult, trial: Trial, deck: Deck) -> bytes:
    """Returns the report in the current audience's language. What the game does not count is left out."""
    import jinja2  # slow to load, and most runs of cardkit write no report

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        finalize=_worded,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(figure=figure, interval=interval, in_words=in_words)
    has_effects = any(trial.effect_scales().values())
    colours = sorted(result.colours, key=lambda colour: colour.rate.value, reverse=True)
    inks = {colour.id: colour.ink for colour in deck.colours.values()}
    page = environment.get_template("report.html.jinja").render(
        language=current_audience().language.replace("_", "-"),
        words=_WORDS,
        page_title=Message("Playtest: {title}", title=deck.title),
        deck_title=deck.title,
        setup=_setup(result),
        result=result,
        histogram=charts.histogram(result.games_by_turns),
        seat_bars=charts.bars(result.seat_rates, {}),
        bot_bars=charts.bars(result.bot_rates, {}),
        colour_bars=charts.bars(colours, inks),
        fates=trial.game.fates,
        has_effects=has_effects,
        card_rows=charts.card_rows(result.cards, trial.game.fates),
        method=_method(has_effects, has_dead_cards="dead" in trial.game.fates),
    )
    return page.encode()


def _worded(value: object) -> object:
    if isinstance(value, Message):
        return in_words(value)
    return value


def _setup(result: SimulationResult) -> Message:
    return Plural(
        "{count} player · {bots} · seed {seed}",
        "{count} players · {bots} · seed {seed}",
        count=len(result.bots),
        bots=Joined(", ", [bot_name(bot) for bot in result.bots]),
        seed=result.seed,
    )


def _method(has_effects: bool, has_dead_cards: bool) -> list[Message]:
    paragraphs = [_ABOUT_INTERVALS]
    if has_effects:
        paragraphs += [_ABOUT_EFFECTS, _ABOUT_BOLD]
    if has_dead_cards:
        paragraphs.append(_ABOUT_DEAD_CARDS)
    return paragraphs
