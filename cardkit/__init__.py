"""Print, check, audit and test-play card decks from a YAML catalogue.

The names in `__all__` are the public API. Every submodule is internal and may change.
"""

from cardkit.api.auditing import audit, write_counting_sheet
from cardkit.api.checking import CheckResult, check
from cardkit.api.diffing import diff
from cardkit.api.playtesting import compare, odds, simulate
from cardkit.api.printing import BuildResult, OldCard, build
from cardkit.api.starting import new
from cardkit.auditing.changes import Change, DiffResult
from cardkit.auditing.findings import AuditResult, Count, WrongValue
from cardkit.auditing.odds import Chance, OddsResult
from cardkit.engine.picture import Bot, CardView, Move, View, Zone
from cardkit.lab.comparison import ComparisonResult, Difference
from cardkit.lab.estimates import Estimate
from cardkit.lab.simulation import CardStats, Share, SimulationResult
from cardkit.source.diagnostics import DeckError, Diagnostic

__all__ = [
    "AuditResult",
    "Bot",
    "BuildResult",
    "CardStats",
    "CardView",
    "Chance",
    "Change",
    "CheckResult",
    "ComparisonResult",
    "Count",
    "DeckError",
    "Diagnostic",
    "DiffResult",
    "Difference",
    "Estimate",
    "Move",
    "OddsResult",
    "OldCard",
    "Share",
    "SimulationResult",
    "View",
    "WrongValue",
    "Zone",
    "audit",
    "build",
    "check",
    "compare",
    "diff",
    "new",
    "odds",
    "simulate",
    "write_counting_sheet",
]
