"""Programs for those who work on cardkit. They are not installed with it."""
