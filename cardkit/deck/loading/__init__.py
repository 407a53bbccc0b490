"""Internal. Reads a deck's folder into a Deck, and checks it on the way."""
