"""Runs a playtest or a comparison, and gives its report."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import open_deck
from cardkit.api.playtesting import compare_decks, rules_of, seated_bots, simulate
from cardkit.deck.model import Deck
from cardkit.diagnostics import InContext, Message, collecting_diagnostics, in_words
from cardkit.playing.playtest.report import comparison_report
from cardkit.playing.playtest.workers import Workers
from cardkit.studio.services.originals import original_of
from cardkit.studio.services.playtests.baselines import Baseline, original_baseline
from cardkit.studio.services.playtests.game_versions import GameVersions, settings_of, version_id
from cardkit.studio.services.playtests.reports import Report, Reports
from cardkit.studio.services.tasks import Progress

_BOT = "greedy"
_SEED = 0  # always the same, so that reports differ only by what was changed
_AGAINST_ORIGINAL = InContext("heading of a comparison", "Against the original")
_AGAINST_EARLIER = InContext("heading of a comparison", "Against the deck before the change")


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
        with collecting_diagnostics() as diagnostics:
            against: Message = _AGAINST_ORIGINAL
            old = original_of(self.deck, self.deck.language)
            if baseline.version is not None:
                against = _AGAINST_EARLIER
                old = versions.open(baseline.version, diagnostics)
            new = open_deck(self.deck.folder, self.deck.language, diagnostics)
            result = compare_decks(
                old,
                new,
                bots=seated_bots([_BOT], self.players),
                games=self.games,
                seed=_SEED,
                workers=Workers(jobs=None, dask=None),
                progress=lambda played: progress(played, self.games),
                diagnostics=diagnostics,
            )
        page = comparison_report(result, new, rules_of(new), against, baseline.changes)
        turns = next(difference for difference in result.differences if difference.measure == "turns")
        return self._keep(page, baseline, turns.new, turns.old)

    def _keep(self, page: bytes, baseline: Baseline, turns: float, old_turns: float | None = None) -> str:
        report = Report(
            games=self.games,
            players=self.players,
            mean_turns=turns,
            version=version_id(settings_of(self.deck)),
            changes=[in_words(change) for change in baseline.changes],
            old_mean_turns=old_turns,
        )
        self.reports.keep(report, page)
        return report.id
