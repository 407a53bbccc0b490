"""Gives cards new ids, made from their names, in every file of the deck that names them."""
