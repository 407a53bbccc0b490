"""Turns rows into cards' cells, and declares the fields, kinds and colours that those need."""
