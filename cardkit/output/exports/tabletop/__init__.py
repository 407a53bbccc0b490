"""Internal. Exports a deck for Tabletop Simulator: sheets of cards, and a saved object that makes piles."""
