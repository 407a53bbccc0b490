"""Internal. Puts a game of Deal into words, for people and for users' bots."""
