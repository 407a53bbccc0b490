"""Internal. What cardkit needs of a game, and what it can do with any: matches, records, bots, playtests."""
