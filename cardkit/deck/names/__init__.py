"""Finds the sentences that still call a card, a colour, a kind or the deck by a name that it has lost.

`record` keeps the names that things have had, `mentions` finds names in a text with the help of `word_forms`,
and `old_names` puts the two together.
"""
