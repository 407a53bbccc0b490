"""Internal. Turns a template and a card into a display list, with its text fitted."""
