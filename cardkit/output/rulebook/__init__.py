"""Internal. Sets a deck's rulebook as pages."""
