"""Internal. Any game whose rules are a deck's own game.lua.

source.py, catalogue.py    read the script, and what it may know of the deck
checking.py                what is wrong with it, as far as reading it can tell
counting.py                adds the counting of its steps
host/                      the Lua that runs it: zones, secrets, choices, limits and the bundled bots
worker.py, connection.py   the process that the host runs in, and the way to it
game.py, positions.py      the game as matches and playtests see it
narrator.py, story.py      its words, with the deck's from names.py
script_errors.py           what went wrong, for a beginner
"""
