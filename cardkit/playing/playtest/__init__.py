"""Internal. Plays many games with bots, and reports their statistics. It knows no game's rules.

`trials` plays the games, `ending_counts` and `card_counts` count what happened in each, and `tallies` adds
that up. `simulation`, `comparison` or `sweep` turns the sums into estimates, and `findings` and `report` put
those into words and charts.
"""
