"""Internal. The studio, a web app for editing, printing and playing a deck.

`static` is the page and `words` its words. `routes` read the page's requests, and `services` do the work.
"""
