"""Reads a sheet as a table, and gives each column its role: the key of a card that it fills."""
