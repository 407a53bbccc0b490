"""Internal. The games that cardkit knows, by the name that a deck gives as its ruleset."""

from cardkit.games.deal import Deal
from cardkit.playing.protocol import Playable

RULESETS: dict[str, Playable] = {"deal": Deal()}
