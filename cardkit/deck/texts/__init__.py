"""Internal. The texts that a deck prints: their markup, placeholders, labels and translations."""
