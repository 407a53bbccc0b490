"""Internal. The functions that `cardkit` exports. They hand each deck its ruleset."""
