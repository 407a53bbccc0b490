"""Internal. The checked, frozen model of a deck, and the texts that it prints."""
