"""Internal. The games that cardkit knows, by the name that a deck gives as its ruleset."""

from cardkit.engine.protocol import Playable
from cardkit.games.deal import Deal

RULESETS: dict[str, Playable] = {"deal": Deal()}
