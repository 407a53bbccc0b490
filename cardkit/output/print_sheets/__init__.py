"""Internal. Lays cards on the sheets that are printed at home, with their backs, crop marks and captions."""
