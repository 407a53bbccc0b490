"""Playtests in the studio: running them, the reports that are kept, and the decks to compare with."""
