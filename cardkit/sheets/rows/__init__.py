"""Tells the rows that are cards from those that are totals, titles or remarks."""
