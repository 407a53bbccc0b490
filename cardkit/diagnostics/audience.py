"""Who is being spoken to: in which language, and through which interface."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Literal

from cardkit.diagnostics import system_language
from cardkit.diagnostics.catalogues import languages

Interface = Literal["command_line", "studio"]


@dataclass(frozen=True)
class Audience:
    """The reader of a message."""

    language: str
    interface: Interface = "command_line"
    # What the interface calls a card's field, by its key, if it has a form for it.
    field_labels: Mapping[str, str] = field(default_factory=dict, compare=False)


_audience: ContextVar[Audience | None] = ContextVar("audience", default=None)


def current_audience() -> Audience:
    """Returns the audience that `speaking_to` has set, or else the user of the command line."""
    return _audience.get() or Audience(users_language())


@contextmanager
def speaking_to(audience: Audience) -> Iterator[None]:
    """Words every message that is shown within the block for this audience. Other threads keep theirs."""
    token = _audience.set(audience)
    try:
        yield
    finally:
        _audience.reset(token)


def users_language() -> str:
    """Returns the language that CARDKIT_LANG names, or else the system's, if cardkit speaks it."""
    return system_language.users_language(languages())
