"""Print, check and audit card decks from a YAML catalogue.

The names in `__all__` are the public API. Every submodule is internal and may change.
"""

from cardkit.api.auditing import audit, write_counting_sheet
from cardkit.api.printing import BuildResult, CheckResult, build, check
from cardkit.api.starting import new
from cardkit.auditing.findings import AuditResult, Count, WrongValue
from cardkit.source.diagnostics import DeckError, Diagnostic

__all__ = [
    "AuditResult",
    "BuildResult",
    "CheckResult",
    "Count",
    "DeckError",
    "Diagnostic",
    "WrongValue",
    "audit",
    "build",
    "check",
    "new",
    "write_counting_sheet",
]
