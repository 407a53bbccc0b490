"""Merges the rows of a sheet into a deck that may have changed since the last import."""
