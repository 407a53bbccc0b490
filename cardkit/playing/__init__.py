"""Internal. What every game offers, and what can be done with any: matches, records, search."""
