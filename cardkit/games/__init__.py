"""Internal. The games that cardkit knows, by the name that a deck gives as its ruleset."""

from typing import TYPE_CHECKING

from cardkit.games.deal.ruleset import Deal

if TYPE_CHECKING:
    from cardkit.playing.protocol import AnyPlayable

RULESETS: "dict[str, AnyPlayable]" = {"deal": Deal()}
