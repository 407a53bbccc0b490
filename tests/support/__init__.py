"""What the tests share: the facts of the game, decks to work on, and a PDF reader."""
