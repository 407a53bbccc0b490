"""Internal. Compares a deck's composition with an independent statement of it, or with a count."""
