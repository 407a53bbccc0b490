"""Internal. Finds what differs between two decks."""
