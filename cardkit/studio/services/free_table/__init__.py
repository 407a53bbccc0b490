"""The free table, where any deck is played with no rules."""
