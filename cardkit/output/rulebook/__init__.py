"""Internal. Sets a deck's rulebook as pages.

`prose`, `figures` and `illustrations` turn each block into strips, `columns` keeps together what belongs
together, `pagination` shares the strips out among pages, and `pages` runs the steps and adds what every
page has.
"""
