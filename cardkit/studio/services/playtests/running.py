"""Runs a playtest, a comparison or a sweep, and gives its report."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.api.playtesting import compare_decks, play_sweep, rules_of, seated_bots, simulate
from cardkit.api.sweeping import WantedSweep, open_sweep
from cardkit.deck.model import Deck
from cardkit.diagnostics import InContext, Message, collecting_diagnostics, in_words
from cardkit.playing.playtest.report import comparison_report, sweep_report
from cardkit.playing.playtest.sweep_wording import values_tried
from cardkit.playing.playtest.workers import Workers
from cardkit.studio.services.originals import original_of
from cardkit.studio.services.playtests.baselines import Baseline, original_baseline
from cardkit.studio.services.playtests.game_versions import GameVersions, settings_of, version_id
from cardkit.studio.services.playtests.reports import Report, Reports
from cardkit.studio.services.tasks import Progress

_BOT = "greedy"
_SEED = 0  # always the same, so that reports differ only by what was changed
_ALL_CORES = Workers(jobs=None, dask=None)
_AGAINST_ORIGINAL = InContext("heading of a comparison", "Against the original")
_AGAINST_EARLIER = InContext("heading of a comparison", "Against the deck before the change")

_playing = threading.Lock()


@contextmanager
def playing_alone(progress: Progress) -> Iterator[None]:
    """Waits for any other playtest to end. All share the workers, which a stopped one shuts down."""
    with _playing:
        progress(0, 0)  # which ends this one, if it was stopped while it waited
        yield


@dataclass(frozen=True)
class Playtest:
    """A playtest of a deck as it is now. Its methods return the id of the report that they keep."""

    deck: Deck
    games: int
    players: int
    reports: Reports

    def run(self, progress: Progress) -> str:
        """Plays the deck alone."""
        with tempfile.TemporaryDirectory() as scratch:
            page = Path(scratch, "playtest.html")
            result = simulate(
                self.deck.folder,
                lang=self.deck.language,
                games=self.games,
                players=self.players,
                bots=[_BOT],
                seed=_SEED,
                report=page,
                progress=lambda played: progress(played, self.games),
            )
            return self._keep(page.read_bytes(), original_baseline(self.deck), result.mean_turns)

    def compare(self, baseline: Baseline, versions: GameVersions, progress: Progress) -> str:
        """Plays the deck and the baseline on the same deals."""
        with collecting_diagnostics() as diagnostics, ExitStack() as stack:
            against: Message
            if baseline.version is None:
                against = _AGAINST_ORIGINAL
                old = original_of(self.deck, self.deck.language)
            else:
                against = _AGAINST_EARLIER
                old = stack.enter_context(versions.opened(baseline.version, diagnostics))
            new = open_deck(self.deck.folder, self.deck.language, diagnostics)
            result = compare_decks(
                old,
                new,
                bots=seated_bots([_BOT], self.players),
                games=self.games,
                seed=_SEED,
                workers=_ALL_CORES,
                progress=lambda played: progress(played, self.games),
                diagnostics=diagnostics,
            )
        page = comparison_report(result, new, rules_of(new), against, baseline.changes)
        turns = next(difference for difference in result.differences if difference.measure == "turns")
        return self._keep(page, baseline, turns.new, turns.old)

    def sweep(self, wanted: WantedSweep, progress: Progress) -> str:
        """Plays the deck with each of some values, on the same deals."""
        with collecting_diagnostics() as diagnostics:
            deck = open_deck(self.deck.folder, self.deck.language, diagnostics)
            bots = seated_bots([_BOT], self.players)
            sweep = open_sweep(wanted, deck, None, bots, _SEED, diagnostics)
        result, swept = play_sweep(
            deck, sweep, self.games, _SEED, _ALL_CORES, lambda played: progress(played, self.games)
        )
        page = sweep_report(result, swept, sweep, deck, rules_of(deck))
        tried = in_words(values_tried(sweep))
        return self._keep(page, original_baseline(self.deck), result.mean_turns, sweep=tried)

    def _keep(
        self,
        page: bytes,
        baseline: Baseline | None,
        turns: float,
        old_turns: float | None = None,
        sweep: str | None = None,
    ) -> str:
        changes = baseline.changes if baseline else []
        report = Report(
            games=self.games,
            players=self.players,
            mean_turns=turns,
            version=version_id(settings_of(self.deck)),
            changes=[in_words(change) for change in changes],
            old_mean_turns=old_turns,
            sweep=sweep,
        )
        self.reports.keep(report, page)
        return report.id
