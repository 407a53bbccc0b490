"""The playtest report: one HTML file, with no script and nothing to fetch."""

import math
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from cardkit.deck.model import Deck
from cardkit.playing.playtest.estimates import Estimate
from cardkit.playing.playtest.simulation import CAVEAT, CardStats, Share, SimulationResult

_STYLE = Path(__file__).with_name("report.css")
_MOST_BARS = 36
_METHOD = """
<p>Brackets and whiskers are 95% confidence intervals. Rates use Wilson's interval; a card's rates allow
for its copies meeting in one game.</p>
<p>A card's <b>effect</b> is the change in a player's chance to win, in percentage points, for each copy in
their opening hand in place of an average card. Opening hands are dealt at random and are all the same
size, so this is an experiment: it cannot merely reflect that winners go on to draw more cards. It does
not tell what the card is worth when it is drawn late.</p>
<p>An effect is in bold only if it stays beyond noise after allowing for the number of cards looked at
(Bonferroni), so at most 1 report in 20 marks a card that has no effect.</p>
<p>A card is <b>dead</b> when it is discarded, or is still in a hand when the game ends.</p>
"""


def playtest_report(result: SimulationResult, deck: Deck) -> bytes:
    inks = {key: str(colour.scope["ink"]) for key, colour in deck.colours.items()}
    colours = sorted(result.colours, key=lambda share: -share.rate.value)
    tiles = (
        (f"{result.games:,}", "games"),
        (
            f"{result.mean_turns:.1f}",
            f"turns a game <small>({result.turns.low:.1f}–{result.turns.high:.1f})</small>",
        ),
        (f"{result.unfinished.value:.1%}", f"unfinished <small>{_range(result.unfinished, 1)}</small>"),
    )
    wins = _section("Wins by seat", _bars(result.seat_rates, {})) + _section(
        "Wins by bot", _bars(result.bot_rates, {})
    )
    figures = "".join(f"<p><b>{number}</b>{words}</p>" for number, words in tiles)
    findings = "".join(f"<li>{escape(each)}</li>" for each in result.findings)
    page = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Playtest: {escape(deck.title)}</title>
<style>{_STYLE.read_text(encoding="utf-8")}</style>
<header>
<p>Playtest report</p>
<h1>{escape(deck.title)}</h1>
<p>{len(result.bots)} players · {escape(", ".join(result.bots))} · seed {result.seed}</p>
</header>
<main>
<div class="tiles">{figures}</div>
{_section("What stands out", f"<ul>{findings}</ul>")}
<p class="caveat">{CAVEAT}</p>
<div class="pair">
<div>{_section("Game length", _histogram(result.games_by_turns))}{wins}</div>
{_section("Colours that win", "<p>The share of winners who hold a set of each.</p>" + _bars(colours, inks))}
</div>
{_section("Cards", _cards(result.cards))}
{_section("Method", _METHOD)}
</main>
</html>
"""
    return page.encode()


def _section(title: str, body: str) -> str:
    return f"<section><h2>{title}</h2>{body}</section>"


def _range(estimate: Estimate, decimals: int = 0) -> str:
    return f"({100 * estimate.low:.{decimals}f}–{100 * estimate.high:.{decimals}f})"


def _whisker(start: float, end: float) -> str:
    start, end = max(0, start), min(1, end)
    return f'<i class="whisker" style="left:{start:.1%};width:{end - start:.1%}"></i>'


def _bars(shares: Sequence[Share], inks: Mapping[str, str]) -> str:
    top = max(share.rate.high for share in shares)
    rows = []
    for share in shares:
        ink = f";background:{escape(inks[share.id])}" if share.id in inks else ""
        bar = f'<i class="bar" style="width:{share.rate.value / top:.1%}{ink}"></i>'
        track = f'<div class="track">{bar}{_whisker(share.rate.low / top, share.rate.high / top)}</div>'
        number = f"{share.rate.value:.1%} <small>{_range(share.rate, 1)}</small>"
        rows.append(f'<tr><th>{escape(share.name)}</th><td class="wide">{track}</td><td>{number}</td></tr>')
    return f"<table>{''.join(rows)}</table>"


def _histogram(games_by_turns: Sequence[int]) -> str:
    step = math.ceil(len(games_by_turns) / _MOST_BARS)
    bins = [sum(games_by_turns[start : start + step]) for start in range(0, len(games_by_turns), step)]
    width, marks = 400 / len(bins), []
    for number, games in enumerate(bins):
        height, first = 120 * games / max(bins), number * step
        turns = f"{first}–{first + step - 1}" if step > 1 else first
        place = (
            f'x="{number * width + 0.5:.1f}" y="{125 - height:.1f}" '
            f'width="{width - 1:.1f}" height="{height:.1f}"'
        )
        marks.append(f"<rect {place}><title>{turns} turns: {games} games</title></rect>")
        if number % 5 == 0:
            marks.append(f'<text x="{(number + 0.5) * width:.1f}" y="140">{first}</text>')
    axis = '<path d="M0 125.5H400"/><text x="200" y="156">turns</text>'
    return (
        '<svg viewBox="-6 0 412 160" role="img" aria-label="Games by their '
        f'number of turns">{"".join(marks)}{axis}</svg>'
    )


def _cards(cards: Sequence[CardStats]) -> str:
    reach = min(1, max(max(-card.effect.low, card.effect.high) for card in cards)) or 1

    def across(effect: float) -> float:
        return max(0, min(1, 0.5 + effect / reach / 2))

    rows = []
    for card in sorted(cards, key=lambda card: -card.effect.value):
        fates, effect = {"played": card.played, "banked": card.banked, "dead": card.dead}, card.effect
        stack = "".join(
            f'<i class="{fate}" style="width:{share.value:.1%}"></i>' for fate, share in fates.items()
        )
        rates = "".join(
            f"<td>{share.value:.0%} <small>{_range(share)}</small></td>" for share in fates.values()
        )
        dot = _whisker(across(effect.low), across(effect.high))
        dot += f'<i class="dot" style="left:{across(effect.value):.1%}"></i>'
        points = (
            f"{100 * effect.value:+.1f} <small>({100 * effect.low:+.0f} to {100 * effect.high:+.0f})</small>"
        )
        rows.append(
            f'<tr class="{"marked" if card.stands_out else ""}"><th>{escape(card.name)}</th>'
            f'<td class="chart"><div class="stack">{stack}</div></td>{rates}'
            f'<td class="chart"><div class="track zero">{dot}</div></td><td>{points}</td></tr>'
        )
    keys = "".join(
        f'<td><i class="key {fate}"></i>{fate.title()}</td>' for fate in ("played", "banked", "dead")
    )
    head = (
        f"<thead><tr><th>Card</th><td></td>{keys}<td "
        'colspan="2">Effect on winning, in points</td></tr></thead>'
    )
    about = "<p>What becomes of a card once it reaches a hand, and what being dealt it does for a player.</p>"
    return f'{about}<div class="scroll"><table class="cards">{head}{"".join(rows)}</table></div>'
