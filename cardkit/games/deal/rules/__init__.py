"""Internal. Deal's rules: its cards, its legal moves, and what each move does."""
