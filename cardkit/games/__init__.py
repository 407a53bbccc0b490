"""Internal. The games that cardkit knows, by the name that a deck gives as its ruleset."""

from cardkit.games.deal.ruleset import Deal

# `ruleset: script` is not among them, since it changes nothing in how a deck is read or printed.
RULESETS = {"deal": Deal()}
