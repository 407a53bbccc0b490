"""Internal. The games that cardkit knows, by the name that a deck gives as its ruleset."""

from cardkit.catalogue.model import Ruleset
from cardkit.games.deal import Deal

RULESETS: dict[str, Ruleset] = {"deal": Deal()}
