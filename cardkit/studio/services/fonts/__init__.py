"""The fonts that a deck can be given: its own, and those that are installed on the computer."""
