"""Internal. Sets a deck's rulebook as pages.

`prose` and `figures` turn each block into strips, `pagination` shares the strips out among pages, and `pages`
runs the two steps and adds what every page has.
"""
