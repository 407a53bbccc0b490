"""Internal. A deck as it was read from its folder: its cards, its texts and its translations."""
